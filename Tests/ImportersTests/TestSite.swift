import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Networking
import Platform
import TestSupport
import Testing

@testable import Importers

/// A site folder on disk, inside a folder that stands for the rest of the machine.
struct TestSite {
  let machine: TemporaryFolder
  let cache: Cache
  let log = DiagnosticLog()
  var workers = Workers()
  var columns: [String: String] = [:]
  var dateOrder: DateOrder?
  /// For the file or folder called `source`.
  var options = SourceOptions()

  init(_ files: [String: String] = [:]) throws {
    machine = try TemporaryFolder()
    cache = try Cache(folder: machine.path / "cache")
    try path.makeFolder()
    for (name, text) in files { try write(name, text) }
  }

  var path: Path { machine.path / "site" }

  var reader: CatalogReader {
    CatalogReader(
      siteFolder: path, columns: columns, dateOrder: dateOrder,
      options: [.path(path / "source"): options],
      downloader: Downloader(
        cache: cache, network: .normal, workers: workers, log: log, progress: .silent),
      documents: DocumentReader(
        cache: cache, retriesFailures: false, workers: workers, log: log, progress: .silent),
      workers: workers, log: log)
  }

  /// Each warning as `line:column: problem; remedy`.
  var warnings: [String] { log.all.filter { $0.severity != .notice }.map(\.summary) }

  var notices: [String] { log.all.filter { $0.severity == .notice }.map(\.summary) }

  @discardableResult
  func write(_ name: String, _ text: String) throws -> Path {
    try write(name, bytes: Array(text.utf8))
  }

  @discardableResult
  func write(_ name: String, bytes: [UInt8]) throws -> Path {
    try machine.write("site/\(name)", bytes: bytes)
  }

  func text(of name: String) throws -> String { try machine.read("site/\(name)") }

  func records(at name: String) throws -> [BookRecord] {
    try reader.read(.path(path / name)).records
  }

  /// Reads a catalog whose name says nothing of its format.
  func records(_ catalog: String) throws -> [BookRecord] { try records(Array(catalog.utf8)) }

  func records(_ bytes: [UInt8]) throws -> [BookRecord] {
    try write("catalog", bytes: bytes)
    return try records(at: "catalog")
  }

  /// The one book of a JSON catalog that has these members besides a title.
  func book(_ members: String) throws -> BookRecord {
    try #require(try records(#"[{"title": "T", \#(members)}]"#).first)
  }

  /// The error that reading a catalog gives, in the form of `warnings`.
  func failure(_ catalog: String) -> String {
    #expect(throws: Diagnostic.self) { try records(catalog) }?.summary ?? ""
  }
}

extension Diagnostic {
  var summary: String {
    "\(location?.line ?? 0):\(location?.column ?? 0): \(problem); \(remedy)"
  }
}

extension BookRecord {
  /// Every field but the location, for comparing records.
  var facts: String {
    var copy = self
    copy.location = SourceLocation(file: "")
    (copy.visibility, copy.lastingExtra, copy.sourceKeys) = (Visibility(), nil, [])
    return String(reflecting: (copy, audiences, isPrivate))
  }
}
