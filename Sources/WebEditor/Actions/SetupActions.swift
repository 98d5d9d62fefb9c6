import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Importers
import Platform
import Workspace

/// Making a site in a folder that has none. These alone take a path, and only until there is a site.
enum SetupActions {
  static let all = [
    Action("setup/folder", run: folder), Action("setup/survey", run: survey),
    Action("setup/start", run: start),
  ]

  private static let catalogEndings = [
    "csv", "tsv", "xlsx", "json", "jsonl", "yaml", "yml", "bib", "ris",
  ]
  private static let listLimit = 500

  /// The folders and catalogs in a folder, to choose among.
  private static func folder(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let home = Environment["HOME"].map { Path($0) } ?? call.state.options.site
    let chosen = try source(call, library)?.path ?? home
    let folder = chosen.isFile ? chosen.parent : chosen
    let entries = try folder.names().lazy.filter { !$0.hasPrefix(".") }.map { folder / $0 }
      .filter { $0.isFolder || catalogEndings.contains($0.fileExtension) }.prefix(listLimit)
      .map { path -> JSONObject in
        [
          "name": path.name, "path": path.string, "isFolder": path.isFolder,
          "hasBooks": path.looksLikeLibrary,
        ]
      }
    let parent: String? = folder.parent == folder ? nil : folder.parent.string
    return ["path": folder.string, "parent": parent, "entries": Array(entries)]
  }

  /// What a site made from a source would hold, and what it would keep back. Nothing is written.
  private static func survey(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    var options = call.state.options
    options.catalogs = try source(call, library).map { [$0] } ?? []
    options.purpose = .ownersView
    let log = DiagnosticLog()
    let site = SiteFolder(options, log: log)
    do { try site.checkThatItIsOutsideItsCatalogs() } catch {
      throw Refusal(error, field: "source")
    }
    let scratch = try Path.makeTemporaryFolder()
    defer { try? scratch.removeTree() }
    let services = Services(
      checking: site, scratch: scratch, options, log: log, progress: call.state.progress)
    let content = SiteContent(reading: site, services: services)
    let whole = AccessPolicy(options, for: content, services: services).apply().published
    if log.hasErrors { throw Refusal(log.errors, field: "source") }
    let withheld = Set(whole.shownOnlyToOwner.compactMap(\.book?.id))
    let shown = whole.books.filter { !withheld.contains($0.id) }
    return [
      "count": whole.books.count, "titles": shown.prefix(12).map(\.record.title),
      "withheldCount": withheld.count,
      "outgoing": whole.outgoing(
        without: whole.shownOnlyToOwner, mirrors: options.mirrors, workers: options.workers),
      "withheld": whole.shownOnlyToOwner.prefix(listLimit).map(\.json),
      "warnings": log.all.filter { $0.severity == .warning }.prefix(20).map(\.json),
    ]
  }

  private static func start(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    var starter = SiteStarter(folder: call.state.options.site)
    starter.catalogs = try source(call, library).map { [$0] } ?? []
    starter.includesSamples = false
    _ = try starter.start(log: DiagnosticLog())
    let values = ["title", "language"].compactMap { key -> (key: String, value: Node?)? in
      call.text(key).singleLine.nonEmpty.map { (key, Node($0)) }
    }
    try library.makeEditor(log: DiagnosticLog()).apply(.configure(values))
    library.refresh()
    return [:]
  }

  /// Nil if none was given.
  private static func source(_ call: Call, _ library: LibrarySession) throws -> CatalogAddress? {
    guard !library.hasSite else {
      throw Diagnostic.error(
        "this folder has a library already", at: nil, remedy: "reload the page")
    }
    // A file manager may put quotes around a path that it copies.
    let typed = call.text("source").trimmed
    let isQuoted = typed.count > 2 && typed.first == typed.last && "\"'".contains(typed.prefix(1))
    guard let text = (isQuoted ? String(typed.dropFirst().dropLast()) : typed).nonEmpty else {
      return nil
    }
    let address = CatalogAddress(text, relativeTo: call.state.options.site)
    if let path = address.path, path.status == nil {
      let error = Diagnostic.error(
        "there is no such folder or file", at: SourceLocation(file: path.string),
        remedy: "check the spelling, or choose it from the list")
      throw Refusal([error], field: "source")
    }
    return address
  }
}

extension WithheldThing {
  var json: JSONObject {
    let title =
      switch subject {
      case .book(let book): book.record.title
      case .file(_, let title): title
      }
    return ["title": title, "reason": reason]
  }
}
