import Diagnostics
import Output
import Theme

/// The end of a run that has failed. Its log says why.
package struct BuildFailure: Error {}

/// Runs and times the steps of a run, and is the one way in which a run fails.
///
/// A step throws what it cannot go on from, and logs any other error, so that one run shows them
/// all. Either way the run ends before it writes anything more.
package final class StepRunner {
  package let log = DiagnosticLog()
  package private(set) var timings: [(step: String, time: Duration)] = []
  /// What a run that fails has done to the site.
  package internal(set) var outputProgress = OutputProgress.untouched
  private var last = ContinuousClock.now

  package var totalTime: Duration { timings.reduce(.zero) { $0 + $1.time } }

  /// - Parameter name: What `--timings` calls it. Without one, it counts towards the next step.
  @discardableResult
  func run<Result>(_ name: String? = nil, _ step: () throws -> Result) throws(BuildFailure)
    -> Result
  {
    defer { if let name { finish(name) } }
    do {
      let result = try step()
      if !log.hasErrors { return result }
    } catch is BuildFailure {
      // A step within this one has said why.
    } catch {
      log.report(Diagnostic(thrown: error))
    }
    throw BuildFailure()
  }

  /// Runs a step whose errors end the run only after the next one.
  func time<Result>(_ name: String, _ step: () -> Result) -> Result {
    defer { finish(name) }
    return step()
  }

  private func finish(_ name: String) {
    timings.append((name, .now - exchange(&last, with: .now)))
  }
}
