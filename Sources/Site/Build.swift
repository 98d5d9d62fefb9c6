import Diagnostics
import Output
import Platform
import Rendering
import Workspace

/// One run over a site folder: to publish it, or only to check it.
///
/// Each step takes what the step before it returned.
/// A run prints nothing. What goes wrong is in `log`, and a failed run leaves the old site whole.
package struct Build {
  package let steps = StepRunner()
  let options: BuildOptions
  let progress: Progress

  package init(_ options: BuildOptions, progress: Progress = .silent) {
    self.options = options
    self.progress = progress
  }

  package var log: DiagnosticLog { steps.log }

  package var hasFailed: Bool {
    log.hasErrors || (options.isStrict && log.count(of: .warning) > 0)
  }

  func publish(_ site: SiteFolder, services: Services) throws(BuildFailure) -> (
    BuildSummary, SiteModel
  ) {
    // Examined on another thread while the input is read.
    let output = OutputState.Loader(site.output, services: services)
    let (model, withheld) = try makeModel(of: site, services: services)
    if hasFailed { throw BuildFailure() }
    // Counts the books that came and went, and holds the loss against `max_removed`.
    let ids = try steps.run { try PublishedIDs(of: model, options, cache: services.cache) }
    let plan = try steps.run("plan") { try OutputPlan(for: model, workers: options.workers) }
    let staged = try steps.run("render") { try plan.stage(over: output.wait(), services: services) }
    if let check = HostCheck(for: model) {
      steps.time("host") {
        check.report(on: staged.measureFiles(workers: options.workers), to: log)
      }
      if hasFailed { throw BuildFailure() }
    }
    let changes = try steps.run("commit") { try staged.commit { steps.outputProgress = $0 } }
    try steps.run { try ids.save(for: site, in: services.cache) }
    return (
      BuildSummary(of: model, withheld: withheld, changes: changes, turnover: ids.turnover), model
    )
  }

  /// The steps that lead from the input to all that rendering may read.
  func makeModel(of site: SiteFolder, services: Services) throws(BuildFailure) -> (
    model: SiteModel, withheld: WithheldBooks
  ) {
    // Even a build that fails should not have to hash its files again.
    defer { services.saveCache() }
    // These three stop together, so that one run shows the errors of catalogs and templates alike.
    let content = steps.time("read") { SiteContent(reading: site, services: services) }
    let (published, withheld) = steps.time("access") {
      AccessPolicy(options, for: content, services: services).apply()
    }
    let library = try steps.run("model") { LibraryModel(of: published, options, log: log) }
    return (try steps.run("assets") { AssetGatherer(services).complete(library) }, withheld)
  }
}
