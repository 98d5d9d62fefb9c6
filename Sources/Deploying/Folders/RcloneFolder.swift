import Bytes
import Diagnostics
import Platform

/// A folder or a bucket that rclone reaches.
struct RcloneFolder: FolderDestination {
  private static let folderNotFound: Int32 = 3
  /// A line for each file, and one now and then to show that a large one is moving.
  private static let logging = ["--log-level=INFO", "--stats=30s", "--stats-one-line"]

  let tool: Tool

  func list(folders: Set<String>) throws(Diagnostic) -> [String: Entry] {
    let filters = patterns(for: folders).map { "--include=" + $0 }
    let listing = try tool.run(
      ["lsf", "--recursive", "--format=sp", "--separator= "] + filters + ["--", root],
      to: tool.reading, isHarmless: { status, _ in status == Self.folderNotFound })
    var entries: [String: Entry] = [:]
    for line in listing.completeLines {
      let fields = line.utf8.split(separator: 0x20, maxSplits: 1).map { String(utf8: $0) }
      guard fields.count == 2, let size = Int(fields[0]) else { continue }
      let isFolder = fields[1].hasSuffix("/")
      entries[isFolder ? String(fields[1].dropLast()) : fields[1]] =
        isFolder ? .folder : .file(size: size)
    }
    return entries
  }

  func read(_ name: String) throws(Diagnostic) -> [UInt8] {
    try tool.run(["cat", "--", root + name], to: tool.reading)
  }

  func send(_ paths: [String], from folder: Path, onSent: @escaping () -> Void) throws(Diagnostic) {
    try change(paths, by: ["copy", "--ignore-times", "--no-traverse"], [folder.string, root]) {
      if $0.contains(": Copied (") { onSent() }
    }
  }

  /// Some remotes write a file in place, and half a record would disown files.
  func send(_ record: DeployRecord) throws(Diagnostic) {
    let draft = DeployRecord.name + "-draft"
    try send([draft], from: tool.temporaryFolder(holding: record.bytes, as: draft)) {}
    try tool.run(
      ["moveto", "--ignore-times", "--", root + draft, root + DeployRecord.name], to: tool.writing)
  }

  func delete(files: [String]) throws(Diagnostic) {
    try change(files, by: ["delete"], [root]) { _ in }
  }

  func delete(folders: Set<String>) throws(Diagnostic) {
    // Each takes those in it along. In a bucket, it has gone with its last file.
    for folder in folders.sorted() where !folder.folders.contains(where: folders.contains) {
      try tool.run(
        ["rmdirs"] + Self.logging + ["--", root + folder], to: tool.writing,
        isHarmless: { status, _ in status == Self.folderNotFound })
    }
  }

  private func change(
    _ paths: [String], by command: [String], _ folders: [String], onLine: @escaping (String) -> Void
  ) throws(Diagnostic) {
    try tool.run(
      command + Self.logging + ["--files-from-raw=-", "--"] + folders, to: tool.writing,
      input: paths.flatMap { ($0 + "\n").utf8 }, onLine: onLine)
  }
}
