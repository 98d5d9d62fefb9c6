import Dispatch
import Synchronization

/// Work that runs on another thread, to use what the main one leaves idle.
package final class BackgroundTask<Output: Sendable> {
  private final class Box: Sendable {
    let output = Mutex<Output?>(nil)
  }

  private let work: @Sendable () -> Output
  private let group = DispatchGroup()
  private let box = Box()

  /// With one worker, the work waits until its result is asked for.
  package init(workers: Workers, _ work: @escaping @Sendable () -> Output) {
    self.work = work
    guard workers.count > 1 else { return }
    DispatchQueue.global().async(group: group) { [box, recorder = InputRecorder.current.get()] in
      InputRecorder.current.withValue(recorder) { box.output.withLock { $0 = work() } }
    }
  }

  /// What the result holds, such as a lock, is let go before the task's owner goes on.
  deinit {
    group.wait()
    box.output.withLock { $0 = nil }
  }

  package func wait() -> Output {
    group.wait()
    return box.output.withLock { $0 } ?? work()
  }
}
