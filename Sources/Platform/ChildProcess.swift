import Bytes
import Synchronization

/// A program that `Subprocess` has started, and the pipes from it.
final class ChildProcess {
  enum Stream: Int32, CaseIterable {
    case output = 1
    case errors = 2
  }

  /// What `kill` takes: the process, or the group that it leads.
  private let signalTarget: pid_t
  private let id: pid_t
  /// Those that have not ended yet.
  private var pipes: [(stream: Stream, descriptor: Int32)]

  /// Held until a pipe is marked close-on-exec, or another thread's child could keep it open.
  private static let starting = Mutex(())

  init(_ command: [String], environment: [String: String?], input: Path?, usesTerminal: Bool)
    throws(FileError)
  {
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
      var attributes: posix_spawnattr_t?
      let newSession = POSIX_SPAWN_SETSID
    #else
      var actions = posix_spawn_file_actions_t()
      var attributes = posix_spawnattr_t()
      let newSession: Int32 = 0x80  // POSIX_SPAWN_SETSID, which glibc does not show to Swift
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = command.map { strdup($0) } + [nil]
    let program = command[0].utf8CString.map(\.self)
    let variables = Self.variables(changedBy: environment).map { strdup($0) } + [nil]
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for text in arguments + variables { free(text) }
    }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    let flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (usesTerminal ? 0 : newSession)
    posix_spawnattr_setflags(&attributes, Int16(flags))
    posix_spawn_file_actions_addopen(
      &actions, STDIN_FILENO, input?.string ?? "/dev/null", O_RDONLY, 0)

    var process: pid_t = 0
    var opened: [(stream: Stream, descriptor: Int32)] = []
    let code = Self.starting.withLock { _ -> Int32 in
      var childEnds: [Int32] = []
      defer { for end in childEnds { close(end) } }
      for stream in Stream.allCases {
        var ends: [Int32] = [0, 0]
        guard pipe(&ends) == 0 else { return errno }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        opened.append((stream, ends[0]))
        childEnds.append(ends[1])
        posix_spawn_file_actions_adddup2(&actions, ends[1], stream.rawValue)
      }
      return RunningPrograms.whileKillingWaits {
        let code = posix_spawnp(&process, program, &actions, &attributes, arguments, variables)
        if code == 0 { RunningPrograms.replace(0, with: usesTerminal ? process : -process) }
        return code
      }
    }
    guard code == 0 else {
      for end in opened { close(end.descriptor) }
      throw FileError("run", Path(command[0]), code: code)
    }
    id = process
    signalTarget = usesTerminal ? process : -process
    pipes = opened
  }

  deinit {
    for end in pipes { close(end.descriptor) }
  }

  /// What it has written, which may be nothing yet; nil once there can be no more.
  func read(until deadline: SuspendingClock.Instant) -> [(Stream, [UInt8])]? {
    guard !pipes.isEmpty else { return nil }
    // A daemon that it started, as ssh may, can keep a pipe open long after.
    let hadEnded = hasEnded
    let milliseconds = hadEnded ? 0 : (deadline - SuspendingClock.now) / .milliseconds(1)
    var requests = pipes.map { pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0) }
    let ready = poll(&requests, nfds_t(pipes.count), Int32(min(max(milliseconds + 1, 0), 1000)))
    guard ready > 0 else { return ready == 0 && hadEnded ? nil : [] }
    var pieces: [(Stream, [UInt8])] = []
    for index in requests.indices.reversed() where requests[index].revents != 0 {
      var piece = [UInt8](repeating: 0, count: 1 << 16)
      let count = piece.withUnsafeMutableBytes { readDescriptor(requests[index].fd, $0) }
      if count > 0 {
        piece.removeLast(piece.count - count)
        pieces.append((pipes[index].stream, piece))
      } else if count == 0 || errno != EINTR {
        close(pipes.remove(at: index).descriptor)
      }
    }
    return pieces
  }

  func stop() { kill(signalTarget, SIGKILL) }

  /// Its exit status, or nil if a signal ended it.
  func wait() -> Int32? {
    // The number may be given to another process once this one has been waited for.
    RunningPrograms.replace(signalTarget, with: 0)
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    return status & 0x7F == 0 ? status >> 8 & 0xFF : nil
  }

  private var hasEnded: Bool {
    var info = siginfo_t()
    return waitid(P_PID, id_t(id), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_signo != 0
  }

  private static func variables(changedBy changes: [String: String?]) -> [String] {
    var variables = changes.compactMap { name, value in value.map { "\(name)=\($0)" } }
    var entry = environ
    while let text = entry.pointee.map({ String(cString: $0) }) {
      if !changes.keys.contains(String(text.prefix { $0 != "=" })) { variables.append(text) }
      entry += 1
    }
    return variables
  }
}

private func readDescriptor(_ descriptor: Int32, _ buffer: UnsafeMutableRawBufferPointer) -> Int {
  read(descriptor, buffer.baseAddress, buffer.count)
}
