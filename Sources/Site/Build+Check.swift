import Catalog
import Diagnostics
import Networking
import Output
import Platform
import Rendering
import Theme
import Workspace

extension Build {
  /// Reads and renders as a build does, keeps nothing, and looks for likely mistakes.
  package func check(probingLinks: Bool) throws(BuildFailure) -> BuildSummary {
    let site = try steps.run { try SiteFolder(opening: options, log: log) }
    let scratch = try steps.run { try Path.makeTemporaryFolder() }
    defer { log.catching { () throws(Diagnostic) in try diagnosing(scratch.removeTree()) } }
    let services = Services(checking: site, scratch: scratch, options, log: log, progress: progress)

    let editions = try steps.run { try Editions(of: site, options, log: log) }
    let content = read(site, services: services)
    let (model, withheld, _) = try makeModel(of: content, services: services)
    let plan = try steps.run("plan") { try OutputPlan(for: model, workers: options.workers) }
    let checker = ProseChecker()
    try steps.run("render") {
      plan.render(to: checker, workers: options.workers, log: log)
      for edition in editions?.forAudiences ?? [] {
        try self.plan(edition, of: content, services: services)
          .render(to: ProseChecker(), workers: options.workers, log: log)
      }
    }

    var summary = BuildSummary(of: model, withheld: withheld, editions: editions)
    try steps.run("checks") {
      model.library.reportLookalikes(to: log)
      model.theme.strings.reportUnusedKeys(in: model.theme.files, to: log)
      checker.check(model.content, log: log)
      HostCheck(for: model)?.report(on: checker.files, to: log)
      guard probingLinks else { return }
      summary.links = LinkChecker(network: options.network, log: log, progress: progress)
        .check(model.content.remoteLinks)
    }
    return summary
  }
}
