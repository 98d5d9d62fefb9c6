import Bytes
import Caching
import Diagnostics
import Platform
import Workspace

/// Runs git, rsync or rclone, and turns its failure into a message that holds no credentials.
struct Tool {
  /// How long it may say nothing, which leaves time to type a password.
  private static let minutesOfSilence = 15

  let settings: DeploySettings
  let usesTerminal: Bool
  let progress: Progress
  private let cache: Cache
  private let credentials: Credentials

  init(_ settings: DeploySettings, usesTerminal: Bool, cache: Cache, progress: Progress) {
    (self.settings, self.usesTerminal, self.cache) = (settings, usesTerminal, cache)
    self.progress = progress
    credentials = Credentials(in: settings.address)
  }

  var shownAddress: String { credentials.hidden(in: settings.address) }

  /// What a run is for, as its failure is told.
  struct Purpose {
    /// Follows "could not".
    let action: String
    let remedy: String
  }

  var reading: Purpose {
    Purpose(
      action: "read \(shownAddress)",
      remedy: settings.folder != nil
        ? "check the path and its permissions"
        : "check the address, and that \(settings.tool) can log in there"
          + (usesTerminal ? "" : " without asking for a password"))
  }

  var writing: Purpose {
    Purpose(
      action: "write to \(shownAddress)",
      remedy: "check the path, your right to write there and the free space, then deploy again")
  }

  /// - Parameter isHarmless: Whether a status and its message mean only that there is no output.
  @discardableResult
  func run(
    _ arguments: [String], to purpose: Purpose, environment: [String: String?] = [:],
    input: [UInt8]? = nil, isHarmless: (Int32, String) -> Bool = { _, _ in false },
    onLine: @escaping (String) -> Void = { _ in }
  ) throws(Diagnostic) -> [UInt8] {
    var inputFile: Path?
    if let input { inputFile = try temporaryFolder(holding: input, as: "input") / "input" }
    let name = settings.tool.rawValue
    let outcome = Subprocess.run(
      [name] + arguments, environment: environment, input: inputFile, usesTerminal: usesTerminal,
      timeLimit: .seconds(60 * Self.minutesOfSilence), outputLimit: 1 << 31, onLine: onLine)
    let cause: String
    switch outcome {
    case .finished(0, let output, _): return output
    case .finished(let status, _, let errors):
      if isHarmless(status, errors) { return [] }
      cause = complaint(in: errors).map { "it said \"\($0)\"" } ?? "its status was \(status)"
    case .notInstalled:
      throw .error(
        "\(name) is not installed", at: settings.location, remedy: "install the package \(name)")
    case .timedOut: cause = "nothing happened for \(Self.minutesOfSilence) minutes"
    case .outputTooLarge: cause = "it listed more than 2 GB"
    case .interrupted: cause = "it was stopped"
    }
    throw .error(
      "\(name) could not \(purpose.action): \(cause)", at: settings.location, remedy: purpose.remedy
    )
  }

  /// The next deploy removes it.
  func temporaryFolder() throws(Diagnostic) -> Path {
    let folder = try diagnosing(cache.temporaryPath())
    try diagnosing(folder.makeFolder())
    return folder
  }

  func temporaryFolder(holding bytes: [UInt8], as name: String) throws(Diagnostic) -> Path {
    let folder = try temporaryFolder()
    try diagnosing((folder / name).create(with: bytes))
    return folder
  }

  /// The last lines that are neither progress nor advice.
  private func complaint(in errors: String) -> String? {
    let noise = [
      " INFO  :", " NOTICE:", "hint:", "% (", " objects: ", "Delta compression", "Total ",
    ]
    let lines = credentials.hidden(in: errors).split(whereSeparator: \.isNewline)
      .filter { line in !noise.contains { line.contains($0) } }
      // rclone starts each line with the date and the time.
      .map { String($0.dropFirst($0.first?.isNumber == true ? 20 : 0)).trimmed }
    let shown = lines.filter { !$0.isEmpty }.suffix(settings.tool == .rclone ? 1 : 5)
    return shown.joined(separator: " ").prefix(bytes: 800).nonEmpty
  }
}
