import Diagnostics
import Dispatch
import Platform
import Preview
import Rendering
import Site
import Synchronization
import Workspace

/// The site with all its books. It is built on another thread, so that a change can be shown as soon
/// as the model has it, while most of the files are still to be written.
final class OwnersView: Sendable {
  /// What a finished build has left.
  struct Outcome: Sendable {
    /// Nil if it failed.
    let model: SiteModel?
    let errors: [Diagnostic]
    let inputs: InputFiles
  }

  /// Enough for a browser to fetch and draw the changed page.
  private static let headStartMilliseconds = 200

  let folder: ServedFolder
  private let session: Mutex<BuildSession>
  private let building = DispatchGroup()
  /// Holds back the writing of files, which would take every core from the browser.
  private let headStart = Mutex(DispatchSemaphore(value: 0))
  private let earlyModel = Mutex<SiteModel?>(nil)
  private let outcome = Mutex<Outcome?>(nil)

  init(_ options: BuildOptions, output: Path, progress: Progress) {
    folder = ServedFolder(folder: output)
    session = Mutex(BuildSession(options.forOwner(.ownersView, output: output), progress: progress))
  }

  var isBuilding: Bool { building.wait(timeout: .now()) == .timedOut }

  /// The last build's, once that has ended.
  func waitForOutcome() -> Outcome? {
    headStart.withLock { _ = $0.signal() }
    building.wait()
    return outcome.withLock { $0 }
  }

  /// Starts a build, and returns once that has a model or has failed.
  func update() -> SiteModel? {
    _ = waitForOutcome()
    earlyModel.withLock { $0 = nil }
    let (isReady, isAwaited) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
    headStart.withLock { $0 = isAwaited }
    DispatchQueue.global().async(group: building) { [self] in
      session.withLock { session in
        let (build, summary) = session.update { model in
          folder.pending.begin { model.page(at: Route($0)) }
          earlyModel.withLock { $0 = model }
          isReady.signal()
          _ = isAwaited.wait(timeout: .now() + .milliseconds(Self.headStartMilliseconds))
        }
        folder.pending.end()
        let result = Outcome(
          model: summary == nil ? nil : session.model,
          errors: summary == nil ? build.log.errors : [], inputs: session.inputs)
        outcome.withLock { $0 = result }
        isReady.signal()
      }
    }
    isReady.wait()
    return earlyModel.withLock { $0 }
  }
}

extension BuildOptions {
  /// For a build that only the owner sees.
  func forOwner(_ purpose: Purpose, output: Path) -> BuildOptions {
    var options = self
    (options.purpose, options.output) = (purpose, output)
    (options.allowsRemovals, options.alwaysReadsInput) = (true, true)
    return options
  }
}
