import Bytes
import Catalog
import Diagnostics
import Platform

/// Asks a web service one question at a time, at the pace that it allows. Nothing is cached.
package final class ServiceClient {
  package struct Reply {
    package let status: Int
    /// Empty unless the status is 200.
    package let body: [UInt8]
    /// Where redirects led, if there were any.
    package let redirectedURL: String?
    fileprivate let retryAfter: Duration?
  }

  /// For messages.
  package let name: String
  package private(set) var requestCount = 0

  private let base: String
  private let interval: Duration
  private let userAgent: String
  private let progress: Progress
  private var policy = NetworkPolicy()
  private var notBefore = ContinuousClock.now
  private var hasAnswered = false
  private var latestFailures: [FetchFailure] = []
  /// Why the service was given up for the whole run, once it has been.
  private var fatalFailure: FetchFailure?

  private static let attempts = 4
  private static let failureLimit = 5
  private static let longestPause = Duration.seconds(300)

  /// - Parameter interval: The least time from one answer to the next request, retries included.
  package init(name: String, base: String, interval: Duration, contact: String?, progress: Progress)
  {
    self.name = name
    self.base = base
    self.interval = Self.localInterval(for: base) ?? interval
    self.progress = progress
    userAgent = "hbsite/1" + (contact.map { " (\($0))" } ?? "")
    // Retries are paced here. A search or a batch may take long to answer.
    policy.attempts = 1
    policy.answerTimeout *= 3
  }

  /// Nil if the service says that it has nothing.
  ///
  /// - Parameters:
  ///   - path: What follows the base URL, already encoded.
  ///   - absent: The statuses by which this service says so.
  ///   - isElsewhere: Whether a reply came from some other host, whose refusal is no failure.
  ///   - read: Refuses a reply that is not what was asked for.
  package func get<Value>(
    _ path: String, accepting mediaType: String = "application/json",
    absent: Set<Int> = [], isElsewhere: (Reply) -> Bool = { _ in false },
    read: (Reply) throws(FetchFailure) -> Value?
  ) throws(FetchFailure) -> Value? {
    if let fatalFailure { throw fatalFailure }
    if latestFailures.count == Self.failureLimit { throw latestFailures[0] }
    do throws(FetchFailure) {
      let reply = try fetch(base + path, accepting: mediaType)
      guard reply.status == 200 || absent.contains(reply.status) || isElsewhere(reply) else {
        throw .status(reply.status)
      }
      let value = reply.status == 200 ? try read(reply) : nil
      latestFailures = []
      return value
    } catch {
      latestFailures.append(error)
      throw error
    }
  }

  /// Several failures in a row end the asking, but questions of another kind may still be answered.
  package func forgetFailures() { latestFailures = [] }

  private func fetch(_ url: String, accepting mediaType: String) throws(FetchFailure) -> Reply {
    var attempt = 0
    while true {
      attempt += 1
      wait()
      let query = ServiceQuery(url, headers: ["User-Agent: \(userAgent)", "Accept: \(mediaType)"])
      TransferScheduler.run([query], policy: policy)
      requestCount += 1
      notBefore = .now + interval
      let (failure, reply): (FetchFailure, Reply?)
      switch query.result {
      case .success(let answer):
        (failure, reply, hasAnswered) = (.status(answer.status), answer, true)
        guard failure.isTransient else { return answer }
      case .failure(let error):
        (failure, reply) = (error, nil)
        // A time-out has waited long enough already.
        if case .timedOut = error { throw error }
        guard error.isTransient else { throw error }
        // Most likely there is no network, which the owner should learn at once.
        if case .unreachable = error, !hasAnswered, attempt > 1 {
          fatalFailure = error
          throw error
        }
      }
      let pause = max(reply?.retryAfter ?? interval * (1 << attempt), interval)
      notBefore = .now + pause
      guard attempt == Self.attempts || pause > Self.longestPause else { continue }
      // Callers who go on after being told to stop are blocked.
      if reply?.status == 429 || reply?.retryAfter != nil { fatalFailure = failure }
      throw failure
    }
  }

  private func wait() {
    let seconds = (notBefore - .now).components.seconds
    if seconds >= 5 { progress.report("Waiting \(seconds + 1) s for \(name)", done: 0, of: 0) }
    while case let rest = notBefore - .now, rest > .zero {
      usleep(UInt32(min(rest, .milliseconds(500)) / .microseconds(1)) + 1)
    }
  }

  /// A service on this machine, such as a copy of one's own, may be asked at any rate.
  private static func localInterval(for base: String) -> Duration? {
    guard let rate = Environment["HBSITE_LOCAL_SERVICE_RATE"].flatMap({ Int($0) }), rate > 0,
      HTTPURL(base)?.origin.isLoopback == true
    else { return nil }
    return .seconds(1) / rate
  }
}

/// One request to a service, whose answer is kept in memory.
private final class ServiceQuery: TransferDelegate {
  let target: RemoteFile
  let timeLimit = Duration.seconds(120)
  private(set) var result: Result<ServiceClient.Reply, FetchFailure> = .failure(.cutShort)
  private let headers: [String]
  private var body: [UInt8] = []

  private static let sizeLimit = 16 << 20

  init(_ url: String, headers: [String]) {
    target = RemoteFile(url: url)
    self.headers = headers
  }

  func request() -> Request { Request(headers: headers, decodesContent: true) }

  func accept(_ head: ResponseHead) -> Bool { head.status == 200 }

  func receive(_ piece: [UInt8]) throws(FetchFailure) {
    guard body.count + piece.count <= Self.sizeLimit else { throw .tooLarge(limit: Self.sizeLimit) }
    body += piece
  }

  func finish(_ outcome: Result<TransferResult, FetchFailure>) {
    result = outcome.map {
      ServiceClient.Reply(
        status: $0.head.status, body: body,
        redirectedURL: $0.url == HTTPURL(target.url) ? nil : $0.url.withoutCredentials,
        retryAfter: $0.head.retryAfter)
    }
  }
}
