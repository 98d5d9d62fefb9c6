import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// One sheet of a workbook. A cell's position is its row and column.
struct Worksheet {
  /// A rectangle of cells, such as `B2:B9`.
  struct Area {
    let lines: ClosedRange<Int32>
    /// From 0.
    let columns: ClosedRange<Int>

    init(line: Int32, column: Int) {
      (lines, columns) = (line...line, column...column)
    }

    init?(_ reference: String) {
      let corners = reference.split(separator: ":").map(String.init)
      let lines = corners.compactMap { $0.digitRuns.first.flatMap { Int32($0) } }
      let columns = corners.map { Worksheet.columnNumber(in: $0) - 1 }
      guard let top = lines.min(), let bottom = lines.max(), let left = columns.min(),
        let right = columns.max(), left >= 0
      else { return nil }
      self.lines = top...bottom
      self.columns = left...right
    }
  }

  let name: String
  /// Only those that hold something. A cell whose formula has no result is null.
  var rows: [[Node]] = []
  var hiding = SheetHiding()
  var mergedAreas: [Area] = []
  var links: [(area: Area, target: String)] = []

  /// The 3 of `C7`; 0 if there are no letters.
  static func columnNumber(in reference: String) -> Int {
    reference.utf8.prefix(3).prefix(while: \.isASCIILetter)
      .reduce(0) { $0 * 26 + Int($1.asciiLowercased) - 0x60 }
  }

  func records(under header: TableHeader, workers: Workers, log: DiagnosticLog) throws(Diagnostic)
    -> [BookRecord]
  {
    var body = Body(rows.dropFirst(header.rowIndex + 1), header: header)
    for area in mergedAreas { try body.spread(area) }
    for (area, target) in links { try body.link(area, to: target) }
    let batches = Workers.batches(of: RecordBatches.size, in: body.rows.count)
    let effect = Visibility.Mark.Effect(ofFolder: name)
    return try RecordBatches(rules: header.rules, workers: workers, log: log)
      .records(sizes: batches.map(\.count), issues: header.issues) { [body, self] batch, maker in
        for index in batches[batch] {
          let row = body.rows[index]
          var location: SourceLocation { row[0].position.location(in: header.rules.file) }
          var outer = Visibility()
          if let effect {
            outer.add(.init(effect, "it is on the sheet \(name.quoted)", at: location, in: nil))
          }
          if hiding.hidesByHand(rows[header.rowIndex + 1 + index]) {
            outer.add(
              .init(.hides, "its row is hidden", at: location, in: header.plan.places.first))
          }
          header.add(row, links: body.links[index] ?? [], outer: outer, to: &maker)
        }
      }
  }
}

/// The rows below a header, with what merged cells and links add to them.
private struct Body: Sendable {
  private(set) var rows: [[Node]]
  /// By row, the targets of the links that stand for no field.
  private(set) var links: [Int: [Node]] = [:]
  private let header: TableHeader
  private let hidingColumns: [Int]
  private var cellsLeft = Workbook.cellLimit

  init(_ rows: ArraySlice<[Node]>, header: TableHeader) {
    self.rows = Array(rows)
    self.header = header
    hidingColumns = header.hidingIndices
  }

  /// A merged cell's value is stored once, but is every row's. A title is not, or one book would
  /// become several.
  mutating func spread(_ area: Worksheet.Area) throws(Diagnostic) {
    let (covered, left) = (try indices(in: area), area.columns.lowerBound)
    guard let top = covered.first, rows[top][0].position.line == area.lines.lowerBound,
      left < min(rows[top].count, header.width), header.mapping.all[left].role != .field(.title)
    else { return }
    // A heading across the whole table is no book's audience.
    let isHeading = area.columns.contains(header.mapping.column(for: .title)?.index ?? -1)
    let columns = [left] + hidingColumns.filter { !isHeading && area.columns.contains($0) }
    let content = rows[top][left].content
    for index in covered {
      for column in columns { try set(content, row: index, column: column) }
    }
  }

  mutating func link(_ area: Worksheet.Area, to target: String) throws(Diagnostic) {
    let column = area.columns.lowerBound
    let addresses: [Column.Role] = [.url, .buyURL, .imageURL, .pdfURL, .files].map { .field($0) }
    let isAddress = column < header.width && addresses.contains(header.mapping.all[column].role)
    for index in try indices(in: area) {
      if isAddress {
        try set(.text(target), row: index, column: column)
      } else {
        links[index, default: []].append(
          Node(content: .text(target), position: rows[index][0].position))
      }
    }
  }

  private mutating func set(_ content: Node.Content, row: Int, column: Int) throws(Diagnostic) {
    try spend(max(1, column + 1 - rows[row].count))
    rows[row].pad(to: column + 1, line: rows[row][0].position.line)
    rows[row][column].content = content
  }

  private mutating func indices(in area: Worksheet.Area) throws(Diagnostic) -> Range<Int> {
    var (start, end) = (0, rows.count)
    while start < end {
      let middle = (start + end) / 2
      if rows[middle][0].position.line < area.lines.lowerBound {
        start = middle + 1
      } else {
        end = middle
      }
    }
    let covered = rows[start...].prefix { area.lines.contains($0[0].position.line) }.indices
    try spend(covered.count)
    return covered
  }

  private mutating func spend(_ cells: Int) throws(Diagnostic) {
    cellsLeft -= cells
    guard cellsLeft < 0 else { return }
    throw .error(
      "this sheet has more than \(Workbook.cellLimit.grouped) merged or linked cells",
      at: SourceLocation(file: header.rules.file), remedy: "save it as CSV")
  }
}

extension [Node] {
  /// Adds empty cells until the row has `width`.
  mutating func pad(to width: Int, line: Int32) {
    while count < width {
      append(Node(content: .text(""), position: .init(line: line, column: Int32(count + 1))))
    }
  }
}
