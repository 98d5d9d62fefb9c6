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
  if case let line?? = summary, !log.hasErrors { reporter.say(line) }
  return log.hasErrors ? .failed : .done
}
