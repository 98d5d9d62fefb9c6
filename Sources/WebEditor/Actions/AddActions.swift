import Bytes
import Catalog
import Diagnostics
import Editing
import Enriching
import Formats
import Images
import Networking
import Platform
import Workspace

/// New books: from uploads, from ISBNs, DOIs and URLs, or from a title alone.
enum AddActions {
  static let all = [Action(slow: "add", run: add)]

  private static func add(_ call: Call) throws -> JSONObject {
    let (state, log) = (call.state, DiagnosticLog())
    let batch = call.text("batch")
    defer { state.uploads.discard(batch) }
    let typed = call.texts("typed").compactMap(\.trimmed.nonEmpty)
    let urls = typed.filter { WebAddress.isHTTP($0) && DOI.parse($0) == nil }
    let settings = try call.withLibrary { try $0.snapshot.settings.services }
    let identified = IdentifiedBooks(
      identifiers(among: typed.filter { !urls.contains($0) }, log: log), settings: settings,
      log: log, progress: state.progress)
    let isOffline = state.options.network == .offline
    let records = isOffline ? identified.bareRecords : identified.lookUp(log: log)
    let title = call.text("title").singleLine.nonEmpty
    let items =
      title != nil
      ? [NewItem.paperBook]
      : try uploaded(in: batch, state.uploads) + urls.map(NewItem.source)
        + records.map(NewItem.facts)
    let details = BookDetails(
      title: title, authors: call.texts("authors"), tags: call.texts("tags"),
      audiences: call.texts("audience").compactMap(\.trimmed.nonEmpty), added: .today)

    let (change, known) = try call.withLibrary { library in
      let counts = try library.snapshot.books.map { ($0.id, $0.allFiles.count) }
      let known = Dictionary(counts, uniquingKeysWith: max)
      let change = try library.change([]) { transaction in
        let titles = try transaction.apply(.add(items, details)).changes.map(\.book)
        transaction.label = ["step_added_books", titles.first ?? "", String(titles.count)]
        transaction.log.all.forEach(log.report)
      }
      return (change, known)
    }
    if !records.isEmpty, !isOffline {
      var options = state.options
      options.audiences = call.texts("audience")
      identified.enrich(options, log: log)
    }
    let problems = log.all.map { describe($0, hiding: state.uploads.folder / batch) }
    return try call.withLibrary { library in
      let books = newBooks(in: try library.snapshot, besides: known, state: state)
      return change.merging(["books": books, "problems": problems, "revision": library.revision]) {
        $1
      }
    }
  }

  /// Anything else would be taken for a path on this machine.
  private static func identifiers(among typed: [String], log: DiagnosticLog) -> [String] {
    typed.filter { text in
      if DOI.parse(text) != nil || IdentifiedBooks.isIdentifier(text) { return true }
      log.fail("\(text.quoted) is not an ISBN, a DOI or a URL", at: nil, remedy: "check it")
      return false
    }
  }

  /// With folders or covers among them, the files are read as a folder of books would be.
  private static func uploaded(in batch: String, _ uploads: Uploads) throws -> [NewItem] {
    guard !batch.isEmpty else { return [] }
    let items = try uploads.items(in: batch)
    let images = items.count { Cover.endings.contains($0.fileExtension) }
    let isFolder = items.contains(where: \.isFolder) || (1..<items.count).contains(images)
    return (isFolder ? [try uploads.folder(of: batch)] : items).map { .source($0.string) }
  }

  /// Each with the other books that it may be a copy of. A file may also have joined a book of another
  /// catalog.
  ///
  /// - Parameter known: How many files each book had before.
  private static func newBooks(
    in snapshot: LibrarySnapshot, besides known: [BookID: Int], state: EditorState
  )
    -> [JSONObject]
  {
    let groups = DuplicateActions.groups(in: snapshot, folders: state.folders)
    return snapshot.books.enumerated().compactMap { index, book in
      guard known[book.id] != book.allFiles.count else { return nil }
      let twins = (groups.first { $0.contains(index) } ?? []).filter { $0 != index }
      return snapshot.summary(of: index).merging([
        "twins": twins.map(snapshot.summary), "wasKnown": known[book.id] != nil,
      ]) { $1 }
    }
  }

  /// With an upload under the name that its owner knows.
  private static func describe(_ diagnostic: Diagnostic, hiding folder: Path) -> JSONObject {
    func shorten(_ text: String) -> String {
      [folder.resolved.string, folder.string, folder.description].reduce(text) {
        $0.replacing($1 + "/", with: "").replacing($1, with: "")
      }
    }
    func shortened(_ diagnostic: Diagnostic) -> Diagnostic {
      var shown = diagnostic
      shown.problem = shorten(diagnostic.problem)
      shown.location = diagnostic.location.flatMap { shorten($0.file).nonEmpty }.map {
        SourceLocation(file: $0)
      }
      shown.others = diagnostic.others.map(shortened)
      return shown
    }
    return shortened(diagnostic).json
  }
}
