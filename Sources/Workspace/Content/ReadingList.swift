import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Query

/// A file of `Content/lists/`: books in the owner's order, or those that match a query.
package struct ReadingList: Sendable {
  package enum Block: Sendable {
    case prose(Passage)
    case book(BookID, comment: Passage)

    package var passage: Passage {
      switch self {
      case .prose(let passage), .book(_, let passage): passage
      }
    }
  }

  package let page: FreePage
  /// With one, the whole text is an introduction.
  package private(set) var query: Query?
  package private(set) var order: BookOrder?
  package var blocks: [Block] = []

  package var route: Route.List { .list(page.slug) }

  package var bookIDs: [BookID] {
    blocks.compactMap { if case .book(let id, _) = $0 { id } else { nil } }
  }

  /// - Parameter finder: Of every audience's books, so that a withheld one is not taken for another.
  static func all(in site: SiteFolder, services: Services, finder: () -> BookFinder)
    -> [ReadingList]
  {
    let log = services.log
    let pages = FreePage.all(in: site.lists, site: site, services: services)
    guard !pages.isEmpty else { return [] }
    var reader = ListItemReader(finder: finder(), log: log)
    return pages.compactMap { page in
      log.catching { () throws(Diagnostic) in
        try ReadingList(page, settings: site.settings, reader: &reader, log: log)
      }
    }
  }

  private init(
    _ page: FreePage, settings: Settings, reader: inout ListItemReader, log: DiagnosticLog
  ) throws(Diagnostic) {
    self.page = page
    let file = page.file
    func location(_ node: Node) -> SourceLocation {
      node.position.location(in: file.path.description)
    }
    let keys = ["title", "description", "query", "sort"]
    for member in file.frontMatter?.members ?? [] where !keys.contains(member.key.lowercased()) {
      guard let remedy = Spelling.suggestion(for: member.key, among: keys) else { continue }
      log.warn("a list has no \(member.key.quoted)", at: location(member.value), remedy: remedy)
    }
    if let node = file["sort"] {
      order = node.text.flatMap(BookOrder.init)
      guard order != nil, file["query"] != nil else {
        throw .error(
          order == nil ? "there is no such order" : "only a list with a query can be sorted",
          at: location(node),
          remedy: order == nil
            ? "use one of \(BookOrder.names.joined(separator: ", ")), with a - before it to reverse it"
            : "remove sort, and put the items in the order that you want")
      }
    }
    if let node = file["query"] {
      query = try settings.query(from: node, named: "query", in: file.path)
      blocks = [.prose(file.passage)]
    } else {
      blocks = reader.blocks(of: file)
    }
  }
}
