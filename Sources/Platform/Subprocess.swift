import Bytes
import Synchronization

/// Runs other programs, so that what goes wrong in them cannot bring a build down.
package enum Subprocess {
  package enum Outcome: Equatable {
    case finished(status: Int32, output: [UInt8])
    case notInstalled
    case timedOut
    case outputTooLarge
    /// It could not be started, or a signal ended it.
    case interrupted
  }

  /// Kills every program that is running, and lets no other start. This is safe to call in a signal
  /// handler.
  package static func killAll() {
    isStopping.store(true, ordering: .sequentiallyConsistent)
    // A program runs before its number is known.
    while isSpawning.load(ordering: .sequentiallyConsistent) { sched_yield() }
    guard hasStartedAny.load(ordering: .acquiring) else { return }
    for slot in slots {
      let process = slot.process.load(ordering: .relaxed)
      if process > 0 { kill(process, SIGKILL) }
    }
  }

  /// Runs a program from the search path with no input, and gathers its standard output.
  package static func run(_ command: [String], timeLimit: Duration, outputLimit: Int) -> Outcome {
    let outcome = runOnce(command, timeLimit: timeLimit, outputLimit: outputLimit)
    if outcome == .notInstalled || outcome == .interrupted || outcome == .timedOut {
      InputRecorder.noteUnrepeatable()
    }
    return outcome
  }

  private static func runOnce(_ command: [String], timeLimit: Duration, outputLimit: Int) -> Outcome
  {
    let process: pid_t
    let output: Int32
    switch start(command) {
    case .success(let started): (process, output) = started
    case .failure(let error): return error.isMissing ? .notInstalled : .interrupted
    }
    defer { close(output) }
    var bytes: [UInt8] = []
    let failure = read(output, into: &bytes, timeLimit: timeLimit, outputLimit: outputLimit)
    if failure != nil { kill(process, SIGKILL) }
    // The number may be given to another process once this one has been waited for.
    replaceSlot(process, with: 0)
    var status: Int32 = 0
    while waitpid(process, &status, 0) < 0, errno == EINTR {}
    return failure
      ?? (status & 0x7F == 0 ? .finished(status: status >> 8 & 0xFF, output: bytes) : .interrupted)
  }

  private final class Slot: Sendable {
    let process = Atomic<pid_t>(0)
  }

  private static let slots = (0..<256).map { _ in Slot() }
  /// Keeps a signal handler from being the one that allocates `slots`.
  private static let hasStartedAny = Atomic(false)
  private static let isStopping = Atomic(false)
  private static let isSpawning = Atomic(false)
  /// Held until a pipe is marked close-on-exec, or another thread's child could keep it open.
  private static let starting = Mutex(())

  private static func start(_ command: [String]) -> Result<(pid_t, Int32), FileError> {
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
      var attributes: posix_spawnattr_t?
    #else
      var actions = posix_spawn_file_actions_t()
      var attributes = posix_spawnattr_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = command.map { strdup($0) } + [nil]
    let program = command[0].utf8CString.map(\.self)
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for argument in arguments { free(argument) }
    }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    return starting.withLock { _ in
      var ends: [Int32] = [0, 0]
      guard pipe(&ends) == 0 else { return .failure(FileError("run", Path(command[0]))) }
      defer { close(ends[1]) }
      for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO)
      posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
      posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
      var process: pid_t = 0
      let code = whileKillingWaits {
        let code = posix_spawnp(&process, program, &actions, &attributes, arguments, environ)
        if code == 0 { replaceSlot(0, with: process) }
        return code
      }
      if code == 0 { return .success((process, ends[0])) }
      close(ends[0])
      return .failure(FileError("run", Path(command[0]), code: code))
    }
  }

  /// `spawn` must not allocate: the thread that waits in `killAll` may hold the allocator's lock.
  private static func whileKillingWaits(_ spawn: () -> Int32) -> Int32 {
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

  private static func replaceSlot(_ old: pid_t, with new: pid_t) {
    _ = slots.first {
      $0.process.compareExchange(expected: old, desired: new, ordering: .relaxed).exchanged
    }
  }

  /// Reads to the end, or gives the reason for stopping early.
  private static func read(
    _ output: Int32, into bytes: inout [UInt8], timeLimit: Duration, outputLimit: Int
  ) -> Outcome? {
    let deadline = SuspendingClock.now + timeLimit
    var piece = [UInt8](repeating: 0, count: 1 << 16)
    while bytes.count <= outputLimit {
      let milliseconds = (deadline - SuspendingClock.now) / .milliseconds(1)
      guard milliseconds > 0 else { return .timedOut }
      var request = pollfd(fd: output, events: Int16(POLLIN), revents: 0)
      guard poll(&request, 1, Int32(min(milliseconds + 1, 60_000))) > 0 else { continue }
      let count = piece.withUnsafeMutableBytes { readDescriptor(output, $0) }
      if count == 0 { return nil }
      if count < 0, errno != EINTR { return .interrupted }
      bytes += piece.prefix(max(count, 0))
    }
    return .outputTooLarge
  }
}

private func readDescriptor(_ descriptor: Int32, _ buffer: UnsafeMutableRawBufferPointer) -> Int {
  read(descriptor, buffer.baseAddress, buffer.count)
}
