import Bytes
import Diagnostics
import Platform

/// The bare repository in the cache where commits are made. No repository of the owner's is touched.
struct GitRepository {
  /// A hook that runs hbsite has set these for another repository.
  private static let inherited = [
    "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_NAMESPACE",
  ]
  /// Large books are streamed, since no delta is found for them.
  private static let configuration = [
    "core.quotePath=false", "core.ignoreCase=false", "core.bigFileThreshold=16m",
    "gc.autoDetach=false", "maintenance.autoDetach=false",
  ]

  let tool: Tool
  private let folder: Path
  private let configuration: [String]

  init(at folder: Path, tool: Tool, token: GitToken?) throws(Diagnostic) {
    (self.folder, self.tool) = (folder, tool)
    configuration = Self.configuration + (token?.configuration ?? [])
    try run(["init", "--quiet", "--bare", "--template="])
  }

  /// - Parameter activity: What to call the progress that git reports, such as `(12/40)`.
  @discardableResult
  func run(
    _ arguments: [String], to purpose: Tool.Purpose? = nil, input: [UInt8]? = nil,
    showing activity: String? = nil, onLine: @escaping () -> Void = {}
  ) throws(Diagnostic) -> [UInt8] {
    var environment = [String: String?](uniqueKeysWithValues: Self.inherited.map { ($0, nil) })
    environment["LANGUAGE"] = "en"
    if !tool.usesTerminal { environment["GIT_TERMINAL_PROMPT"] = "0" }
    let own = Tool.Purpose(action: "prepare a commit", remedy: "delete \(folder), and deploy again")
    return try tool.run(
      ["--git-dir", folder.string] + configuration.flatMap { ["-c", $0] } + arguments,
      to: purpose ?? own, environment: environment, input: input,
      onLine: { [progress = tool.progress] line in
        onLine()
        guard let activity, line.hasPrefix("Writing") || line.hasPrefix("Receiving") else { return }
        let numbers = line.split { !$0.isNumber }.compactMap { Int($0) }
        if numbers.count >= 3 { progress.report(activity, done: numbers[1], of: numbers[2]) }
      })
  }

  /// Stores files as they are, whatever attributes are configured, and gives their ids.
  func store(_ files: [Path]) throws(Diagnostic) -> [String] {
    var done = 0
    return try run(
      ["hash-object", "-w", "--no-filters", "--stdin-paths"],
      input: files.flatMap { ($0.string.quotedForGit + "\n").utf8 },
      onLine: { [progress = tool.progress] in
        done += 1
        progress.report("Preparing the commit", done: done, of: files.count)
      }
    ).completeLines
  }
}

extension String {
  var quotedForGit: String {
    let escapes: [UInt8: String] = [0x22: "\\\"", 0x5C: "\\\\", 0x0A: "\\n", 0x09: "\\t"]
    var bytes: [UInt8] = [0x22]
    for byte in utf8 {
      if let escape = escapes[byte] { bytes.append(escape) } else { bytes.append(byte) }
    }
    return String(utf8: bytes + [0x22])
  }
}
