import Catalog
import Diagnostics
import Platform
import Workspace

/// The published books in order and in groups, and the theme compiled for them.
///
/// It needs no download, so that minutes of those never come between a user and an error.
package struct LibraryModel: Sendable {
  let content: PublishedContent
  let library: Library
  let curation: Curation
  let theme: CompiledTheme
  let formerIDs: FormerIDs
  /// The time that feeds give for what has no date, as RFC 3339 writes it.
  let defaultTime: String

  package init(of content: PublishedContent, _ options: BuildOptions, services: Services) {
    let (settings, log) = (content.site.settings, services.log)
    self.content = content
    library = services.updating("library") {
      Library(
        books: content.books, language: settings.language, tagRules: settings.tagRules,
        facets: settings.facets, workers: options.workers, updating: $0)
    }
    curation = Curation(of: content, library: library, workers: options.workers, log: log)
    theme = CompiledTheme(for: content, library: library, menu: curation.menu, services: services)
    formerIDs = FormerIDs(of: library, log: log)
    defaultTime = Self.timestamp(unixTime: options.sourceDate ?? 0)
  }

  private static func timestamp(unixTime: Int) -> String {
    let clock = [unixTime / 3600 % 24, unixTime / 60 % 60, unixTime % 60].map {
      String(100 + $0).dropFirst()
    }
    let day = CalendarDate(unixTime: unixTime)?.description ?? "1970-01-01"
    return "\(day)T\(clock.joined(separator: ":"))Z"
  }
}
