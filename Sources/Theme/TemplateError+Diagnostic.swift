import Diagnostics
import Mustache
import Platform

extension Diagnostic {
  package init(_ error: TemplateError, severity: Severity = .error) {
    let location = SourceLocation(file: error.file, line: error.line, column: error.column)
    self = .error(error.problem, at: location, remedy: error.remedy)
    self.severity = severity
  }

  package init(thrown error: any Error) {
    self =
      switch error {
      case let diagnostic as Diagnostic: diagnostic
      case let error as FileError: Diagnostic(error)
      case let error as TemplateError: Diagnostic(error)
      default: .bug("\(error)")
      }
  }

  /// For what no input can cause.
  package static func bug(_ problem: String) -> Diagnostic {
    .error(problem, at: nil, remedy: "report this as a bug in hbsite")
  }
}
