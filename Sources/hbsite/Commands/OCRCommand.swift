import Bytes
import Diagnostics
import Editing

func runOCR(_ arguments: Arguments) throws -> ExitStatus {
  let options = try arguments.buildOptions()
  let (reporter, log) = (Reporter(arguments), DiagnosticLog())
  let summary = log.catching { () throws(Diagnostic) in
    try OCRRun.read(
      arguments.operands, languages: arguments.all(.language), options, log: log,
      progress: reporter.progress)
  }
  reporter.show(log)
  if let read = summary ?? nil, !log.hasErrors {
    reporter.say(
      read.pages == 0
        ? "No scanned pages are left to read"
        : "Read \(read.pages.counting("page")) of \(read.files.counting("file")) into Content/text; the next build makes them searchable"
    )
  }
  return log.hasErrors ? .failed : .done
}
