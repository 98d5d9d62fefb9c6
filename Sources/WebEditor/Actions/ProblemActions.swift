import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Rendering
import Site
import Workspace

/// What `hbsite check` finds.
enum ProblemActions {
  static let all = [Action(slow: "problems", run: problems)]

  private static let limit = 500

  private static func problems(_ call: Call) throws -> JSONObject {
    let build = Build(call.state.options, progress: call.state.progress)
    // A failure is in the log.
    _ = try? build.check(probingLinks: false)
    let found = build.log.all.reversed()
    let snapshot = call.withLibrary { $0.lastSnapshot }
    let locator = snapshot.map(BookLocator.init)
    let problems = found.prefix(limit).map { diagnostic in
      let book = locator?.book(of: diagnostic).flatMap { snapshot?.summary(of: $0) }
      return diagnostic.json.merging(["book": book]) { $1 }
    }
    return ["total": found.count, "problems": problems]
  }
}

/// Finds the book that a message is about.
private struct BookLocator {
  private var byFile: [String: Int] = [:]
  /// For a file of many books, the line on which each begins.
  private var starts: [String: [(line: Int, book: Int?)]] = [:]
  private var byQuotedName: [Substring: Int] = [:]

  init(_ snapshot: LibrarySnapshot) {
    for (index, book) in snapshot.books.enumerated() {
      let note = snapshot.model.content.noteFiles[book.id]?.path
      for path in book.localFiles + [note].compactMap(\.self) { byFile[path.description] = index }
      let location = book.record.location
      if let line = location.line { starts[location.file, default: []].append((line, index)) }
      for name in [book.record.title, book.id.text] { byQuotedName[name[...]] = index }
    }
    let edits = snapshot.site.edits
    let entries = (try? YAMLParser.parse(edits.read(), file: ""))?.members ?? []
    starts[edits.description] = entries.map {
      (Int($0.keyPosition.line), byQuotedName[$0.key[...]])
    }
  }

  func book(of diagnostic: Diagnostic) -> Int? {
    if let location = diagnostic.location {
      if let index = byFile[location.file] { return index }
      if let line = location.line, let entries = starts[location.file] {
        return entries.filter { $0.line <= line }.max { $0.line < $1.line }?.book
      }
    }
    let parts = diagnostic.problem.split(separator: "\"", omittingEmptySubsequences: false)
    return stride(from: 1, to: parts.count, by: 2).compactMap { byQuotedName[parts[$0]] }.first
  }
}
