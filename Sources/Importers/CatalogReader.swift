import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Formats
import Networking
import Platform

/// Where a catalog is.
package enum CatalogAddress: Hashable, Sendable {
  case path(Path)
  case url(String)

  package var path: Path? {
    if case .path(let path) = self { path } else { nil }
  }

  /// As messages give it.
  fileprivate var name: String {
    switch self {
    case .path(let path): path.description
    case .url(let url): WebAddress.redacted(url)
    }
  }
}

/// Reads any source of books into records.
package struct CatalogReader: Sendable {
  /// The site's, whose code page is taken for a file that is not Unicode.
  package var language: String?
  package let seenColumns = SeenColumns()
  let downloader: Downloader
  let documents: DocumentReader
  let workers: Workers
  private let log: DiagnosticLog
  private let siteFolder: Path
  private let chosenColumns: [String: Column.Role]
  private let dateOrder: DateOrder?
  private let hasReadingLog: Bool
  private let options: [CatalogAddress: SourceOptions]

  /// - Parameters:
  ///   - columns: For a user's column name, one of `fieldNames`.
  ///   - facets: The unknown columns that are read as `extra` without a line in `columns`.
  ///   - dateOrder: How to read 01/02/2024. Without it, the column's other dates decide.
  ///   - hasReadingLog: Whether reading dates are published, so that a bad one is a warning.
  package init(
    siteFolder: Path, columns: [String: String], facets: [Facet] = [], dateOrder: DateOrder?,
    hasReadingLog: Bool = false, options: [CatalogAddress: SourceOptions] = [:],
    downloader: Downloader,
    documents: DocumentReader, workers: Workers, log: DiagnosticLog
  ) {
    self.siteFolder = siteFolder.resolved
    self.dateOrder = dateOrder
    self.hasReadingLog = hasReadingLog
    self.options = options
    self.downloader = downloader
    self.documents = documents
    self.workers = workers
    self.log = log
    var shown: [String: Column.Role] = [:]
    for name in facets.map(\.name) where ColumnName(name) == nil {
      shown[ColumnMapping.key(name)] = .extra
    }
    chosenColumns = columns.sorted { $0.key < $1.key }.reduce(into: shown) { roles, choice in
      roles[ColumnMapping.key(choice.key)] = Column.Role(named: choice.value) ?? .ignored
    }
  }

  /// What the `columns` setting may map a column to. `extra` leaves it to templates, and `ignore`
  /// drops it.
  package static var fieldNames: [String] { BookField.allCases.map(\.name) + ["extra", "ignore"] }

  /// The one of `fieldNames` that a name such as `author` means.
  package static func fieldName(meantBy name: String) -> String? { Column.Role(named: name)?.name }

  /// Reads a file, folder or URL, which is recognised by its content. Bad records and values are
  /// warnings in the log, and what is passed over is a notice.
  package func read(_ address: CatalogAddress) throws(Diagnostic) -> RecordSource {
    let survey = SourceSurvey(of: address.name)
    let source = try read(address, survey: survey)
    for notice in survey.explanation.notices { log.report(notice) }
    return source
  }

  /// Reads a source only to say how it is understood.
  package func explain(_ address: CatalogAddress) throws(Diagnostic) -> SourceExplanation {
    let survey = SourceSurvey(of: address.name)
    let records = try read(address, survey: survey).records
    var explanation = survey.explanation
    (explanation.bookCount, explanation.firstBook) = (records.count, records.first)
    return explanation
  }

  private func read(_ address: CatalogAddress, survey: SourceSurvey) throws(Diagnostic)
    -> RecordSource
  {
    func source(_ path: Path, rules general: CatalogRules) throws(Diagnostic) -> RecordSource {
      var rules = general
      (rules.survey, rules.options) = (survey, options[address] ?? SourceOptions())
      guard !rules.options.isMarkdown else {
        throw .error(
          "this is not a folder, so it cannot have \"format: markdown\"",
          at: SourceLocation(file: rules.file), remedy: "name the folder that holds the files")
      }
      return try CatalogFile(path, rules: rules).source(workers: workers, log: log)
    }
    switch address {
    case .path(let path) where (path / CalibreLibrary.fileName).linkStatus != nil:
      return try read(.path(path / CalibreLibrary.fileName), survey: survey)
    case .path(let path) where path.isFolder:
      return try read(folder: path, survey: survey)
    case .path(let path):
      return try source(path, rules: rules(for: path))
    case .url(let url):
      let name = WebAddress.redacted(url)
      let fetched = try downloader.catalog(at: url, sizeLimit: CatalogFile.sizeLimit) {
        download, isReplacement throws(Diagnostic) in
        try validate(download, named: name, isReplacement: isReplacement)
      }
      return try source(fetched.file.path, rules: rules(name, fetched.origin))
    }
  }

  /// A folder with any book file is read for those, unless its options say otherwise.
  private func read(folder path: Path, survey: SourceSurvey) throws(Diagnostic) -> RecordSource {
    let roots = [siteFolder, path.resolved]
    var rules = rules(path.description, .local(folder: path, roots: roots))
    (rules.survey, rules.options) = (survey, options[.path(path)] ?? SourceOptions())
    let isOwn = path.resolved == (siteFolder / BookFolder.sitesOwn).resolved
    let listing = try FolderListing(path, log: log)
    let markdown = MarkdownFolder(
      path, listing: listing, roots: roots, rules: rules, workers: workers)
    if rules.options.isMarkdown || rules.options.publishesNotes
      || (listing.books.isEmpty && !isOwn && markdown.holdsBooks)
    {
      survey.update { $0.format = "Markdown folder" }
      return RecordSource(records: try markdown.records(log: log))
    }
    survey.update { $0.format = "folder" }
    markdown.reportUnread(log: log)
    let folder = BookFolder(path, roots: roots, documents: documents, workers: workers, log: log)
    let records = try folder.records(in: listing)
    if records.isEmpty, !isOwn {
      log.warn(
        "this folder holds no book files", at: SourceLocation(path),
        remedy: listing.markdownFiles.isEmpty
          ? "check the path, or name the catalog file inside it"
          : "to make a Markdown file a book, " + MarkdownFolder.cure)
    }
    return RecordSource(records: records, isInferredFromFiles: true)
  }

  /// Overrides a book's fields with those in its note's front matter.
  package func apply(frontMatter: Node, in note: Path, to record: inout BookRecord) {
    guard let members = frontMatter.members?.filter({ $0.key != "book" }) else {
      if case .null = frontMatter.content { return }
      return log.warn(
        "the front matter is ignored, because it is \(frontMatter.summary)",
        at: frontMatter.position.location(in: note.description),
        remedy: "write a \"name: value\" on each of its lines")
    }
    var maker = RecordMaker(
      CatalogRules(
        file: note.description, origin: .local(folder: note.parent, roots: [siteFolder]),
        dateOrder: dateOrder, hasReadingLog: hasReadingLog))
    maker.fill(&record, mapping: maker.mapping(of: members)) { members[$0].value }
    var records = [record]
    maker.issues.settle(&records, log: log)
    record = records[0]
  }

  func rules(for catalog: Path) -> CatalogRules {
    let roots = [siteFolder, catalog.parent.resolved]
    return rules(catalog.description, .local(folder: catalog.parent, roots: roots))
  }

  func rules(_ file: String, _ origin: CatalogOrigin) -> CatalogRules {
    CatalogRules(
      file: file, origin: origin, chosenColumns: chosenColumns, dateOrder: dateOrder,
      hasReadingLog: hasReadingLog,
      language: language, seenColumns: seenColumns
    )
  }
}
