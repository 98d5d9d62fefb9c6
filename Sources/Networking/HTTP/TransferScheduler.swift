import Platform

/// Runs many transfers at once, within each host's limit, until all have finished.
struct TransferScheduler {
  private let policy: NetworkPolicy
  private let session: CurlSession
  private let socketLimit = TransferScheduler.affordableSockets()
  private var hosts: [HTTPURL.Origin: HostQueue] = [:]
  /// The hosts that have transfers waiting.
  private var queue: [HostQueue] = []
  private var finished = 0

  /// Requests that are under way share the bandwidth, so there are few of them. One that has gone
  /// unanswered for a short time stops counting, so that dead hosts are waited for all at once.
  private static let activeLimit = 64
  private static let gracePeriod = Duration.milliseconds(250)

  /// - Parameter onProgress: Told how many transfers have finished.
  static func run(
    _ delegates: [any TransferDelegate], policy: NetworkPolicy, onProgress: (Int) -> Void = { _ in }
  ) {
    guard !delegates.isEmpty else { return }
    InputRecorder.noteUnrepeatable()
    guard let session = CurlSession() else {
      for delegate in delegates { delegate.finish(.failure(.unusable("libcurl cannot start"))) }
      return
    }
    var scheduler = TransferScheduler(policy: policy, session: session)
    for delegate in delegates { scheduler.begin(delegate) }
    onProgress(scheduler.finished)
    while case let before = scheduler.finished, before < delegates.count {
      scheduler.step()
      if scheduler.finished > before { onProgress(scheduler.finished) }
    }
  }

  private init(policy: NetworkPolicy, session: CurlSession) {
    self.policy = policy
    self.session = session
  }

  private mutating func begin(_ delegate: any TransferDelegate) {
    if let transfer = Transfer(delegate) { return enqueue(transfer) }
    finish(delegate, .failure(.unusable("not a valid http or https URL")))
  }

  private mutating func step() {
    startWaitingTransfers()
    for (attempt, failure) in session.advance() { conclude(attempt, failure) }
    let now = ContinuousClock.now
    for attempt in session.cancel(where: { $0.isOverdue(at: now) }) { conclude(attempt, .timedOut) }
    for attempt in session.cancel(where: { $0.host.fatalFailure != nil && $0.head == nil }) {
      conclude(attempt, attempt.host.fatalFailure)
    }
    for host in queue {
      guard let fatalFailure = host.fatalFailure else { continue }
      for transfer in host.takeAllWaiting() { finish(transfer.delegate, .failure(fatalFailure)) }
    }
    queue.removeAll(where: \.isIdle)
  }

  private mutating func startWaitingTransfers() {
    let now = ContinuousClock.now
    var room = min(
      socketLimit - session.count { _ in true },
      Self.activeLimit - session.count { $0.head != nil || now < $0.started + Self.gracePeriod })
    for host in queue where room > 0 {
      while room > 0, let transfer = host.next(at: now) {
        room -= 1
        let attempt = TransferAttempt(transfer, at: host, policy: policy)
        if !session.start(attempt) { conclude(attempt, .unusable("libcurl cannot start")) }
      }
    }
    queue.removeAll(where: \.isIdle)
  }

  private mutating func conclude(_ attempt: TransferAttempt, _ transferFailure: FetchFailure?) {
    let transfer = attempt.transfer
    transfer.remainingTime -= .now - attempt.started
    let outcome: Result<TransferResult, FetchFailure>?
    switch attempt.outcome(after: transferFailure) {
    case .success(let head):
      attempt.host.release(attempt, failure: nil)
      outcome = transfer.proceed(
        after: head, fromPublicHost: attempt.isFromPublicHost, policy: policy)
    case .failure(let failure):
      attempt.host.release(attempt, failure: failure)
      outcome = transfer.proceed(after: failure, policy: policy)
    }
    if let outcome { finish(transfer.delegate, outcome) } else { enqueue(transfer) }
  }

  private mutating func enqueue(_ transfer: Transfer) {
    let host = hosts[transfer.url.origin] ?? HostQueue(transfer.url.origin, policy: policy)
    hosts[transfer.url.origin] = host
    if host.isIdle { queue.append(host) }
    host.enqueue(transfer)
  }

  private mutating func finish(
    _ delegate: any TransferDelegate, _ outcome: Result<TransferResult, FetchFailure>
  ) {
    delegate.finish(outcome)
    finished += 1
  }

  /// Raises the limit on open files as far as is useful. A transfer may hold four of them.
  private static func affordableSockets() -> Int {
    #if canImport(Darwin)
      let resource = RLIMIT_NOFILE
    #else
      let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
    #endif
    var limit = rlimit()
    getrlimit(resource, &limit)
    limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, 4400))
    setrlimit(resource, &limit)
    return max(4, (Int(min(limit.rlim_cur, 4400)) - 128) / 4)
  }
}
