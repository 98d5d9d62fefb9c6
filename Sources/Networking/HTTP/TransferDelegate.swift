import Catalog
import Formats

/// One URL to visit, and what to do with its answer. Redirects and retries are not its concern.
protocol TransferDelegate: AnyObject {
  var target: RemoteFile { get }
  /// The longest that all its requests together may take.
  var timeLimit: Duration { get }
  /// Called before every attempt and every redirect.
  func request() -> Request
  /// Called with each answer that is not a redirect. Returns whether the body is wanted.
  func accept(_ head: ResponseHead) throws(FetchFailure) -> Bool
  func receive(_ piece: [UInt8]) throws(FetchFailure)
  /// Called when an attempt has failed. Returns whether it got far enough not to count.
  func interrupt() -> Bool
  /// Called once, last.
  func finish(_ outcome: Result<TransferResult, FetchFailure>)
}

/// For a delegate that keeps no part of a body.
extension TransferDelegate {
  func interrupt() -> Bool { false }
}

struct Request {
  var isHead = false
  var headers: [String] = []
  /// Whether libcurl undoes the `Content-Encoding`.
  var decodesContent = false
}

/// Where a transfer ended.
struct TransferResult: Sendable {
  let head: ResponseHead
  let url: HTTPURL
  /// Where the unbroken run of permanent redirects from the first URL led, if there was any.
  let permanentURL: HTTPURL?
  let isFromPublicHost: Bool

  var redactedURL: String { WebAddress.redacted(url.withoutCredentials) }
}
