import Diagnostics
import Platform

/// Why a URL gave nothing usable. The description never quotes the URL, which may hold a password.
package enum FetchFailure: Error, Sendable, CustomStringConvertible {
  case offline
  case unreachable(String)
  case timedOut
  /// It was not asked for, because of `RecentTimeouts`.
  case timedOutRecently
  case cutShort
  case status(Int)
  case privateAddress
  case webPage
  /// Its headers show that it is not wanted, so its body was not read.
  case unwantedType
  case invalidCatalog(Diagnostic)
  case possiblyIncomplete
  /// Asking again would give the same answer.
  case unusable(String)
  case cache(FileError)

  static let incomplete = unusable("only part of the file")

  package static func tooLarge(limit: Int) -> FetchFailure {
    .unusable(
      "larger than the limit of \(limit < 1 << 20 ? "\(limit) bytes" : "\(limit >> 20) MiB")")
  }

  package var description: String {
    switch self {
    case .offline: "not in the cache, and --offline forbids requests"
    case .unreachable(let reason), .unusable(let reason): reason
    case .timedOut: "timed out"
    case .timedOutRecently: "timed out lately, and --refresh would ask again"
    case .cutShort: "the connection broke"
    case .status(let code): "HTTP status \(code)"
    case .privateAddress: "a public host may not lead to a private address"
    case .webPage: "a web page, not the file"
    case .possiblyIncomplete: "it seems to be cut short"
    case .unwantedType: "not served as a book"
    case .invalidCatalog(let error):
      "its answer was refused\(error.location?.line.map { " at line \($0)" } ?? ""): \(error.problem)"
    case .cache(let error): "the cache failed (\(error.problem))"
    }
  }

  /// Whether asking again in a moment might help.
  package var isTransient: Bool {
    switch self {
    case .unreachable, .timedOut, .cutShort: true
    case .status(let code): [408, 429, 500, 502, 503, 504].contains(code)
    case .offline, .privateAddress, .webPage, .unwantedType, .invalidCatalog, .possiblyIncomplete,
      .unusable, .cache, .timedOutRecently:
      false
    }
  }
}
