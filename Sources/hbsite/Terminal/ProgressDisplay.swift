import Synchronization

/// Shows progress as one changing line on a terminal. A log gets a few plain lines, of slow jobs only.
final class ProgressDisplay: Sendable {
  private let isTerminal = Stream.error.isTerminal
  /// For each job, when it began and when it was last shown. Several may be under way at once.
  private let last = Mutex<
    [String: (start: ContinuousClock.Instant, shown: ContinuousClock.Instant)]
  >([:])

  /// - Parameter total: 0 for a wait, which is reported only once.
  func show(_ activity: String, done: Int, total: Int) {
    last.withLock { last in
      let interval: Duration = isTerminal ? .milliseconds(80) : .seconds(5)
      let known = last[activity]
      let isDue =
        known.map { $0.shown.duration(to: .now) >= interval } ?? (isTerminal || total == 0)
      let start = known?.start ?? .now
      if isDue || known == nil { last[activity] = (start, .now) }
      guard isDue else { return }
      guard total > 0 else { return put(activity) }
      let filled = 20 * min(done, total) / total
      let bar = String(repeating: "#", count: filled) + String(repeating: ".", count: 20 - filled)
      let count = isTerminal ? " [\(bar)] \(done)/\(total)" : ": \(done) of \(total)"
      put(
        activity + count + Self.timeLeft(after: start.duration(to: .now), done: done, total: total))
    }
  }

  /// Empty until a job has run long enough to tell.
  private static func timeLeft(after elapsed: Duration, done: Int, total: Int) -> String {
    guard elapsed >= .seconds(2), (1..<max(total, 1)).contains(done) else { return "" }
    let seconds = Int(elapsed / .seconds(1) * Double(total - done) / Double(done)) + 1
    let minutes = (seconds + 30) / 60
    let time =
      seconds < 90
      ? "\(seconds) s" : minutes < 90 ? "\(minutes) min" : "\(minutes / 60) h \(minutes % 60) min"
    return ", about \(time) left"
  }

  /// Makes way for other output.
  func clear() {
    last.withLock { last in
      if isTerminal, !last.isEmpty { put("") }
      last = [:]
    }
  }

  private func put(_ line: String) {
    if isTerminal { Stream.error.replaceLine(with: line) } else { Stream.error.print(line) }
  }
}
