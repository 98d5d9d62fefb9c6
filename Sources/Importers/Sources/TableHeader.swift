import Bytes
import Catalog
import Diagnostics
import Formats

/// The row that names a table's columns, and the rules for the rows below it.
struct TableHeader: Sendable {
  /// How far down the header may be.
  static let searchedRows = 100

  let rowIndex: Int
  let rules: CatalogRules
  let plan: ColumnPlan
  /// The columns that can hide a book.
  let hidingIndices: [Int]
  /// Whether this is a numbered listing whose cells are padded to fixed widths.
  private let isPaddedListing: Bool
  private(set) var issues = ImportIssues()

  /// Finds the row that names a title and the most other fields; nil if none names a title.
  init?(among rows: [[Node]], rules: CatalogRules) {
    let candidates = rows.prefix(Self.searchedRows).enumerated().compactMap { index, row in
      TableHeader(row, at: index, rules: rules)
    }
    guard let best = candidates.max(by: { $0.strength < $1.strength }) else { return nil }
    self = best
    issues.inspect(plan, rules: rules) { rows[best.rowIndex][$0].position }
    for row in rows[..<rowIndex] where row.count(where: { !$0.isBlank }) > max(2, width / 2) {
      guard row.first?.cellText.hasPrefix("#") == false else { continue }
      issues.warnings.add(
        "above",
        .warning(
          "this row is above the header, and is left out",
          at: row[0].position.location(in: rules.file),
          remedy: "if it is a book, move it below the header"))
    }
  }

  private init?(_ row: [Node], at index: Int, rules: CatalogRules) {
    let names = row.map(\.cellText.singleLine)
    guard rules.mapping(of: names).namesBooks else { return nil }
    rowIndex = index
    self.rules = rules.recognizing(names)
    plan = ColumnPlan(self.rules.mapping(of: names), rules: self.rules) { row[$0].position }
    hidingIndices = plan.hidingIndices
    isPaddedListing =
      ["id", "#", "no", "number"].contains(ColumnMapping.key(names[0]))
      && row.contains { $0.cellText.hasSuffix("  ") }
  }

  var mapping: ColumnMapping { plan.mapping }

  var width: Int { mapping.names.count }

  /// Greater for the likelier header.
  var strength: (titles: Int, fields: Int, titleName: Int, height: Int, width: Int) {
    let title = mapping.column(for: .title)
    return (title == nil ? 0 : 1, mapping.fieldCount, -(title?.rank ?? 0), -rowIndex, width)
  }

  /// - Parameters:
  ///   - links: The targets of the row's links that stand for no field.
  ///   - outer: What the sheet says of the row.
  func add(
    _ row: [Node], links: [Node] = [], outer: Visibility = Visibility(), to maker: inout RecordMaker
  ) {
    guard let first = row.first(where: { !$0.isBlank }), !isDecoration(row) else { return }
    let surplus = row.dropFirst(width).filter { !$0.isBlank }
    inspect(row, surplus: surplus.first, for: &maker)
    if width > 1, Self.isTotal(first), row.allSatisfy({ Self.isTotal($0) || !$0.hasLetters }) {
      return maker.warn(
        "total", "this row looks like a total, and is left out", at: first.position,
        remedy: "remove it, or give it an author if it is a book")
    }
    maker.add(at: row[0].position, plan: plan, strays: surplus + links, inheriting: outer) {
      index in
      guard index < row.count, !row[index].isBlank else { return nil }
      return row[index].withoutFormula
    }
  }

  /// Tells of a row that may be misread. That is an error where it could cost a book its audience.
  private func inspect(_ row: [Node], surplus: Node?, for maker: inout RecordMaker) {
    var severity: Diagnostic.Severity {
      let audience = mapping.column(for: .audience).map { row.dropFirst($0.index).prefix(1) }
      let isPrivate = audience?.first?.isBlank == false
      return hidingIndices.isEmpty || isPrivate ? .warning : .error
    }
    if let surplus, rules.layout == .sheet {
      maker.warn(
        "width", "this cell is passed over, because its column has no name", at: surplus.position,
        remedy: "name the column", severity: .notice)
    } else if let surplus {
      maker.warn(
        "width \(severity)",
        "this row has more cells than the header, so its values may be in the wrong columns",
        at: surplus.position, remedy: "put quotes around a cell that holds the separator",
        severity: severity)
    }
    if isPaddedListing, row[0].isBlank {
      maker.warn(
        "wrap", "this row seems to go on from the one above, in a listing whose long cells wrap",
        at: row[0].position,
        remedy: "export it without wrapping, as with calibredb list --for-machine",
        severity: hidingIndices.isEmpty ? .warning : .error)
    }
    for index in hidingIndices where index < row.count {
      guard case .null = row[index].content else { continue }
      maker.warn(
        "formula",
        "this cell is a formula with no result, so the book could be published to everyone",
        at: row[index].position,
        remedy: "mend the formula, and save the file from a spreadsheet program",
        severity: .error)
    }
  }

  /// A rule, a comment, or the header once more, as in files that were joined.
  private func isDecoration(_ row: [Node]) -> Bool {
    let first = row[0].cellText
    if row.count == 1, width > 1, first.hasPrefix("# ") { return true }
    if row.allSatisfy({ $0.isBlank || ($0.cellText.hasSuffix("--") && !$0.hasLetters) }) {
      return true
    }
    return row.elementsEqual(mapping.names) { $0.cellText.singleLine == $1 }
  }

  private static func isTotal(_ cell: Node) -> Bool {
    cell.cellText.utf8.count < 16
      && ["total", "totals", "grandtotal", "totales"].contains(cell.cellText.squeezed)
  }
}

extension Diagnostic {
  /// For a table with no header, whose likeliest one is quoted.
  static func noHeader(among rows: [[Node]], file: String) -> Diagnostic {
    let filled = { (row: [Node]) in row.count { !$0.isBlank } }
    let most = rows.map(filled).max() ?? 0
    guard let row = rows.first(where: { filled($0) * 2 > most }), most > 1 else {
      return .error(
        "this is not a catalog: it is not JSON or YAML, and no row names a \"title\" column",
        at: SourceLocation(file: file),
        remedy: "if it lists titles, add a first line that says title")
    }
    var error = noTitles(
      among: row.map(\.cellText.singleLine), at: row[0].position.location(in: file))
    error.remedy += "; if this row is a book, add a header above it"
    return error
  }
}
