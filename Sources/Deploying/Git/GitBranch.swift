import Bytes
import Diagnostics
import Platform
import Workspace

/// A branch that takes each deploy as one commit, so that its site changes in one step.
final class GitBranch: Destination {
  /// In the cache's repository: the branch as it was found, and as it will be.
  private static let (fetched, next) = ("refs/fetched", "refs/next")
  /// Without it, GitHub Pages runs the site through Jekyll, which leaves some files out.
  private static let noJekyll = ".nojekyll"

  private let git: GitRepository
  private let settings: DeploySettings
  /// Nil if there is no such branch yet.
  private var tip: String?
  private let isDefaultBranch: Bool
  /// Set if the site's earlier versions are to go.
  private var history: FilteredHistory?

  init(_ git: GitRepository) throws(Diagnostic) {
    self.git = git
    settings = git.tool.settings
    let reference = "refs/heads/" + settings.branch
    let listed = try git.run(
      ["ls-remote", "--symref", "--", settings.address, "HEAD", reference], to: git.tool.reading
    ).completeLines
    isDefaultBranch = listed.contains("ref: \(reference)\tHEAD")
    if listed.contains(where: { $0.hasSuffix("\t" + reference) }) { tip = try fetch(depth: 1) }
  }

  var name: String { "the branch \(settings.branch) of \(git.tool.shownAddress)" }

  private var reference: String { "refs/heads/" + settings.branch }

  func list(folders: Set<String>) throws(Diagnostic) -> [String: Entry] {
    guard let tip else { return [:] }
    var entries: [String: Entry] = [:]
    // Each has the mode, the type, the id and the size, and after a tab the path.
    for line in try git.run(["ls-tree", "-r", "-t", "-l", "-z", tip]).split(separator: 0) {
      let facts = line.prefix { $0 != 0x09 }
      let size = facts.split(separator: 0x20).last.flatMap { Int(String(utf8: $0)) } ?? 0
      entries[String(utf8: line.dropFirst(facts.count + 1))] =
        line.starts(with: "100".utf8) ? .file(size: size) : line.first == 0x30 ? .folder : .other
    }
    return entries
  }

  func read(_ name: String) throws(Diagnostic) -> [UInt8] {
    try git.run(["cat-file", "blob", "\(Self.fetched):\(name)"])
  }

  func check(_ plan: DeployPlan) throws(Diagnostic) -> Bool {
    let foreign = plan.found.foreignPaths
    let isProject = isDefaultBranch && plan.found.record == nil
    if let work = foreign.filter({ $0.isSiteSource || (isProject && !$0.isBoilerplate) }).min() {
      throw .error(
        "\(name) holds other work, such as \(work.quoted), so nothing was sent",
        at: settings.location, remedy: "name a branch that is only for the published site")
    }
    guard let tip, plan.withdrawsContent else { return false }
    guard try fetch(depth: Int32.max) == tip else {
      throw .error("\(name) has just changed", at: settings.location, remedy: "deploy again")
    }
    let export = try git.run([
      "fast-export", "--no-data", "--show-original-ids", "--reencode=no", Self.fetched,
    ])
    let kept = foreign.filter { $0 != Self.noJekyll || !needsNoJekyll(plan) }
    let filtered = FilteredHistory(of: export, keeping: kept, as: Self.next)
    if filtered.tip != tip { history = filtered }
    return history != nil
  }

  func carryOut(_ plan: DeployPlan) throws(Diagnostic) {
    let parent = history.map(\.tip) ?? tip
    let paths = history == nil ? plan.sent : plan.site.files.keys.sorted()
    var stream = history?.stream ?? []
    stream.append("reset \(Self.next)\ncommit \(Self.next)\n")
    stream.append("committer hbsite <hbsite@localhost> \(time(nil)) +0000\n")
    stream.append(gitData: Array("Publish the site\n".utf8))
    if let parent { stream.append("from \(parent)\n") }
    for path in plan.deletedFirst + plan.deletedLast { stream.append("D \(path.quotedForGit)\n") }
    for (path, id) in zip(paths, try git.store(paths.map { plan.site.folder / $0 })) {
      stream.append("M 100644 \(id) \(path.quotedForGit)\n")
    }
    stream.append("M 100644 inline \(DeployRecord.name)\n")
    stream.append(gitData: plan.record.bytes)
    if needsNoJekyll(plan) {
      stream.append("M 100644 inline \(Self.noJekyll)\n")
      stream.append(gitData: [])
    }
    try git.run(["fast-import", "--quiet", "--force"], input: stream)
    // Only from a shallow repository does git leave out the files of a commit that is no ancestor.
    if history != nil { _ = try fetch(depth: 1) }

    let pushing = Tool.Purpose(
      action: "push to \(name)",
      remedy:
        "check that you may push there\(history == nil ? "" : ", by force too"), and deploy again")
    // The lease refuses the push if someone else's has come between.
    try git.run(
      [
        "push", "--progress", "--no-verify", "--no-follow-tags", "--recurse-submodules=no",
        "--force-with-lease=\(reference):\(tip ?? "")", "--", settings.address,
        "\(Self.next):\(reference)",
      ], to: pushing, showing: "Sending the commit")
  }

  private func needsNoJekyll(_ plan: DeployPlan) -> Bool {
    [nil, .file(size: 0)].contains(plan.found.entries[Self.noJekyll])
  }

  private func fetch(depth: Int32) throws(Diagnostic) -> String? {
    try git.run(
      [
        "fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--depth=\(depth)", "--",
        settings.address, "+\(reference):\(Self.fetched)",
      ], to: git.tool.reading, showing: "Fetching the branch")
    return try git.run(["rev-parse", Self.fetched]).completeLines.first
  }
}

extension String {
  fileprivate var isSiteSource: Bool {
    let path = "/" + self
    return ["/hbsite.yaml", "/hbsite.yml"].contains(where: path.hasSuffix)
      || ["/Content/catalog.", "/Content/books/"].contains { path.contains($0) }
  }

  /// What a host puts in a repository that is still empty.
  fileprivate var isBoilerplate: Bool {
    [".", "CNAME", "README", "LICENSE"].contains(where: uppercased().hasPrefix)
  }
}
