import Bytes
import Catalog
import Diagnostics
import Editing
import Enriching
import Importers
import Platform
import Workspace

func runAdd(_ arguments: Arguments) throws -> ExitStatus {
  let title = arguments.all(.title).last?.singleLine.nonEmpty
  let operands = arguments.operands
  if title == nil {
    try arguments.expectOperands(1...Int.max)
  } else if operands.count > 1 || operands.contains(where: { Path(typed: $0).isFolder }) {
    throw UsageError(
      problem: "--title is for one book", remedy: "leave it out, or add each book on its own")
  }
  guard arguments.all(.audience).allSatisfy({ !$0.singleLine.isEmpty }) else {
    throw UsageError(problem: "--audience needs a name", remedy: "write --audience NAME")
  }
  let details = BookDetails(
    title: title, authors: arguments.all(.author), tags: arguments.all(.tag),
    audiences: arguments.all(.audience), added: try arguments.today())
  let options = try arguments.buildOptions()
  let (reporter, log) = (Reporter(arguments), DiagnosticLog())
  var lines: [String] = []
  let toEnrich = log.catching { () throws(Diagnostic) -> IdentifiedBooks? in
    guard let editor = try LibraryEditor(options, log: log, progress: reporter.progress) else {
      return nil
    }
    let identified = IdentifiedBooks(
      operands.filter(IdentifiedBooks.isIdentifier), settings: editor.site.settings.services,
      log: log, progress: reporter.progress)
    let records =
      arguments.has(.offline) || title != nil ? identified.bareRecords : identified.lookUp(log: log)
    let sources = operands.filter { !IdentifiedBooks.isIdentifier($0) }.map(NewItem.source)
    let items = operands.isEmpty ? [NewItem.paperBook] : sources + records.map(NewItem.facts)
    guard let outcome = try editor.apply(.add(items, details)), let catalog = outcome.file else {
      return nil
    }
    let audiences = options.audiences.map(\.quoted).joined(separator: " and ").nonEmpty
    lines = outcome.changes.map {
      "Added \($0.book.quoted) to \(catalog)" + (audiences.map { ", only for \($0)" } ?? "")
    }
    return records.isEmpty || arguments.has(.offline) ? nil : identified
  }
  // Only now, since the editor has let go of the site's lock.
  toEnrich??.enrich(options, log: log)
  reporter.show(log)
  if !lines.isEmpty { reporter.say(lines.joined(separator: "\n")) }
  return log.hasErrors ? .failed : .done
}
