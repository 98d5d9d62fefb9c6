import Deploying
import Diagnostics
import Platform
import Site
import Workspace

func runDeploy(_ arguments: Arguments) throws(UsageError) -> ExitStatus {
  try arguments.expectOperands(0...0)
  let options = try arguments.buildOptions()
  let (reporter, isDryRun) = (Reporter(arguments), arguments.has(.dryRun))

  let opening = DiagnosticLog()
  let deployment = opening.catching { () throws(Diagnostic) -> Deployment? in
    let site = try SiteFolder(opening: options, log: opening)
    guard !opening.hasErrors else { return nil }
    return try Deployment(
      of: site, options, usesTerminal: isatty(STDIN_FILENO) == 1, progress: reporter.progress)
  }
  // Otherwise the build repeats what there is to say of the settings.
  guard case let deployment?? = deployment else {
    reporter.show(opening)
    return .failed
  }

  let (build, built) = BuildSession(deployment.options, progress: reporter.progress).update()
  reporter.finish(build, summary: built)
  guard let built, !build.hasFailed else { return .failed }

  let log = DiagnosticLog()
  let summary = log.catching { () throws(Diagnostic) in
    try deployment.send(after: built, isDryRun: isDryRun, log: log)
  }
  reporter.show(log)
  guard let summary else { return .failed }
  if isDryRun {
    let lines = summary.sent.map { "send\t\($0)\n" } + summary.deleted.map { "delete\t\($0)\n" }
    Stream.output.send(lines.joined())
  }
  reporter.say(summary.line(isDryRun: isDryRun))
  return .done
}

extension DeploySummary {
  fileprivate func line(isDryRun: Bool) -> String {
    let files = sent.count.counting("file") + (sent.isEmpty ? "" : " (\(sentBytes.asFileSize))")
    let history = "the site's earlier versions out of its history"
    return isDryRun
      ? "Would send \(files) to \(destination), delete \(deleted.count) and leave \(unchanged) unchanged"
        + "\(dropsHistory ? ", and take \(history)" : ""); nothing was sent"
      : "Deployed to \(destination): \(files) sent, \(unchanged) unchanged, \(deleted.count) deleted"
        + (dropsHistory ? "; took \(history)" : "")
  }
}
