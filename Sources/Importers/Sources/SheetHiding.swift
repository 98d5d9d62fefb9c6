import Bytes
import Catalog
import Formats
import Text

/// The rows and columns that a sheet does not show.
///
/// A file does not say whether a row was hidden by hand or by a filter that was left on. It is
/// taken to be the filter's doing only if the filter could have done it.
struct SheetHiding: Sendable {
  private struct Filter: Sendable {
    let lines: ClosedRange<Int32>
    let column: Int
    /// The values that it lets through; nil for a condition such as "greater than".
    let values: Set<String>?
  }

  /// From 0.
  private(set) var columns: Set<Int> = []
  private var lines: Set<Int32> = []
  private var filters: [Filter] = []

  mutating func add(row: XMLElement, at line: Int32) {
    if row.isHidden(size: "ht") { lines.insert(line) }
  }

  mutating func add(columns element: XMLElement, limit: Int) {
    guard element.isHidden(size: "width"), let first = element["min"].flatMap({ Int($0) }),
      let last = element["max"].flatMap({ Int($0) }), (1...limit).contains(first), first <= last
    else { return }
    columns.formUnion(first - 1..<min(last, limit))
  }

  mutating func add(filter: XMLElement, over area: Worksheet.Area?) {
    guard let area, let offset = filter["colId"].flatMap({ UInt16($0) }),
      let condition = filter.elements.first, filters.count < 1024
    else { return }
    let isList =
      condition.name == "filters" && condition.elements.allSatisfy { $0.name == "filter" }
    let values =
      condition.elements.compactMap { $0["val"]?.folded } + (condition["blank"] == nil ? [] : [""])
    filters.append(
      Filter(
        lines: area.lines, column: area.columns.lowerBound + Int(offset),
        values: isList ? Set(values) : nil))
  }

  func hidesByHand(_ row: [Node]) -> Bool {
    let line = row[0].position.line
    guard lines.contains(line) else { return false }
    return !filters.contains { filter in
      let value = filter.column < row.count ? row[filter.column].cellText.folded : ""
      return filter.lines.contains(line) && filter.values?.contains(value) != true
    }
  }
}

extension XMLElement {
  fileprivate func isHidden(size: String) -> Bool {
    ["1", "true"].contains(self["hidden"]) || self[size].flatMap { Double($0) } == 0
  }
}
