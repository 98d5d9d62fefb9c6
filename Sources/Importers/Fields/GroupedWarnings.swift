import Diagnostics

/// Gathers warnings by kind, so that a fault in every row is told once and not ten thousand times.
struct GroupedWarnings: Sendable {
  /// Up to this many warnings of a kind are each told with their own position.
  private static let listedLimit = 10

  private var kinds: [String: (listed: [Diagnostic], count: Int)] = [:]

  mutating func add(_ kind: String, _ warning: @autoclosure () -> Diagnostic) {
    if kinds[kind, default: ([], 0)].count <= Diagnostic.keptLimit {
      kinds[kind, default: ([], 0)].listed.append(warning())
    }
    kinds[kind]?.count += 1
  }

  /// Adds the warnings about a later part of the same source.
  mutating func append(_ later: GroupedWarnings) {
    kinds.merge(later.kinds) {
      (Array(($0.listed + $1.listed).prefix(Diagnostic.keptLimit + 1)), $0.count + $1.count)
    }
  }

  func report(to log: DiagnosticLog) {
    for (listed, count) in kinds.values {
      if count > Self.listedLimit, let first = listed.first {
        log.report(first.standing(for: listed.dropFirst(), count: count - 1))
      } else {
        for warning in listed { log.report(warning) }
      }
    }
  }
}
