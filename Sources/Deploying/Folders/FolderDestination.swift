import Bytes
import Diagnostics
import Platform
import Workspace

/// A destination that is changed one file at a time, while visitors read it.
protocol FolderDestination: Destination {
  var tool: Tool { get }

  func send(_ paths: [String], from folder: Path, onSent: @escaping () -> Void) throws(Diagnostic)
  /// Replaces the record in one step.
  func send(_ record: DeployRecord) throws(Diagnostic)
  func delete(files: [String]) throws(Diagnostic)
  /// Never one that holds a file.
  func delete(folders: Set<String>) throws(Diagnostic)
}

extension FolderDestination {
  var name: String { tool.shownAddress }

  /// The address, ready for a path to follow.
  var root: String {
    let address = tool.settings.address
    return address.hasSuffix("/") || address.hasSuffix(":") ? address : address + "/"
  }

  /// Patterns for what `list` needs, so that no one else's folders are searched.
  func patterns(for folders: Set<String>) -> [String] {
    ["/*"]
      + folders.sorted().map { name in
        "/" + name.map { "*?[]{}\\".contains($0) ? "\\\($0)" : String($0) }.joined() + "/**"
      }
  }

  func check(_ plan: DeployPlan) -> Bool { false }

  func carryOut(_ plan: DeployPlan) throws(Diagnostic) {
    let (total, progress) = (plan.sent.count, tool.progress)
    if total > 0 { try send(plan.interimRecord) }
    let emptiedLast = plan.emptiedFolders.intersection(plan.deletedLast.flatMap(\.folders))
    try delete(plan.deletedFirst, emptying: plan.emptiedFolders.subtracting(emptiedLast))
    var done = 0
    for batch in plan.batches {
      try send(batch, from: plan.site.folder) {
        done += 1
        progress.report("Sending files", done: min(done, total), of: total)
      }
    }
    try delete(plan.deletedLast, emptying: emptiedLast)
    try send(plan.record)
  }

  private func delete(_ files: [String], emptying folders: Set<String>) throws(Diagnostic) {
    if !files.isEmpty {
      tool.progress.report("Deleting \(files.count.counting("file"))", done: 0, of: 0)
      try delete(files: files)
    }
    try delete(folders: folders)
  }
}
