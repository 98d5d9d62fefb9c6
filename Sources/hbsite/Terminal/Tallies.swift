import Diagnostics
import Output
import Site
import Workspace

// The parts of a run's summary line.

extension BuildSummary {
  var tally: String {
    "\(books.counting("book")), \(tags.counting("tag")) and \(authors.counting("author"))"
  }

  /// Such as `; all encrypted; 2 books withheld (2 for staff); an encrypted edition for staff`.
  var accessClause: String {
    (isPrivate ? "; all encrypted" + withheld.countClause : withheld.clause)
      + editions.map { "; an encrypted edition for \($0)" }.joined()
  }
}

extension DiagnosticLog {
  /// Such as `1 error and 2 warnings`.
  var tally: String {
    let errors = count(of: .error)
    let warnings = count(of: .warning).counting("warning")
    return errors == 0 ? warnings : "\(errors.counting("error")) and \(warnings)"
  }
}

extension BookTurnover {
  /// Such as `; 2 books added, 1 book removed`.
  var clause: String {
    let parts = [(added, "added"), (removed, "removed")].filter { $0.0 > 0 }
    return parts.isEmpty
      ? "" : "; " + parts.map { "\($0.counting("book")) \($1)" }.joined(separator: ", ")
  }
}

extension WithheldBooks {
  private static let listedAudiences = 8

  /// Such as `; for everyone; 3 books withheld (2 for staff, 1 hidden)`.
  fileprivate var clause: String {
    let readers = "; for " + (builtFor.isEmpty ? "everyone" : builtFor.joined(separator: " and "))
    return count == 0 && builtFor.isEmpty ? "" : readers + countClause
  }

  fileprivate var countClause: String {
    guard count > 0 else { return "" }
    var parts = audiences.prefix(Self.listedAudiences).map { "\($0.count) for \($0.name)" }
    if audiences.count > Self.listedAudiences {
      parts.append(
        "others for \((audiences.count - Self.listedAudiences).counting("more audience"))")
    }
    if hidden > 0 { parts.append("\(hidden) hidden") }
    if unselected > 0 { parts.append("\(unselected) not matching publish") }
    return "; \(count.counting("book")) withheld (\(parts.joined(separator: ", ")))"
  }
}

extension OutputProgress {
  /// What a failure at this point means for the site.
  var outcome: String {
    switch self {
    case .untouched: "the site was not changed"
    case .partlyUpdated: "the site may be partly updated, until a build succeeds"
    case .updated: "the site was updated before that"
    }
  }
}
