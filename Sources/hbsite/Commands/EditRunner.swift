import Catalog
import Diagnostics
import Editing
import Platform
import Workspace

/// - Parameter change: Gives the lines that say what it did.
func edit(_ arguments: Arguments, _ change: (LibraryEditor) throws -> [String]) throws -> ExitStatus
{
  let reporter = Reporter(arguments)
  let log = DiagnosticLog()
  var lines: [String] = []
  do {
    let editor = try LibraryEditor(arguments.buildOptions(), log: log, progress: reporter.progress)
    lines = try editor.map(change) ?? []
  } catch let error as Diagnostic {
    log.report(error)
  }
  reporter.show(log)
  if !lines.isEmpty, !log.hasErrors { reporter.say(lines.joined(separator: "\n")) }
  return log.hasErrors ? .failed : .done
}

extension Arguments {
  func today() throws(UsageError) -> CalendarDate? {
    CalendarDate(unixTime: try buildOptions().sourceDate ?? time(nil))
  }
}
