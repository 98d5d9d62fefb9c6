import Bytes
import Catalog
import Mustache
import Theme
import Workspace

/// How one list is cut into pages, numbered from 1. An empty list still has its first page.
struct Pagination: Sendable {
  /// So few pages cost little to write again, and look best when all are full.
  private static let mostEvenPages = 5

  let route: Route.List
  /// Where each page starts, then the number of items.
  private let edges: [Int]

  init(_ route: Route.List, count: Int, pageSize: Int) {
    self.init(route, edges: stride(from: 0, to: max(count, 1), by: pageSize) + [count])
  }

  /// A long list is cut by its content: each page ends at the item of least hash among those that
  /// leave it at least three fifths full. An item that comes or goes then changes a page or two.
  init(_ route: Route.List, count: Int, pageSize: Int, hash: (Int) -> UInt64) {
    guard count > Self.mostEvenPages * pageSize else {
      self.init(route, count: count, pageSize: pageSize)
      return
    }
    var (edges, start) = ([0], 0)
    while count - start > pageSize {
      let ends = start + (3 * pageSize + 4) / 5...start + pageSize
      start = ends.map { (hash($0), $0) }.min(by: <)?.1 ?? ends.upperBound
      edges.append(start)
    }
    self.init(route, edges: edges + [count])
  }

  init(_ route: Route.List, books: [Int], pageSize: Int, in model: SiteModel) {
    self.init(route, count: books.count, pageSize: pageSize) {
      model.library.books[books[$0]].id.pageKey.low
    }
  }

  init(_ route: Route.List, edges: [Int]) {
    self.route = route
    self.edges = edges
  }

  var count: Int { edges.count - 1 }
  var numbers: ClosedRange<Int> { 1...count }

  func items(on number: Int) -> Range<Int> { edges[number - 1]..<edges[number] }

  func number(ofItem item: Int) -> Int { edges.firstIndex { $0 > item } ?? count }

  func previous(_ number: Int) -> Route? { number > 1 ? route[page: number - 1] : nil }
  func next(_ number: Int) -> Route? { number < count ? route[page: number + 1] : nil }

  /// Links only to the ends and to near pages, so that a page does not grow with its list.
  func value(for number: Int, strings: Strings) -> Value {
    let near = max(1, number - 2)...min(count, number + 2)
    let shown = (near.contains(1) ? [] : [1]) + near + (near.contains(count) ? [] : [count])
    let links = zip([0] + shown, shown).map { before, other in
      Value.fields([
        .number: .integer(other), .url: Value(route[page: other]),
        .isCurrent: .flag(other == number),
        .followsGap: .flag(other > before + 1),
      ])
    }
    return .fields([
      .isNeeded: .flag(count > 1), .number: .integer(number), .count: .integer(count),
      .label: .text(strings.pageLabel(number, of: count)), .previousURL: Value(previous(number)),
      .nextURL: Value(next(number)), .links: .list(links),
    ])
  }
}
