import Diagnostics
import Output
import Platform
import Rendering
import Theme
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

  func openToPublish() throws(BuildFailure) -> SiteFolder {
    do {
      return try steps.run { try SiteFolder(opening: options, log: log) }
    } catch {
      try steps.run {
        try SiteEncryption.removeClearFiles(options, log: log, progress: progress) {
          steps.outputProgress = .partlyUpdated
        }
      }
      throw error
    }
  }

  /// - Parameter onModel: Is given the model before the output is touched; nil if it is to be encrypted.
  func publish(_ site: SiteFolder, services: Services, onModel: (SiteModel?) -> Void)
    throws(BuildFailure) -> (
      BuildSummary, SiteModel
    )
  {
    let encryption = try steps.run {
      try SiteEncryption(for: site, options, services: services) {
        steps.outputProgress = .partlyUpdated
      }
    }
    // Examined on another thread while the input is read, unless a page is waiting for the model.
    let early = services.session == nil ? OutputState.Loader(site.output, services: services) : nil
    let content = read(site, services: services)
    let (model, withheld, policy) = try makeModel(of: content, services: services)
    if hasFailed { throw BuildFailure() }
    onModel(encryption == nil ? model : nil)
    let output = early ?? OutputState.Loader(site.output, services: services)
    try steps.run { try policy.saveRegister() }
    // Counts the books that came and went, and holds the loss against `max_removed`.
    let ids = try steps.run { try PublishedIDs(of: model, options, cache: services.cache) }
    let plan = try steps.run("plan") { try OutputPlan(for: model, workers: options.workers) }
    let staged = try steps.run("render") {
      try encryption?.stage(plan, over: output.wait()) {
        try self.plan($0, of: content, services: services)
      } ?? plan.stage(over: output.wait(), services: services)
    }
    if let check = HostCheck(for: model) {
      steps.time("host") {
        check.report(on: staged.measureFiles(workers: options.workers), to: log)
      }
    }
    if hasFailed { throw BuildFailure() }
    let changes = try steps.run("commit") { try staged.commit { steps.outputProgress = $0 } }
    try steps.run { try ids.save(for: site, in: services.cache) }
    let summary = BuildSummary(
      of: model, withheld: withheld, changes: changes, turnover: ids.turnover,
      editions: encryption?.editions)
    return (summary, model)
  }

  /// Its errors end the run only after the model is made, so that one run shows the errors of
  /// catalogs and templates alike.
  func read(_ site: SiteFolder, services: Services) -> SiteContent {
    // Reading begins on one thread, which leaves another for this.
    let scripts = BackgroundTask(workers: options.workers) { ScriptLinker.prepare() }
    defer { scripts.wait() }
    return steps.time("read") { SiteContent(reading: site, services: services) }
  }

  /// The steps that lead from the input to all that rendering may read.
  ///
  /// - Parameter audiences: Nil for those that the options name.
  func makeModel(of content: SiteContent, for audiences: [String]? = nil, services: Services)
    throws(BuildFailure) -> (model: SiteModel, withheld: WithheldBooks, policy: AccessPolicy)
  {
    var options = options
    options.audiences = audiences ?? options.audiences
    // Even a build that fails should not have to hash its files again.
    defer { services.saveCache() }
    let policy = AccessPolicy(options, for: content, services: services)
    let (published, withheld) = steps.time("access", policy.apply)
    let library = try steps.run("model") {
      LibraryModel(of: published, options, services: services)
    }
    return (try steps.run("assets") { AssetGatherer(services).complete(library) }, withheld, policy)
  }

  func plan(_ edition: Edition, of content: SiteContent, services: Services) throws -> OutputPlan {
    let model = try makeModel(of: content, for: edition.audiences, services: services).model
    return try OutputPlan(for: model, workers: options.workers)
  }
}
