import Diagnostics
import Editing
import Networking
import Platform
import Preview
import Site
import Workspace

/// Returns only if it cannot start.
func runServe(_ arguments: Arguments) throws -> ExitStatus {
  try arguments.expectOperands(0...0)
  var options = try arguments.buildOptions()
  let port = try arguments.number(.port, in: 0...65_535) ?? 8000
  let reporter = Reporter(arguments)

  // The builds report what is wrong with the settings, in the browser too.
  func currentSite() -> SiteFolder { SiteFolder(options, log: DiagnosticLog()) }
  let site = currentSite()
  try site.validate()
  // The server keeps to one folder, whatever the settings come to say.
  options.output = site.output
  options.alwaysReadsInput = true
  let server = try PreviewServer(
    folder: site.output, host: arguments.all(.host).last ?? "127.0.0.1", port: port,
    reloadScript: previewScript)

  var isFirstBuild = true
  // Files that a catalog or a style sheet names outside the folders that are watched anyway.
  var otherFiles: [Path] = []
  while true {
    // Made before the build, so that an edit during the build is not missed.
    let inputs = currentSite().inputs
    func makeWatcher() -> ChangeWatcher {
      ChangeWatcher(paths: inputs + otherFiles, ignoring: [site.output, site.cache])
    }
    var watcher = makeWatcher()
    let build = Build(options, progress: reporter.progress)
    let summary = try? build.publish()
    let watched = inputs.map(\.resolved)
    if let named = summary?.localFiles.filter({ !watched.contains(where: $0.isInside) }).sorted(),
      named != otherFiles
    {
      otherFiles = named
      watcher = makeWatcher()
    }
    reporter.finish(build, summary: summary)
    let failures = build.log.all.filter {
      $0.severity == .error || (options.isStrict && $0.severity == .warning)
    }
    server.buildFinished(errors: failures.map(\.description))
    if isFirstBuild {
      Stream.output.print("Serving \(site.output) at \(server.url) (Ctrl-C stops)")
    }
    isFirstBuild = false
    if options.network == .refresh { options.network = .normal }
    watcher.waitForChange()
  }
}
