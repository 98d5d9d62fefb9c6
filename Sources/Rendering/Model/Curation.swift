import Bytes
import Catalog
import Diagnostics
import Platform
import Query
import Workspace

/// The owner's lists, introductions and choices, resolved against the published books.
package struct Curation: Sendable {
  struct List: Sendable {
    let source: ReadingList
    /// Indices into the library, in the list's order.
    let books: [Int]
  }

  /// A `SitePart` that the site has.
  enum Place: Hashable, Sendable {
    case section(SitePart.Section)
    case list(Int)
    case page(Int)
    case facet(Facet)
    case group(GroupKind, Int)
  }

  package static let usualShelves: [SitePart.Section] = [
    .continue, .favourites, .lists, .tags, .untagged,
  ]
  static let usualFrontPage = usualShelves.map(Place.section)

  let lists: [List]
  private(set) var introductions: [Place: Passage] = [:]
  /// Nil where the owner has made no choice.
  private(set) var frontPage: [Place]?
  private(set) var menu: [Place]?

  init(of content: PublishedContent, library: Library, workers: Workers, log: DiagnosticLog) {
    lists = Self.lists(content.lists, in: library, workers: workers)
    var finder = PlaceFinder(content: content, library: library, log: log)
    for introduction in content.introductions {
      let location = SourceLocation(introduction.file.path)
      guard let kind = introduction.kind.partKind,
        let place = finder.place(of: (.named(kind, introduction.name), location))
      else { continue }
      if let other = introductions[place] {
        log.warn(
          "\(other.path) already introduces this \(kind.rawValue)", at: location,
          remedy: "join the two files")
      } else {
        introductions[place] = introduction.file.passage
      }
    }
    let settings = content.site.settings
    frontPage =
      settings.frontPage?.compactMap { finder.place(of: $0) }.distinct(by: \.self).elements
    menu = settings.menu?.compactMap { finder.place(of: $0) }
    finder.reportEmptyFacets()
  }

  private static func lists(_ sources: [ReadingList], in library: Library, workers: Workers)
    -> [List]
  {
    guard !sources.isEmpty else { return [] }
    let indices = Dictionary(zip(library.books.lazy.map(\.id), 0...)) { first, _ in first }
    return sources.map { source in
      let books =
        source.query?.indices(in: library.books, workers: workers)
        ?? source.bookIDs.compactMap { indices[$0] }
      return List(source: source, books: source.order?.sorted(books, of: library) ?? books)
    }
  }
}
