import Catalog
import Diagnostics
import Formats
import Platform

/// Makes a catalog's records in parallel, a batch of rows or objects at a time.
struct RecordBatches {
  /// The most records in a batch. It is fixed, so that nothing depends on the number of threads.
  static let size = 256

  let rules: CatalogRules
  let workers: Workers
  let log: DiagnosticLog

  /// - Parameters:
  ///   - sizes: How many rows or objects each batch has.
  ///   - read: Gives the maker those of one batch.
  func records(
    sizes: [Int], issues initial: ImportIssues = ImportIssues(),
    read: @Sendable (_ batch: Int, inout RecordMaker) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> [BookRecord] {
    var (records, outcomes) = workers.join(limits: sizes) {
      [rules] (batch, made: inout [BookRecord]) in
      var maker = RecordMaker(rules)
      swap(&maker.records, &made)
      defer { swap(&maker.records, &made) }
      return Result { () throws(Diagnostic) in
        try read(batch, &maker)
        return maker.issues
      }
    }
    var issues = initial
    for (offset, outcome) in outcomes { issues.append(try outcome.get(), offset: offset) }
    // A catalog with nothing usable in it must not empty the site.
    if records.isEmpty, let names = issues.untitledNames {
      let file = SourceLocation(file: rules.file)
      guard rules.hasTitle(names) else { throw .noTitles(among: names, at: file) }
      throw .error("no book here has a title", at: file, remedy: "fill in the titles")
    }
    rules.seenColumns?.add(issues.columnNames)
    rules.survey?.update {
      $0.dialect = rules.dialect
      $0.allColumns += issues.columns
    }
    if issues.omittedCount > 0 {
      log.notice(
        "left out \(issues.omittedCount.counting("row")) marked as deleted or as not a book",
        at: SourceLocation(file: rules.file), remedy: "change the mark to publish one")
    }
    if let column = issues.columns.first(where: { $0.role == .field(.audience) }) {
      rules.doubt(aboutAudienceColumn: column, of: records).map(log.report)
    }
    if rules.layout == .objects { settlePlaces(of: &records, issues: issues) }
    if let key = issues.optInKey { withholdUnmarked(&records, optingInBy: key) }
    issues.settle(&records, log: log)
    return records
  }

  /// A key that open books have too is a column, which may vanish. Any other is a line of its own
  /// book, and to take that out is a decision.
  private func settlePlaces(of records: inout [BookRecord], issues: ImportIssues) {
    func places(_ names: Set<String>) -> [Visibility.Place] {
      names.filter {
        $0.namesAudience || rules.choice(for: $0) != nil || MarkKey($0, rules: rules) != nil
      }
      .map { .entry(source: rules.source, column: ColumnMapping.key($0)) }
    }
    let entry = Visibility.Place.entry(source: rules.source)
    let all = [entry] + places(issues.columnNames)
    let optedIn = all + [.optIn]
    let lines = Set(places(issues.columnNames.subtracting(issues.keysOfOpenBooks)))
    for index in records.indices {
      let optsIn = issues.optInKey != nil && records[index].visibility.places.contains(.optIn)
      records[index].visibility.places = optsIn ? optedIn : all
      records[index].visibility.moveMarks(to: entry) { $0.map(lines.contains) == true }
    }
  }

  /// Where some entries say "publish: yes", silence does not say the same.
  private func withholdUnmarked(_ records: inout [BookRecord], optingInBy key: String) {
    let unmarked = records.indices.filter {
      !records[$0].visibility.places.contains(.optIn) && records[$0].visibility.hidingMark == nil
    }
    for index in unmarked {
      records[index].hide("other books say yes under \(key.quoted), and it does not", in: .optIn)
    }
    guard !unmarked.isEmpty else { return }
    log.notice(
      "some books here say yes under \(key.quoted), so hbsite withholds "
        + "\(unmarked.count.counting("book that does", plural: "books that do")) not",
      at: SourceLocation(file: rules.file), remedy: "give each a yes or a no")
  }

  /// The records of objects that are already parsed.
  func records(of nodes: [Node]) throws(Diagnostic) -> [BookRecord] {
    let batches = Workers.batches(of: Self.size, in: nodes.count)
    return try records(sizes: batches.map(\.count)) { batch, maker in
      for node in nodes[batches[batch]] { maker.add(node) }
    }
  }

}

extension Diagnostic {
  static func noTitles(among columns: [String], at location: SourceLocation) -> Diagnostic {
    let names = columns.filter { !$0.isEmpty }
    guard let first = names.first else {
      return .error(
        "this is not a catalog, because it holds no books", at: location,
        remedy: "write a list of objects that each have a \"title\"")
    }
    let shown = names.prefix(8).map(\.quoted).joined(separator: ", ")
    let hasISBNs = names.contains { $0.lowercased().contains("isbn") }
    return .error(
      "no column holds titles: found \(shown)\(names.count > 8 ? " and more" : "")", at: location,
      remedy: """
        name one "title", or say which it is in hbsite.yaml, as in columns: {\(first.quoted): title}
        """ + (hasISBNs ? "; if there are only ISBNs, add an empty column \"title\"" : ""))
  }
}
