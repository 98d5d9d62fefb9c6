import Bytes

/// Runs other programs, so that what goes wrong in them cannot bring a build down.
package enum Subprocess {
  package enum Outcome: Equatable {
    /// `errors` is the end of what it wrote to standard error.
    case finished(status: Int32, output: [UInt8], errors: String)
    case notInstalled
    case timedOut
    case outputTooLarge
    /// It could not be started, or a signal ended it.
    case interrupted
  }

  /// Ends every program that is running, and lets no other start. This is safe to call in a signal
  /// handler.
  package static func killAll() { RunningPrograms.killAll() }

  /// Runs a program from the search path, and gathers what it writes.
  ///
  /// - Parameters:
  ///   - environment: Changes to this process's variables. Nil removes one.
  ///   - input: The file that is its standard input.
  ///   - usesTerminal: Whether it may ask for a password there. Otherwise it gets a session of its
  ///     own, and whatever it has started is stopped along with it.
  ///   - onLine: Hears each line of both streams as it comes. A program that reports its progress is
  ///     not stuck, so each line starts `timeLimit` again.
  package static func run(
    _ command: [String], environment: [String: String?] = [:], input: Path? = nil,
    usesTerminal: Bool = false, timeLimit: Duration, outputLimit: Int,
    onLine: ((String) -> Void)? = nil
  ) -> Outcome {
    let outcome: Outcome
    do {
      let child = try ChildProcess(
        command, environment: environment, input: input, usesTerminal: usesTerminal)
      outcome = finish(child, timeLimit: timeLimit, outputLimit: outputLimit, onLine: onLine)
    } catch {
      outcome = error.isMissing ? .notInstalled : .interrupted
    }
    if outcome == .notInstalled || outcome == .interrupted || outcome == .timedOut {
      InputRecorder.noteUnrepeatable()
    }
    return outcome
  }

  private static let errorLimit = 1 << 14

  private static func finish(
    _ child: ChildProcess, timeLimit: Duration, outputLimit: Int, onLine: ((String) -> Void)?
  ) -> Outcome {
    var (output, errors): ([UInt8], [UInt8]) = ([], [])
    var lines: [ChildProcess.Stream: LineBuffer] = [:]
    var deadline = SuspendingClock.now + timeLimit
    var failure: Outcome?
    while failure == nil, let pieces = child.read(until: deadline) {
      for (stream, piece) in pieces {
        if stream == .output {
          output += piece
        } else {
          errors = (errors + piece).suffix(errorLimit)
        }
        guard let onLine else { continue }
        for line in lines[stream, default: LineBuffer()].lines(endedBy: piece) {
          onLine(line)
          deadline = .now + timeLimit
        }
      }
      if SuspendingClock.now >= deadline { failure = .timedOut }
      if output.count > outputLimit { failure = .outputTooLarge }
    }
    if failure != nil { child.stop() }
    guard let status = child.wait(), failure == nil else { return failure ?? .interrupted }
    return .finished(status: status, output: output, errors: String(utf8: errors))
  }
}

/// Cuts a stream into lines. A progress meter ends each of its own with a carriage return.
private struct LineBuffer {
  private var rest: [UInt8] = []

  mutating func lines(endedBy piece: [UInt8]) -> [String] {
    let parts = (rest + piece).split(omittingEmptySubsequences: false) { $0 == 0x0A || $0 == 0x0D }
    rest = Array(parts.last?.prefix(1 << 16) ?? [])
    return parts.dropLast().filter { !$0.isEmpty }.map { String(utf8: $0) }
  }
}
