import Diagnostics
import Formats
import Mustache

extension ThemeFiles.File {
  /// As a template that names only constants. What is wrong with it is an error in the log.
  func rendered(under schema: Schema, escaping: Template.Escaping, log: DiagnosticLog) -> [UInt8] {
    var compiler = Compiler(schema: schema, partials: [:])
    let template = compiler.compile(source, escaping: escaping)
    for error in compiler.errors { log.report(Diagnostic(error)) }
    var renderer = Renderer(markdown: CommonMark.html)
    do {
      try renderer.render(template, with: .absent)
    } catch {
      log.report(Diagnostic(error))
    }
    return renderer.output
  }
}
