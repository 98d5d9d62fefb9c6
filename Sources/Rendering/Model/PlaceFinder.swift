import Bytes
import Catalog
import Diagnostics
import Platform
import Workspace

/// Finds what the owner's settings and files name, and warns of what is nowhere.
struct PlaceFinder {
  let content: PublishedContent
  let library: Library
  let log: DiagnosticLog
  var groupFinders: [GroupKind: GroupFinder] = [:]
  var suggestionsLeft = BookFinder.suggestionLimit

  mutating func place(of choice: SitePart.Choice) -> Curation.Place? {
    switch choice.part {
    case .section(let section):
      return .section(section)
    case .named(let kind, let name):
      if let place = place(kind, name) { return place }
      if !content.withheldNames.contains(kind, name) {
        log.warn(
          "there is no \(kind.rawValue) \(name.quoted)", at: choice.location,
          remedy: remedy(kind, name))
      }
      return nil
    }
  }

  /// A build that withholds books may lack every value for that reason alone.
  func reportEmptyFacets() {
    for facet in content.site.settings.facets
    where library.groups(of: facet).isEmpty && content.isWhole {
      let columns = Set(library.books.lazy.flatMap { $0.record.extra.map(\.name) }).sorted()
      log.warn(
        "no book has a value for the facet \(facet.name.quoted)",
        at: SourceLocation(content.site.settingsFile),
        remedy: Spelling.suggestion(for: facet.name, among: columns)
          ?? "name a column that is not one of hbsite's own fields, or map it to extra under \"columns\""
      )
    }
  }

  private mutating func place(_ kind: SitePart.Kind, _ name: String) -> Curation.Place? {
    func index(among pages: [FreePage]) -> Int? {
      pages.firstIndex { $0.slug == FreePage.slug(for: name) || $0.file.path.name == name }
        ?? pages.firstIndex { Slug.readable($0.title) == Slug.readable(name) }
    }
    guard let groupKind = GroupKind.allCases.first(where: { $0.partKind == kind }) else {
      return switch kind {
      case .list: index(among: content.lists.map(\.page)).map(Curation.Place.list)
      case .page: index(among: content.pages).map(Curation.Place.page)
      default: content.site.settings.facets.first { $0.isNamed(name) }.map(Curation.Place.facet)
      }
    }
    let finder = groupFinders[groupKind] ?? GroupFinder(groupKind, in: library)
    groupFinders[groupKind] = finder
    return finder.index(of: name).map { .group(groupKind, $0) }
  }

  private mutating func remedy(_ kind: SitePart.Kind, _ name: String) -> String {
    suggestionsLeft -= 1
    switch kind {
    case .list, .page:
      let pages = kind == .list ? content.lists.map(\.page) : content.pages
      return Spelling.suggestion(for: name, among: pages.map(\.slug))
        ?? "write it as Content/\(kind.rawValue)s/\(FreePage.slug(for: name)).md"
    case .facet:
      return "name that column under \"facets\""
    case .tag, .author, .series, .status:
      let finder = suggestionsLeft < 0 ? nil : groupFinders.first { $0.key.partKind == kind }?.value
      return finder?.suggestion(for: name) ?? "use its name as the books have it"
    }
  }
}
