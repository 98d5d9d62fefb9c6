import Diagnostics
import Dispatch
import Platform
import Synchronization

/// Work that may take hours, and so belongs to no request: it goes on when a phone falls asleep, and
/// any page can ask how far it has come.
final class Job: Sendable {
  private struct Run {
    var number = 0
    var isRunning = false
    var isStopping = false
    var phase = ""
    var count = Count()
    /// Nil until it has succeeded.
    var result: JSONObject?
    var problems: [Diagnostic] = []
    var endTime = 0
  }

  private struct Count {
    var activity = ""
    var done = 0
    var total = 0
    let start = ContinuousClock.now
  }

  private static let problemLimit = 20

  private let run = Mutex(Run())
  private let queue = DispatchQueue(label: "job")

  var isRunning: Bool { run.withLock { $0.isRunning } }

  var isStopping: Bool { run.withLock { $0.isStopping } }

  var progress: Progress {
    Progress { [self] activity, done, total in
      run.withLock { run in
        if run.count.activity != activity { run.count = Count(activity: activity) }
        (run.count.done, run.count.total) = (done, total)
      }
    }
  }

  /// The present run, or else the last.
  var json: JSONObject {
    run.withLock { run in
      [
        "number": run.number, "isRunning": run.isRunning, "isStopping": run.isStopping,
        "phase": run.phase, "done": run.count.done, "total": run.count.total,
        "seconds": Int(run.count.start.duration(to: .now) / .seconds(1)), "result": run.result,
        "problems": run.problems.map(\.json), "endTime": run.endTime,
      ]
    }
  }

  /// - Parameters:
  ///   - phase: The key of the string that says what it does first.
  ///   - work: It has failed if it gives nothing, and then the log says why.
  func start(
    _ phase: String, _ work: @escaping @Sendable (DiagnosticLog) throws(Diagnostic) -> JSONObject?
  ) throws(Diagnostic) -> JSONObject {
    let isFree = run.withLock { run in
      guard !run.isRunning else { return false }
      run = Run(number: run.number + 1, isRunning: true, phase: phase)
      return true
    }
    guard isFree else {
      throw .error("this has been started already", at: nil, remedy: "wait until it has ended")
    }
    queue.async { [self] in
      let log = DiagnosticLog()
      let result = log.catching { () throws(Diagnostic) in try work(log) } ?? nil
      let problems = result == nil && log.hasErrors ? log.errors : Array(log.all.reversed())
      run.withLock { run in
        (run.isRunning, run.result, run.endTime) = (false, result, time(nil))
        run.problems = Array(problems.prefix(Self.problemLimit))
      }
    }
    return json
  }

  func begin(_ phase: String) {
    run.withLock { ($0.phase, $0.count) = (phase, Count()) }
  }

  /// The work ends when it next looks at `isStopping`.
  func stop() -> JSONObject {
    run.withLock { if $0.isRunning { $0.isStopping = true } }
    return json
  }
}
