import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Networking
import Platform
import Workspace

/// The books that `hbsite add` is given as ISBNs or DOIs.
package struct IdentifiedBooks {
  private let identities: [BookQuestion]
  private let services: WebServices
  private let progress: Progress

  /// Whether an operand is meant as an ISBN or a DOI, rightly typed or not. A file of that name wins.
  package static func isIdentifier(_ typed: String) -> Bool {
    let text = typed.trimmed.lowercased()
    guard Path(typed: typed).linkStatus == nil, !WebAddress.isHTTP(text) else { return false }
    if text.hasPrefix("doi:") || DOI.parse(text) != nil { return true }
    let digits = text.trimmingPrefix("isbn").filter { !" :-‐‑–".contains($0) }
    return digits.count >= 9 && digits.allSatisfy { $0.isNumber || $0 == "x" }
  }

  /// One that is mistyped is an error in the log.
  package init(
    _ typed: [String], settings: ServiceSettings, log: DiagnosticLog, progress: Progress
  ) {
    identities = typed.compactMap { text in
      if let doi = DOI.parse(text.trimmed) { return BookQuestion(doi: doi) }
      if let isbn = ISBN.parse(text) { return BookQuestion(isbn: isbn) }
      if text.trimmed.lowercased().hasPrefix("doi:") {
        log.fail("\(text.quoted) is not a DOI", at: nil, remedy: "write it as doi:10.1000/182")
      } else {
        log.fail(
          "\(text.quoted) is neither a file nor a valid ISBN", at: nil, remedy: "check its digits")
      }
      return nil
    }
    services = WebServices(settings, progress: progress)
    self.progress = progress
  }

  /// Entries with the identifiers alone, for which nothing is asked.
  package var bareRecords: [BookRecord] { identities.map { Self.record(of: $0, facts: nil) } }

  /// Entries with a title and authors, from which the id follows. The rest is left to `enrich`,
  /// which records its source. A book that is not found is an error in the log.
  package func lookUp(log: DiagnosticLog) -> [BookRecord] {
    var records = [BookRecord?](repeating: nil, count: identities.count)
    var done = 0
    services.lookUp(identities) { answers in
      for (index, answer) in answers {
        let name = Self.record(of: identities[index], facts: nil).title
        switch answer {
        case .found(let candidate, _):
          records[index] = Self.record(of: identities[index], facts: candidate.facts)
        case .missing, .doubtful:
          log.fail(
            "no book was found for \(name)", at: nil,
            remedy: "check it, or add the book on its own with --title")
        case .failed(let service, let reason):
          log.fail(
            "\(service) did not answer for \(name) (\(reason))", at: nil,
            remedy: "try again later, or add it with --offline and run \"hbsite enrich\" then")
        }
      }
      done += answers.count
      progress.report("Looking up books", done: done, of: identities.count)
    }
    return records.compactMap(\.self)
  }

  /// Gives the added books their other facts and their covers. The books are in the catalog
  /// whatever comes of it, so a failure is only a warning.
  package func enrich(_ options: BuildOptions, log: DiagnosticLog) {
    let (reading, asking) = (DiagnosticLog(), DiagnosticLog())
    reading.catching { () throws(Diagnostic) in
      let plan = try EnrichmentPlan(
        options, scope: .identified(identities), parts: [.facts, .covers], log: reading,
        progress: progress)
      guard let plan else { return }
      _ = try Enricher(plan, services: services, refreshes: false, log: asking, progress: progress)
        .run()
    }
    // The catalogs' own warnings are for a build to give.
    for var diagnostic in reading.all.filter({ $0.severity == .error }) + asking.all {
      if diagnostic.severity == .error { diagnostic.severity = .warning }
      log.report(diagnostic)
    }
    guard reading.hasErrors else { return }
    log.warn(
      "the new books have no covers or descriptions yet", at: nil,
      remedy: "mend the site, and run \"hbsite enrich\"")
  }

  private static func record(of identity: BookQuestion, facts: BookRecord?) -> BookRecord {
    var record = BookRecord(title: "", location: SourceLocation(file: ""))
    (record.isbn, record.doi) = (identity.isbn, identity.doi)
    record.title = facts?.title ?? record.identifierAsTitle ?? ""
    (record.subtitle, record.authors) = (facts?.subtitle, facts?.authors ?? [])
    return record
  }
}
