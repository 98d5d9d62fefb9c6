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
  /// Further endings that folders offer as books.
  package var formats: [String] = []
  package let seenColumns = SeenColumns()
  package let exclusions: Exclusions?
  let downloader: Downloader
  let documents: DocumentReader
  let workers: Workers
  private var log: DiagnosticLog
  private let siteFolder: Path
  private let chosenColumns: [String: Column.Role]
  private let facetKeys: Set<String>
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
    excluding patterns: [Exclusions.Pattern] = [],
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
    exclusions = Exclusions(patterns, site: siteFolder)
    facetKeys = Set(facets.map { ColumnMapping.key($0.name) })
    chosenColumns = columns.sorted { $0.key < $1.key }.reduce(into: [:]) { roles, choice in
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
    var source = try read(address, survey: survey)
    if let path = address.path {
      let isCalibre = survey.explanation.dialect == .calibre
      source.records.addMarksOfPaths(
        below: [path.isFolder ? path : path.parent, siteFolder],
        isFolderSource: path.isFolder && !isCalibre,
        namesAreMarks: !isCalibre, exclusions: exclusions)
    }
    for notice in survey.explanation.notices { log.report(notice) }
    return source
  }

  /// Reads a source that is not published, for what it withholds. Only its errors are reported.
  package func read(passedOver address: CatalogAddress) -> RecordSource? {
    var quiet = self
    quiet.log = DiagnosticLog()
    defer { for error in quiet.log.all where error.severity == .error { log.report(error) } }
    do {
      return try quiet.read(address)
    } catch {
      // A catalog on another machine is a usual reason to name another one.
      var problem = error
      if address.path?.linkStatus == nil { problem.severity = .warning }
      problem.problem += ", so what it withholds is known only from earlier builds"
      log.report(problem.severity == .warning ? problem : error)
      return nil
    }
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
    func content(of path: Path, rules general: CatalogRules) throws(Diagnostic) -> RecordSource {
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
      return try content(of: path, rules: rules(for: path))
    case .url(let url):
      let name = WebAddress.redacted(url)
      let fetched = try downloader.catalog(at: url, sizeLimit: CatalogFile.sizeLimit) {
        download, isReplacement throws(Diagnostic) in
        try validate(download, named: name, isReplacement: isReplacement)
      }
      return try content(of: fetched.file.path, rules: rules(name, fetched.origin, source: name))
    }
  }

  /// A folder with any book file is read for those, unless its options say otherwise.
  private func read(folder path: Path, survey: SourceSurvey) throws(Diagnostic) -> RecordSource {
    let roots = [siteFolder, path.resolved]
    var rules = rules(path.description, .local(folder: path, roots: roots), source: source(path))
    (rules.survey, rules.options) = (survey, options[.path(path)] ?? SourceOptions())
    let isOwn = path.resolved == (siteFolder / BookFolder.sitesOwn).resolved
    let listing = try FolderListing(path, formats: formats, excluding: exclusions, log: log)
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
    let records = try folder.records(in: listing, source: rules.source)
    if records.isEmpty, !isOwn {
      log.warn(
        "this folder holds no book files", at: SourceLocation(path),
        remedy: listing.markdownFiles.isEmpty
          ? "check the path, or name the catalog file inside it"
          : "to make a Markdown file a book, " + BookSigns.cure)
    }
    return RecordSource(records: records)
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
        source: source(note), dateOrder: dateOrder, hasReadingLog: hasReadingLog,
        layout: .frontMatter))
    maker.fill(&record, plan: maker.plan(of: members)) { members[$0].value }
    if record.isPrivate { maker.claimFiles(namedIn: members.map(\.value), for: &record) }
    var records = [record]
    maker.issues.settle(&records, log: log)
    record = records[0]
  }

  func rules(for catalog: Path) -> CatalogRules {
    let roots = [siteFolder, catalog.parent.resolved]
    return rules(
      catalog.description, .local(folder: catalog.parent, roots: roots), source: source(catalog))
  }

  /// Relative, because CI may check a site out in another place each time.
  private func source(_ path: Path) -> String {
    (path.parent.resolved / path.name).route(from: siteFolder)
  }

  func rules(_ file: String, _ origin: CatalogOrigin, source: String = "") -> CatalogRules {
    CatalogRules(
      file: file, origin: origin, source: source, chosenColumns: chosenColumns,
      facetKeys: facetKeys, dateOrder: dateOrder,
      hasReadingLog: hasReadingLog,
      language: language, seenColumns: seenColumns
    )
  }
}
