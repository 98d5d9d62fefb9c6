import Bytes
import Catalog
import Diagnostics
import Formats

/// What can be settled only when the whole of a catalog has been read.
struct ImportIssues: Sendable {
  struct OpenDate: Sendable {
    var record: Int
    let field: BookField
    let date: WrittenDate
    let value: Node
    let file: String
    let severity: Diagnostic.Severity
  }

  var warnings = GroupedWarnings()
  /// Faults that would only be warnings, but could publish a private book.
  var errors: [Diagnostic] = []
  var provenOrders: Set<DateOrder> = []
  /// The dates that mean one day or another, by the order of day and month.
  var openDates: [OpenDate] = []
  /// The column names of the first record that had no title.
  var untitledNames: [String]?
  private(set) var columnNames: Set<String> = []
  /// Each column where it is first met.
  private(set) var columns: [Column] = []
  /// How many rows an export marks as deleted, or as no books.
  var omittedCount = 0
  /// The key, such as `publish`, by which some record opts in.
  var optInKey: String?
  /// The keys that some object has without being private.
  var keysOfOpenBooks: Set<String> = []
  /// One diagnostic for each doubtful column name, at its first use.
  private var doubts: [String: Diagnostic] = [:]

  mutating func forgetDate(ofRecord index: Int) {
    while openDates.last?.record == index { openDates.removeLast() }
  }

  /// Looks for column names that are probably mistakes.
  mutating func inspect(_ plan: ColumnPlan, rules: CatalogRules, position: (Int) -> Node.Position) {
    let (mapping, file, hiding) = (plan.mapping, rules.file, plan.hidingIndices)
    for (index, name) in mapping.names.enumerated() where columnNames.insert(name).inserted {
      columns.append(mapping.all[index])
      columns[columns.count - 1].isMark = hiding.contains(index)
    }
    for (column, field) in mapping.misspellings where doubts[column.name] == nil {
      doubts[column.name] = .warning(
        "\(column.name.quoted) is not a field that hbsite knows",
        at: position(column.index).location(in: file), remedy: "did you mean \"\(field)\"?")
    }
    var seen: Set<String> = []
    for column in mapping.columns where !seen.insert(column.name).inserted && !column.isInferred {
      guard case .field(let field) = column.role, !field.isList, !field.isReadingDate else {
        continue
      }
      doubts[column.name] =
        doubts[column.name]
        ?? .warning(
          "\(column.name.quoted) is given twice, and the first value is used",
          at: position(column.index).location(in: file), remedy: "remove or rename one")
    }
  }

  /// Adds the issues about a later part of the catalog, whose first record has index `offset`.
  mutating func append(_ later: ImportIssues, offset: Int) {
    warnings.append(later.warnings)
    errors += later.errors
    provenOrders.formUnion(later.provenOrders)
    openDates += later.openDates.map { open in
      var moved = open
      moved.record += offset
      return moved
    }
    untitledNames = untitledNames ?? later.untitledNames
    columns += later.columns.filter { !columnNames.contains($0.name) }
    columnNames.formUnion(later.columnNames)
    omittedCount += later.omittedCount
    optInKey = optInKey ?? later.optInKey
    keysOfOpenBooks.formUnion(later.keysOfOpenBooks)
    doubts.merge(later.doubts) { first, _ in first }
  }

  /// Gives the records their open dates, and reports every warning.
  consuming func settle(_ records: inout [BookRecord], log: DiagnosticLog) {
    for open in openDates {
      if provenOrders.count == 1, let date = provenOrders.first.flatMap(open.date.date) {
        records[open.record].settle(date, as: open.field)
      } else {
        var diagnostic = Diagnostic.warning(
          "the date \(open.value.summary) is ignored, because its day may come first or second",
          at: open.value.position.location(in: open.file),
          remedy: "set \"date_order: day-first\" or \"date_order: month-first\" in hbsite.yaml")
        diagnostic.severity = open.severity
        warnings.add("date order \(open.severity)", diagnostic)
      }
    }
    warnings.report(to: log)
    for diagnostic in doubts.values + errors { log.report(diagnostic) }
  }
}
