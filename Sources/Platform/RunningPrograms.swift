import Synchronization

/// The children of this process, kept where a signal handler can read them.
enum RunningPrograms {
  private final class Slot: Sendable {
    let target = Atomic<pid_t>(0)
  }

  private static let slots = (0..<256).map { _ in Slot() }
  /// Keeps a signal handler from being the one that allocates `slots`.
  private static let hasStartedAny = Atomic(false)
  private static let isStopping = Atomic(false)
  private static let isSpawning = Atomic(false)

  static func killAll() {
    isStopping.store(true, ordering: .sequentiallyConsistent)
    // A program runs before its number is known.
    while isSpawning.load(ordering: .sequentiallyConsistent) { sched_yield() }
    guard hasStartedAny.load(ordering: .acquiring) else { return }
    for slot in slots {
      // This signal lets a program remove its locks and half-written files.
      let target = slot.target.load(ordering: .relaxed)
      if target != 0 { kill(target, SIGTERM) }
    }
  }

  /// `spawn` must not allocate: the thread that waits in `killAll` may hold the allocator's lock.
  static func whileKillingWaits(_ spawn: () -> Int32) -> Int32 {
    // The handler must run on another thread, or it would wait for itself.
    var (all, previous) = (sigset_t(), sigset_t())
    sigfillset(&all)
    pthread_sigmask(SIG_BLOCK, &all, &previous)
    defer { pthread_sigmask(SIG_SETMASK, &previous, nil) }
    hasStartedAny.store(!slots.isEmpty, ordering: .releasing)
    isSpawning.store(true, ordering: .sequentiallyConsistent)
    defer { isSpawning.store(false, ordering: .sequentiallyConsistent) }
    return isStopping.load(ordering: .sequentiallyConsistent) ? ECANCELED : spawn()
  }

  /// Zero stands for a free slot.
  static func replace(_ old: pid_t, with new: pid_t) {
    _ = slots.first {
      $0.target.compareExchange(expected: old, desired: new, ordering: .relaxed).exchanged
    }
  }
}
