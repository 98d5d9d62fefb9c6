import Diagnostics
import Editing
import Platform
import Preview
import Rendering
import Site
import Workspace

/// Returns only if it cannot start.
func runServe(_ arguments: Arguments) throws -> ExitStatus {
  try arguments.expectOperands(0...0)
  var options = try arguments.buildOptions()
  let port = try arguments.number(.port, in: 0...65_535) ?? 8000
  let reporter = Reporter(arguments)

  // The builds report what is wrong with the settings, in the browser too.
  let site = SiteFolder(options, log: DiagnosticLog())
  try site.validate()
  // The server keeps to one folder, whatever the settings come to say.
  options.output = site.output
  options.alwaysReadsInput = true
  let server = try PreviewServer(
    folder: site.output, host: arguments.all(.host).last ?? "127.0.0.1", port: port,
    reloadScript: previewScript)

  let session = BuildSession(options, progress: reporter.progress)
  var isFirstBuild = true
  while true {
    let (build, summary) = session.update { model in
      server.buildStartedWriting { model.page(at: Route($0)) }
    }
    reporter.finish(build, summary: summary)
    let failures = build.log.all.filter {
      $0.severity == .error || (options.isStrict && $0.severity == .warning)
    }
    server.buildFinished(errors: failures.map(\.description))
    if isFirstBuild { server.announce(site.output, isBrief: arguments.has(.quiet)) }
    isFirstBuild = false
    ChangeWatcher(of: session.inputs).waitForChange()
  }
}
