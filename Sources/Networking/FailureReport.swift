import Catalog
import Diagnostics
import Formats
import Platform

/// Gathers failed downloads into one warning, so that a thousand dead links are one line.
struct FailureReport {
  private struct Entry {
    let url: String
    let reason: String
    let location: SourceLocation?
  }

  private let noun: String
  private let severity: Diagnostic.Severity
  private let log: DiagnosticLog
  private var entries: [Entry] = []
  private var seen: Set<String> = []
  private var keptCopies = 0

  private static let groupsShown = 5

  init(noun: String, severity: Diagnostic.Severity = .warning, log: DiagnosticLog) {
    self.noun = noun
    self.severity = severity
    self.log = log
  }

  mutating func add(
    _ outcome: Downloader.Outcome, of file: RemoteFile, at location: SourceLocation?
  ) {
    guard let failure = outcome.failure, seen.insert(file.url).inserted else { return }
    if case .cache(let error) = failure { return log.report(Diagnostic(cacheFailure: error)) }
    entries.append(Entry(url: file.url, reason: failure.description, location: location))
    if outcome.copy != nil { keptCopies += 1 }
  }

  /// - Parameter fallback: What happens to a book that has no earlier copy.
  func send(fallback: String, remedy: String) {
    guard let first = entries.first else { return }
    let consequence =
      switch keptCopies {
      case 0: fallback
      case entries.count: "the cached copy is used"
      default: "the cached copy is used for \(keptCopies), and otherwise \(fallback)"
      }
    let subject =
      entries.count == 1
      ? "the \(noun) \(WebAddress.redacted(first.url).quoted) (\(first.reason))"
      : "\(entries.count.counting(noun)) (\(summary))"
    var diagnostic = Diagnostic.warning(
      "cannot download \(subject), so \(consequence)", at: first.location, remedy: remedy)
    diagnostic.severity = severity
    log.report(diagnostic)
  }

  /// The largest groups that share a host and a reason.
  private var summary: String {
    let groups = Dictionary(grouping: entries) {
      "\(WebAddress.host(of: $0.url) ?? "no host"): \($0.reason)"
    }
    let shown = groups.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }
      .prefix(Self.groupsShown)
    let rest = entries.count - shown.reduce(0) { $0 + $1.value.count }
    return (shown.map { "\($0.value.count) from \($0.key)" } + (rest > 0 ? ["\(rest) more"] : []))
      .joined(separator: ", ")
  }
}

extension Diagnostic {
  /// An error, lest a full disk publish a site without its covers. It names no file, so that
  /// many failures make one message.
  package init(cacheFailure error: FileError) {
    self = .error(FetchFailure.cache(error).description, at: nil, remedy: error.remedy)
  }
}
