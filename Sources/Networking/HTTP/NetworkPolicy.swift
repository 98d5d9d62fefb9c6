/// Time-outs, retries and limits for requests. docs/reference/network.md states these values.
package struct NetworkPolicy: Sendable {
  /// From the start of a request to the end of the answer's headers.
  package var answerTimeout: Duration = .seconds(10)
  /// The longest that a kilobyte of the body may take.
  package var stallTimeout: Duration = .seconds(20)
  /// The slowest average pace of a body, which may fall behind it by `stallTimeout`.
  package var timePerKilobyte: Duration = .seconds(1)
  package var coverTimeLimit: Duration = .seconds(120)
  package var catalogTimeLimit: Duration = .seconds(30 * 60)
  package var bookFileTimeLimit: Duration = .seconds(6 * 3600)
  package var attempts = 3
  /// Doubles after each failure.
  package var firstRetryDelay: Duration = .milliseconds(500)
  /// A host that asks for a longer pause is left alone for the rest of the run.
  package var longestRetryAfter: Duration = .seconds(30)
  package var redirects = 10
  package var requestsPerHost = 6
  /// How long a URL that has timed out is left alone.
  package var timeoutMemory: Duration = .seconds(3600)
  var proxies = Proxies()
  /// The address rule. Tests replace it to make one loopback address stand for the internet.
  var isPublic: @Sendable (IPAddress) -> Bool = { $0.isPublic }

  package init() {}
}
