import Caching
import Diagnostics
import Networking
import Output
import Platform
import Rendering
import Workspace

/// The builds of one site by one process: `build` uses a session once, and `serve` keeps one.
///
/// It holds what the last build read and what was derived from that. So it can tell that `Build`
/// need not run at all, or spare it the steps that no changed file reaches.
package final class BuildSession {
  private var options: BuildOptions
  private let progress: Progress
  private var recorder = InputRecorder()
  /// The cache and the output, once the settings have said where they are.
  private var written: [Path] = []
  private var cache: SessionCache?
  /// Nil if the last build failed, or a receipt stood in for it.
  package private(set) var model: SiteModel?

  package init(_ options: BuildOptions, progress: Progress = .silent) {
    self.options = options
    self.progress = progress
  }

  /// What the last build read, whether or not it succeeded. It needs `alwaysReadsInput`.
  package var inputs: InputFiles {
    recorder.files(ignoring: written, writing: written, workers: options.workers)
  }

  /// Brings the output up to date. There is no summary if that fails, and the build's log says why.
  ///
  /// - Parameter onModel: Is given the new site before any of it is written.
  package func update(onModel: (SiteModel) -> Void = { _ in }) -> (
    build: Build, summary: BuildSummary?
  ) {
    defer { if options.alwaysReadsInput { Allocator.releaseFreePages() } }
    // Freeing the old books would hold up the new ones.
    var earlier = model.take()
    defer { _ = earlier.take() }
    let build = Build(options, progress: progress)
    var hasModel = false
    recorder = InputRecorder()
    let summary = recorder.record {
      try? run(build) {
        hasModel = true
        $0.map(onModel)
      }
    }
    // What is kept may name files that have since been deleted from `.hbsite`.
    if summary == nil, hasModel, cache.take() != nil, earlier != nil { return update() }
    // What has been downloaded again is fresh for the rest of the session.
    if options.network == .refresh { options.network = .normal }
    return (build, summary)
  }

  private func run(_ build: Build, onModel: (SiteModel?) -> Void) throws(BuildFailure)
    -> BuildSummary
  {
    let (steps, log) = (build.steps, build.log)
    let site = try build.openToPublish()
    written = site.writtenFolders
    var services = try steps.run { try Services(for: site, options, log: log, progress: progress) }
    if options.alwaysReadsInput {
      let fresh = SessionCache(for: site)
      if cache?.hasSameSettings(as: fresh) != true { cache = fresh }
      services.session = cache
    }
    let receipt = BuildReceipt(for: site, options, services: services)
    if options.mayReplay, let unchanged = steps.time("compare", receipt.replay) { return unchanged }

    var summary: BuildSummary
    (summary, model) = try build.publish(site, services: services, onModel: onModel)
    try steps.run("cache") {
      if options.mayReplay { try receipt.save(summary, inputs: recorder) }
      guard options.prunesCache else { return }
      receipt.retain()
      summary.pruned = try services.cache.prune(after: summary.turnover, log: log)
    }
    return summary
  }
}
