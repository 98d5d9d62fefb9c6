import Mustache
import Theme
import Workspace

/// How one list is cut into pages, numbered from 1. An empty list still has its first page.
struct Pagination: Sendable {
  let route: Route.List
  /// Where each page starts, then the number of items.
  private let edges: [Int]

  init(_ route: Route.List, count: Int, pageSize: Int) {
    self.init(route, edges: stride(from: 0, to: max(count, 1), by: pageSize) + [count])
  }

  /// As many pages, but each begins at the item of least hash within `slack` of its usual start.
  /// When an item comes or goes, most later pages then keep theirs.
  init(_ route: Route.List, count: Int, pageSize: Int, slack: Int, hash: (Int) -> UInt64) {
    let starts = stride(from: pageSize, to: count, by: pageSize).map { usual in
      (usual - slack..<min(usual + slack + 1, count)).map { (hash($0), $0) }.min(by: <)?.1 ?? usual
    }
    self.init(route, edges: [0] + starts + [count])
  }

  init(_ route: Route.List, edges: [Int]) {
    self.route = route
    self.edges = edges
  }

  var count: Int { edges.count - 1 }
  var numbers: ClosedRange<Int> { 1...count }

  func items(on number: Int) -> Range<Int> { edges[number - 1]..<edges[number] }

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
