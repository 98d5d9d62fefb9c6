import Synchronization

/// Collects a run's diagnostics from any thread.
package final class DiagnosticLog: Sendable {
  private let entries = Mutex<Set<Diagnostic>>([])

  package init() {}

  package func report(_ diagnostic: Diagnostic) {
    entries.withLock { _ = $0.insert(diagnostic) }
  }

  package func report(contentsOf other: DiagnosticLog) {
    let reported = other.entries.withLock { $0 }
    if !reported.isEmpty { entries.withLock { $0.formUnion(reported) } }
  }

  /// Reports a few diagnostics of one kind each on its own, and many as one with a count.
  package func report(alike diagnostics: [Diagnostic]) {
    Self.folding(diagnostics).forEach(report)
  }

  package func notice(_ problem: String, at location: SourceLocation?, remedy: String) {
    report(.notice(problem, at: location, remedy: remedy))
  }

  package func warn(_ problem: String, at location: SourceLocation?, remedy: String) {
    report(.warning(problem, at: location, remedy: remedy))
  }

  package func fail(_ problem: String, at location: SourceLocation?, remedy: String) {
    report(.error(problem, at: location, remedy: remedy))
  }

  package func count(of severity: Diagnostic.Severity) -> Int {
    severity == .warning
      ? all.count { $0.severity == .warning }
      : entries.withLock { $0.count { $0.severity == severity } }
  }

  package var hasErrors: Bool { count(of: .error) > 0 }

  /// Each distinct diagnostic by file and position: notices first, and errors last, where they will be seen.
  ///
  /// Many files with the same warning, as when a disk has gone, have one between them.
  package var all: [Diagnostic] {
    let kinds = Dictionary(grouping: entries.withLock { $0 }) { diagnostic in
      var kind = diagnostic
      if kind.severity == .warning, kind.location?.line == nil { kind.location = nil }
      return kind
    }
    return kinds.values.flatMap(Self.folding).sorted { $0.order < $1.order }
  }

  private static func folding(_ alike: [Diagnostic]) -> [Diagnostic] {
    guard alike.count > 10 else { return alike }
    let sorted = alike.sorted { $0.order < $1.order }
    return [sorted[0].standing(for: sorted.dropFirst(), count: alike.count - 1)]
  }
}

extension Diagnostic {
  fileprivate var order: (Int, String, Int, Int, String, String) {
    (
      severity == .error ? 2 : severity == .warning ? 1 : 0, location?.file ?? "",
      location?.line ?? 0, location?.column ?? 0,
      problem, remedy
    )
  }
}
