import Bytes
import Diagnostics
import Output
import Platform
import Site
import Workspace

/// Says what a command is doing and how it went.
struct Reporter {
  private let isQuiet: Bool
  private let showsTimings: Bool
  /// Whether standard output is kept for JSON.
  private let isForScript: Bool
  private let display = ProgressDisplay()

  init(_ arguments: Arguments) {
    isForScript = arguments.has(.json)
    isQuiet = arguments.has(.quiet) || isForScript
    showsTimings = arguments.has(.timings)
  }

  var progress: Progress { isQuiet ? .silent : Progress(observer: display.show) }

  func say(_ line: String) {
    display.clear()
    if !isQuiet { Stream.output.print(line) }
  }

  func show(_ log: DiagnosticLog) {
    display.clear()
    let diagnostics = log.all.filter { !isQuiet || $0.severity != .notice }
    Stream.error.send(diagnostics.map { "\($0)\n" }.joined())
    if Environment["GITHUB_ACTIONS"] == "true" {
      (isForScript ? Stream.error : .output).send(diagnostics.map { $0.annotation + "\n" }.joined())
    }
  }

  /// Shows a build's diagnostics and its one-line summary.
  func finish(_ build: Build, summary: BuildSummary?) {
    show(build.log)
    showTimings(of: build)
    guard let summary else {
      return say("Failed with \(build.log.tally); \(build.steps.outputProgress.outcome)")
    }
    let changes = summary.changes
    let pruned = summary.pruned.map {
      "; pruned \($0.files.counting("cache file"))\($0.files > 0 ? " (\($0.bytes.asFileSize))" : "")"
    }
    say(
      "Built \(summary.tally) into \(summary.output) in \(build.steps.totalTime.asSeconds): "
        + "\(changes.written.counting("file")) written, \(changes.unchanged) unchanged, \(changes.removed) removed"
        + "\(summary.turnover?.clause ?? "")\(summary.accessClause)\(pruned ?? ""); \(build.log.tally)"
    )
  }

  func showTimings(of build: Build) {
    guard showsTimings else { return }
    for (phase, time) in build.steps.timings + [("total", build.steps.totalTime)] {
      let tenths = Int(time / .microseconds(100))
      let figure = "\(tenths / 10).\(tenths % 10) ms"
      Stream.error.print(
        String(repeating: " ", count: max(0, 12 - figure.count)) + "\(figure)  \(phase)")
    }
  }
}

extension Duration {
  fileprivate var asSeconds: String {
    let hundredths = Int((self / .milliseconds(10)).rounded())
    return "\(hundredths / 100).\(String(100 + hundredths % 100).dropFirst()) s"
  }
}

extension Diagnostic {
  /// As a GitHub Actions workflow command, which marks the line in a pull request.
  fileprivate var annotation: String {
    func escaped(_ text: String) -> String { text.singleLine.replacing("%", with: "%25") }
    var properties: [String] = []
    if let location {
      properties.append(
        "file=" + escaped(location.file).replacing(":", with: "%3A").replacing(",", with: "%2C"))
      if let line = location.line { properties.append("line=\(line),col=\(location.column ?? 1)") }
    }
    let command = ([severity.rawValue] + properties.prefix(1)).joined(separator: " ")
    return
      "::\(([command] + properties.dropFirst()).joined(separator: ","))::\(escaped("\(problem); \(remedy)"))"
  }
}
