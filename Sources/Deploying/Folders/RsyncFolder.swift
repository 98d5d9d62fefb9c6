import Bytes
import Diagnostics
import Platform

/// A folder that rsync reaches. Both ends need rsync 3.1.
struct RsyncFolder: FolderDestination {
  let tool: Tool

  func list(folders: Set<String>) throws(Diagnostic) -> [String: Entry] {
    let filters = patterns(for: folders).map { "--include=" + $0 } + ["--exclude=*"]
    let listing = try tool.run(
      ["--list-only", "--recursive", "--8-bit-output", "--no-motd"] + filters + ["--", root],
      to: tool.reading,
      isHarmless: { $0 == 23 && $1.contains("change_dir") && $1.contains("(2)") })
    var entries: [String: Entry] = [:]
    // Each line has the mode, the size, the date and the time, and after one space the path.
    for line in listing.completeLines {
      let fields = line.utf8.split(separator: 0x20, maxSplits: 4)
      guard fields.count == 5, let size = Int(String(utf8: fields[1].filter(\.isASCIIDigit))) else {
        continue
      }
      let path = String(utf8: line.utf8[fields[3].endIndex...].dropFirst())
      entries[path] =
        line.hasPrefix("-") ? .file(size: size) : line.hasPrefix("d") ? .folder : .other
    }
    return entries
  }

  func read(_ name: String) throws(Diagnostic) -> [UInt8] {
    let copy = try tool.temporaryFolder() / name
    try tool.run(["--compress", "--", root + name, copy.string], to: tool.reading)
    return try diagnosing(copy.read())
  }

  func send(_ paths: [String], from folder: Path, onSent: @escaping () -> Void) throws(Diagnostic) {
    // A web server must be able to read the files, whatever the owner's umask is.
    let options = [
      "--ignore-times", "--compress", "--chmod=D755,F644", "--progress", "--out-format=sent %n",
    ]
    try transfer(paths, from: folder, options) {
      if $0.hasPrefix("sent "), !$0.hasSuffix("/") { onSent() }
    }
  }

  func send(_ record: DeployRecord) throws(Diagnostic) {
    let folder = try tool.temporaryFolder(holding: record.bytes, as: DeployRecord.name)
    try send([DeployRecord.name], from: folder) {}
  }

  func delete(files: [String]) throws(Diagnostic) {
    // rsync deletes what the source lacks, provided that the source has its folder.
    let source = try tool.temporaryFolder()
    for folder in Set(files.compactMap(\.folders.last)) {
      try diagnosing((source / folder).makeFolder())
    }
    try transfer(files, from: source, ["--delete-missing-args", "--verbose"]) { _ in }
  }

  func delete(folders: Set<String>) throws(Diagnostic) {
    for level in Dictionary(grouping: folders, by: \.folders.count).sorted(by: { $0.key > $1.key })
    {
      try delete(files: level.value)
    }
  }

  private func transfer(
    _ paths: [String], from folder: Path, _ options: [String], onLine: @escaping (String) -> Void
  ) throws(Diagnostic) {
    // Without the dot, a name that starts with `#` would be a comment.
    try tool.run(
      options + ["--from0", "--files-from=-", "--", folder.string + "/", root], to: tool.writing,
      input: paths.flatMap { "./\($0)\0".utf8 }, onLine: onLine)
  }
}
