import Catalog
import Diagnostics
import Networking
import Workspace

/// One run of `hbsite enrich`. Each step takes up what the store shows to be still open, so a run
/// that was killed goes on where it stopped.
package final class Enricher {
  typealias Subject = EnrichmentPlan.Subject

  let plan: EnrichmentPlan
  let services: WebServices
  /// Whether to ask again what has been answered.
  let refreshes: Bool
  let log: DiagnosticLog
  let progress: Progress
  var summary = EnrichmentSummary()
  /// For each service, how many questions it left open, and why the first was.
  private var failures: [String: (count: Int, reason: FetchFailure)] = [:]

  var store: EnrichedStore { plan.store }

  package init(
    _ plan: EnrichmentPlan, services: WebServices, refreshes: Bool,
    log: DiagnosticLog, progress: Progress
  ) {
    self.plan = plan
    self.services = services
    self.refreshes = refreshes
    self.log = log
    self.progress = progress
  }

  /// What a service leaves unanswered is an error in the log, and is asked again in the next run.
  package func run() throws(Diagnostic) -> EnrichmentSummary {
    try lookUpBooks()
    try fetchCovers()
    try findArchivedCopies()
    reportUnmatchedBooks()
    for (service, (count, reason)) in failures {
      log.fail(
        "\(service) left \(count.counting("question")) unanswered (\(reason))", at: nil,
        remedy: "run \"hbsite enrich\" again later, and it will ask only for what is missing")
    }
    summary.withheld = plan.withheldCount
    summary.requests = services.requestCount
    return summary
  }

  /// What `run` would ask first, without asking.
  package var questions: [(id: BookID, question: String)] {
    func questions(_ subjects: [Subject], _ text: (Subject) -> String) -> [(BookID, String)] {
      subjects.map { ($0.book.id, text($0)) }
    }
    return questions(subjectsToLookUp) {
      "look up " + $0.identity.keys.joined(separator: ", else ")
    }
      + questions(subjectsAwaitingCover) { _ in "fetch the cover" }
      + linksToCheck.map { ($0.subject.book.id, "check " + $0.link.url) }
  }

  func noteFailure(_ reason: FetchFailure, of service: String) {
    failures[service, default: (0, reason)].count += 1
  }

  /// Asks a service about each item, saving along the way. The order is random, or else a few items
  /// that always fail would come first in every later run, and make it give up.
  func ask<Item, Value>(
    _ client: ServiceClient, about items: [Item], activity: String,
    question: (Item) throws(FetchFailure) -> Value, keep: (Item, Value) throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    client.forgetFailures()
    for (done, item) in items.shuffled().enumerated() {
      progress.report(activity, done: done, of: items.count)
      switch Result(catching: { () throws(FetchFailure) in try question(item) }) {
      case .success(let value): try keep(item, value)
      case .failure(let failure): noteFailure(failure, of: client.name)
      }
      try store.saveIfDue()
    }
    try store.save()
  }
}

/// What a run has added, and how the books stand after it.
package struct EnrichmentSummary: Sendable {
  package internal(set) var matched = 0
  package internal(set) var covers = 0
  package internal(set) var descriptions = 0
  package internal(set) var archivedCopies = 0
  package internal(set) var missing = 0
  package internal(set) var doubtful = 0
  package internal(set) var withheld = 0
  package internal(set) var requests = 0
}
