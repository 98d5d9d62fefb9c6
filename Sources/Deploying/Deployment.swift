import Bytes
import Caching
import Diagnostics
import Importers
import Output
import Platform
import Site
import Workspace

/// What a deploy did at its destination, or would do.
package struct DeploySummary: Sendable {
  /// Without credentials.
  package let destination: String
  /// In the order in which they go.
  package let sent: [String]
  package let sentBytes: Int
  package let deleted: [String]
  package let unchanged: Int
  /// Whether the site's earlier versions are taken out of a branch's history.
  package let dropsHistory: Bool
}

/// Sends a site to its host.
///
/// It remembers nothing: what it may replace or delete is in a `DeployRecord` at the destination.
package struct Deployment: Sendable {
  /// For the build that `send` follows.
  package let options: BuildOptions
  private let site: SiteFolder
  private let settings: DeploySettings
  private let progress: Progress
  private let usesTerminal: Bool

  /// Refuses a destination that cannot be right before a build is spent on it.
  ///
  /// - Parameter usesTerminal: Whether git and ssh may ask for a password there.
  package init(of site: SiteFolder, _ options: BuildOptions, usesTerminal: Bool, progress: Progress)
    throws(Diagnostic)
  {
    guard let settings = site.settings.deploy else {
      throw .error(
        "no destination is set", at: SourceLocation(site.settingsFile),
        remedy:
          "add a line such as \"deploy: {git: URL, branch: gh-pages}\"; docs/reference/output.md has the others"
      )
    }
    if let folder = settings.folder?.resolved {
      let own = [site.content, site.templates, site.cache, site.output]
      let inputs = own + site.catalogs.compactMap(\.path)
      guard !inputs.contains(where: { folder.isInside($0.resolved) }),
        settings.tool == .git || folder != site.root.resolved
      else {
        throw .error(
          "this destination is one of the site's own folders", at: settings.location,
          remedy: "name a folder outside the site")
      }
    }
    var options = options
    options.audiences = []
    // Only a build that has run can tell whether the output is still its own.
    options.alwaysReadsInput = true
    (self.options, self.site, self.settings) = (options, site, settings)
    (self.usesTerminal, self.progress) = (usesTerminal, progress)
  }

  package func send(after build: BuildSummary, isDryRun: Bool, log: DiagnosticLog)
    throws(Diagnostic) -> DeploySummary
  {
    // A cache of its own, whose lock keeps deploys apart.
    let folder = site.cache / "deploy"
    let cache = try diagnosing(Cache(folder: folder, onWait: progress.reportWaiting))
    let lock = try OutputState.lock(site.output, onWait: progress.reportWaiting)
    let built = try BuiltSite(of: site, after: build, cache: cache, workers: options.workers)
    built.reportUnsentFiles(to: log)

    let tool = Tool(settings, usesTerminal: usesTerminal, cache: cache, progress: progress)
    let destination: any Destination =
      switch settings.tool {
      case .git:
        try GitBranch(GitRepository(at: folder / "git", tool: tool, token: GitToken(for: site)))
      case .rsync: RsyncFolder(tool: tool)
      case .rclone: RcloneFolder(tool: tool)
      }
    let found = try DestinationState(of: destination, for: built, location: settings.location)
    let plan = try DeployPlan(sending: built, over: found)
    let dropsHistory = try destination.check(plan)
    if !isDryRun, plan.hasChanges || dropsHistory { try destination.carryOut(plan) }
    _ = consume lock
    return DeploySummary(
      destination: destination.name, sent: plan.sent,
      sentBytes: plan.sent.reduce(0) { $0 + (built.files[$1]?.size ?? 0) },
      deleted: plan.deletedFirst + plan.deletedLast, unchanged: built.files.count - plan.sent.count,
      dropsHistory: dropsHistory)
  }
}
