import Bytes
import Catalog
import Diagnostics
import Documents
import Formats
import Platform

/// Reads a Calibre library's database, and finds the files that it names.
struct CalibreLibrary {
  static let fileName = "metadata.db"

  private let path: Path
  private let roots: [Path]
  private let entries: [CalibreEntry]
  private let customColumns: [CalibreColumn]

  init(database path: Path, roots: [Path]) throws(Diagnostic) {
    self.path = path
    self.roots = roots
    var isCalibre = true
    do throws(Database.Failure) {
      let database = try Database(path)
      isCalibre = try database.tableNames().contains("books_authors_link")
      let columns = try database.calibreColumns()
      entries = try database.calibreEntries(with: columns)
      customColumns = columns
    } catch {
      guard isCalibre else { throw ForeignFormat.database.refusal(of: path.description) }
      throw .error(
        "this database cannot be read as a Calibre library: \(error.message)",
        at: SourceLocation(path),
        remedy: "name a library's folder, or mend it with Calibre's library maintenance")
    }
  }

  func records(rules general: CatalogRules, workers: Workers, log: DiagnosticLog) throws(Diagnostic)
    -> [BookRecord]
  {
    var rules = general
    rules.dialect = .calibre
    rules.layout = .calibreDatabase
    for column in customColumns where rules.choice(for: column.name) == .field(.series) {
      let key = ColumnMapping.key(column.indexName)
      rules.chosenColumns[key] = rules.chosenColumns[key] ?? .field(.seriesIndex)
    }
    try accountForComputedColumns(rules: rules, log: log)
    // Every entry has a title, so each gives a record.
    var records = try RecordBatches(rules: rules, workers: workers, log: log).records(
      of: entries.map(\.fields))
    var warnings = GroupedWarnings()
    func find(_ name: String, kind: String, isPrivate: Bool = false) -> Path? {
      do throws(CatalogOrigin.Refusal) {
        guard let file = Path(name, relativeTo: path.parent).inAnyUnicodeForm, file.isFile else {
          throw .missing
        }
        return try CatalogOrigin.permitted(file, roots: roots)
      } catch {
        let (problem, remedy) =
          error == .missing
          ? ("is missing", "put it back, or run Calibre's \"Check library\"")
          : (error.problem, error.remedy)
        var diagnostic = Diagnostic.warning(
          "the \(kind) \(name.quoted) \(problem)", at: SourceLocation(file: rules.file),
          remedy: remedy)
        // Under another name, the file could be published as a book of its own.
        if isPrivate { diagnostic.severity = .error }
        warnings.add(kind + problem, diagnostic)
        return nil
      }
    }
    for (index, entry) in zip(records.indices, entries) {
      records[index].sourceKeys = entry.uuid.map { [$0] } ?? []
      records[index].cover = entry.cover.flatMap { find($0, kind: "cover") }.map(Resource.local)
      let isPrivate = records[index].isPrivate
      let kind = isPrivate ? "private book's file" : "book file"
      records[index].attach(entry.files.compactMap { find($0, kind: kind, isPrivate: isPrivate) })
    }
    warnings.report(to: log)
    return records
  }

  /// Calibre works such a column out from a template whenever it shows it.
  private func accountForComputedColumns(rules: CatalogRules, log: DiagnosticLog) throws(Diagnostic)
  {
    let names = customColumns.filter(\.isComputed).map(\.name)
    rules.seenColumns?.add(Set(names))
    rules.survey?.update {
      $0.passOver(names.filter { rules.choice(for: $0) == nil }, as: "computed column")
    }
    for name in names {
      let problem = "Calibre computes the column \(name.quoted), and does not store its values"
      let remedy = "use a column that is filled in, or a catalog that Calibre exports as CSV"
      let location = SourceLocation(file: rules.file)
      if !ColumnPlan(rules.mapping(of: [name]), rules: rules).hidingIndices.isEmpty {
        throw .error(
          problem + ", so what it should hide would be published", at: location, remedy: remedy)
      }
      if case .field = rules.choice(for: name) { log.warn(problem, at: location, remedy: remedy) }
    }
  }
}

extension BookRecord {
  /// Gives the book its files: the first PDF, and the others in the order given.
  mutating func attach(_ paths: [Path]) {
    let first = paths.first { $0.fileExtension == BookFormat.pdf.fileExtension }
    pdf = first.map(Resource.local)
    files.add(paths.filter { $0 != first }.map(Resource.local))
  }
}
