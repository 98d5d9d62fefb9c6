import Caching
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

  package func publish() throws(BuildFailure) -> BuildSummary {
    let trace = options.mayReplay ? AccessTrace() : nil
    let site = try steps.run { try SiteFolder(opening: options, log: log) }
    let services = try steps.run { try Services(for: site, options, log: log, progress: progress) }
    // If no file that the last build read or wrote has changed, its result is repeated.
    let receipt = BuildReceipt(for: site, options, services: services)
    if trace != nil, let unchanged = steps.time("compare", receipt.replay) { return unchanged }

    // Examined on another thread while the input is read.
    let output = OutputState.Loader(site.output, services: services)
    let (model, withheld) = try makeModel(of: site, services: services)
    if hasFailed { throw BuildFailure() }
    let inputDiagnostics = log.all.filter {
      $0.location?.file.hasSuffix(OutputManifest.name) != true
    }
    // Counts the books that came and went, and holds the loss against `max_removed`.
    let ids = try steps.run { try PublishedIDs(of: model, options, cache: services.cache) }
    let plan = try steps.run("plan") { try OutputPlan(for: model, workers: options.workers) }
    let staged = try steps.run("render") { try plan.stage(over: output.wait(), services: services) }
    let excesses = try checkHostLimits(of: staged, model: model)
    let changes = try steps.run("commit") { try staged.commit { steps.outputProgress = $0 } }

    var summary = BuildSummary(of: model, withheld: withheld, changes: changes)
    summary.turnover = ids.turnover
    // What the next build compares itself with, saved only once the new site is in place.
    try steps.run("cache") {
      try ids.save(for: site, in: services.cache)
      if options.prunesCache {
        summary.pruned = try services.pruneCache(after: ids.turnover, keeping: receipt)
      }
      if let trace {
        try receipt.save(summary, trace: trace, diagnostics: inputDiagnostics + excesses)
      }
    }
    return summary
  }

  /// Logs and returns a warning for each limit of the `host` that the rendered site exceeds.
  /// Under `--strict` they end the run while the old site is whole.
  private func checkHostLimits(of staged: StagedOutput, model: SiteModel) throws(BuildFailure)
    -> [Diagnostic]
  {
    guard let check = HostCheck(for: model) else { return [] }
    let warnings = steps.time("host") {
      check.warnings(about: staged.measureFiles(workers: options.workers))
    }
    for warning in warnings { log.report(warning) }
    if options.isStrict, !warnings.isEmpty { throw BuildFailure() }
    return warnings
  }

  /// The steps that lead from the input to all that rendering may read.
  func makeModel(of site: SiteFolder, services: Services) throws(BuildFailure) -> (
    model: SiteModel, withheld: WithheldBooks
  ) {
    // Even a build that fails should not have to hash its files again.
    defer { services.saveCache() }
    // These three stop together, so that one run shows the errors of catalogs and templates alike.
    let content = steps.time("read") { SiteContent(reading: site, services: services) }
    let policy = AccessPolicy(options, for: content, log: log)
    let withheld = policy.withheld(from: content, log: log)
    let published = steps.time("access") { policy.apply(to: content, log: log) }
    let library = try steps.run("model") { LibraryModel(of: published, options, log: log) }
    return (try steps.run("assets") { AssetGatherer(services).complete(library) }, withheld)
  }
}
