import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Text

/// A catalog in one file, whose format its name's ending gives, or else how it begins.
struct CatalogFile {
  enum TextFormat: String {
    case json = "JSON"
    case yaml = "YAML"
    case table = "CSV"
  }

  static let sizeLimit = 2_000_000_000

  private let path: Path
  private let rules: CatalogRules
  /// As UTF-8, unless it is no text.
  private let bytes: [UInt8]

  init(_ path: Path, rules: CatalogRules) throws(Diagnostic) {
    do {
      // These are opened by their libraries, and need not be read here.
      let start = path.isFile ? try OpenFile(reading: path).read(upTo: 64) : []
      let isContainer = [Database.signature, ZipArchive.signature].contains(where: start.starts)
      self.init(
        path, bytes: isContainer ? start : try path.read(limit: Self.sizeLimit), rules: rules)
    } catch {
      guard error.code == EFBIG else { throw Diagnostic(error) }
      throw .error(
        "this catalog is larger than 2 GB", at: SourceLocation(path), remedy: "cut it into several")
    }
  }

  init(_ path: Path, bytes: [UInt8], rules: CatalogRules) {
    self.path = path
    self.rules = rules
    let encoding = TextEncoding(of: bytes, language: rules.language)
    rules.survey?.update { $0.encoding = encoding }
    // Decoding would spoil the signature of a binary file.
    let isText =
      encoding.isWide
      || (![Database.signature, ZipArchive.signature].contains(where: bytes.starts)
        && ForeignFormat(bytes: bytes) == nil)
    self.bytes = isText ? encoding.decode(bytes) : bytes
  }

  func source(workers: Workers, log: DiagnosticLog) throws(Diagnostic) -> RecordSource {
    guard let format = LineFormat(bytes: bytes) else {
      return RecordSource(records: try records(workers: workers, log: log))
    }
    rules.survey?.update { $0.format = format.rawValue }
    try refuseZeroBytes()
    let text = TextDecoding.lines(from: bytes)
    var source = RecordSource(records: [])
    switch format {
    case .bibTeX:
      source.records = try Bibliography(bibTeX: text, rules: rules).records(
        workers: workers, log: log)
    case .ris:
      source.records = try Bibliography(ris: text, rules: rules).records(workers: workers, log: log)
    case .clippings:
      source.quotedBooks = ClippingsFile(text, rules: rules).quotedBooks(log: log)
    }
    return source
  }

  private func records(workers: Workers, log: DiagnosticLog) throws(Diagnostic) -> [BookRecord] {
    if bytes.starts(with: ZipArchive.signature) {
      rules.survey?.update { ($0.format, $0.encoding) = ("xlsx", nil) }
      return try workbook().records(rules: rules, workers: workers, log: log)
    }
    guard bytes.starts(with: Database.signature) else {
      let (format, records) = try text(workers: workers, log: log)
      rules.survey?.update { $0.format = $0.format.nonEmpty ?? format.rawValue }
      return records
    }
    rules.survey?.update { ($0.format, $0.encoding) = ("SQLite", nil) }
    guard case .local(_, let roots) = rules.origin else {
      throw refusal("a Calibre library cannot be read from a URL", remedy: "name its folder")
    }
    return try CalibreLibrary(database: path, roots: roots).records(
      rules: rules, workers: workers, log: log)
  }

  private func workbook() throws(Diagnostic) -> Workbook {
    var other = ForeignFormat.book
    if !bytes.dropFirst(30).starts(with: Self.epubMark.utf8) {
      do throws(ZipArchive.Failure) {
        let archive = try ZipArchive(path)
        if archive.contains(Workbook.mainPart) { return try Workbook(archive) }
        other = ForeignFormat(archive: archive)
      } catch {
        throw refusal("this file \(error.problem)", remedy: "save the catalog as xlsx or CSV")
      }
    }
    throw other.refusal(of: rules.file)
  }

  func text(workers: Workers, log: DiagnosticLog) throws(Diagnostic) -> (
    format: TextFormat, records: [BookRecord]
  ) {
    try refuseOtherContent()
    let format = Self.formats[rules.file.fileExtension] ?? formatByStart
    let records =
      switch format {
      case .json: try JSONCatalog(bytes, rules: rules).records(workers: workers, log: log)
      case .yaml: try YAMLCatalog(bytes, rules: rules).records(workers: workers, log: log)
      case .table: try CSVCatalog(bytes, rules: rules).records(workers: workers, log: log)
      }
    return (format, records)
  }

  private static let formats: [String: TextFormat] = [
    "json": .json, "jsonl": .json, "ndjson": .json, "yaml": .yaml, "yml": .yaml, "csv": .table,
    "tsv": .table, "tab": .table,
  ]

  /// For a file such as `books.txt`, or a URL that names no format.
  private var formatByStart: TextFormat {
    var scanner = JSONScanner(bytes, file: rules.file)
    if scanner.peek() == "[" || scanner.peek() == "{" { return .json }
    let lines = bytes.prefix(1 << 16).split(whereSeparator: \.isLineBreak).lazy
      .map { String(utf8: $0).trimmed }.filter { !$0.isEmpty && !$0.hasPrefix("#") }.prefix(2)
    let isMarked = { (line: String) in
      ["---", "%YAML", "- "].contains(where: (line + " ").hasPrefix)
    }
    // One line with a colon may be a heading above a table.
    let isYAML =
      lines.first.map(isMarked) == true
      || lines.allSatisfy { isMarked($0) || ($0 + " ").contains(": ") }
    return isYAML ? .yaml : .table
  }

  private func refuseOtherContent() throws(Diagnostic) {
    guard !bytes.allSatisfy(\.isASCIIWhitespace) else {
      throw refusal(
        "this catalog is empty", remedy: "get it again, or write [] in it if there are no books yet"
      )
    }
    if let other = ForeignFormat(bytes: bytes) { throw other.refusal(of: rules.file) }
    if let format = LineFormat(bytes: bytes) {
      throw .cannotAdd(to: rules.file, because: "its format is \(format.rawValue)")
    }
    try refuseZeroBytes()
  }

  private func refuseZeroBytes() throws(Diagnostic) {
    try TextDecoding.refuseUnmarked(bytes, file: rules.file)
    // One stray zero byte is some program's habit. A run of them is what a crash leaves.
    var next = 0
    while let zero = bytes.firstIndex(ofByte: 0, in: next..<bytes.count) {
      next = zero + 1
      guard next < bytes.count ? bytes[next] == 0 : zero == 0 || !bytes[zero - 1].isLineBreak
      else { continue }
      throw .error(
        "this file is damaged or is not text: it has zero bytes where text should be",
        at: SourceLocation(file: rules.file, line: 1 + bytes[..<zero].count { $0 == 0x0A }),
        remedy: "get it again, or restore it from a backup")
    }
  }

  /// An EPUB is a zip archive whose first entry is this name and content, uncompressed.
  private static let epubMark = "mimetypeapplication/epub+zip"

  private func refusal(_ problem: String, remedy: String) -> Diagnostic {
    .error(problem, at: SourceLocation(file: rules.file), remedy: remedy)
  }
}
