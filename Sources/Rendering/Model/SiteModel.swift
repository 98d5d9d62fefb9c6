import Catalog
import Workspace

/// Everything that one build publishes, and all that rendering may read.
package final class SiteModel: Sendable {
  package let content: PublishedContent
  package let settings: Settings
  package let library: Library
  let curation: Curation
  package let theme: CompiledTheme
  package let formerIDs: FormerIDs
  package let assets: BookAssets
  let markdown: RenderedMarkdown
  private let defaultTime: String

  init(_ model: LibraryModel, assets: BookAssets, markdown: RenderedMarkdown) {
    content = model.content
    settings = model.content.site.settings
    library = model.library
    curation = model.curation
    theme = model.theme
    formerIDs = model.formerIDs
    defaultTime = model.defaultTime
    self.assets = assets
    self.markdown = markdown
  }

  /// The books that a book's page offers beside it.
  func related(toBook index: Int) -> [Int] { library.related(to: index, limit: 4) }

  /// As feeds write it.
  func time(of date: CalendarDate?) -> String {
    date.map { "\($0)T00:00:00Z" } ?? defaultTime
  }
}
