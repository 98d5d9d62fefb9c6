import Bytes
import Catalog
import Diagnostics
import Enriching
import Platform
import Site
import Workspace

func runEnrich(_ arguments: Arguments) throws(UsageError) -> ExitStatus {
  let parts = try arguments.all(.only).map { name throws(UsageError) in
    guard let part = EnrichmentPart(rawValue: name) else {
      throw UsageError(
        problem: "--only cannot be \(name.quoted)", remedy: "give facts, covers or archives")
    }
    return part
  }
  let options = try arguments.buildOptions()
  let (reporter, log) = (Reporter(arguments), DiagnosticLog())
  let summary = log.catching { () throws(Diagnostic) -> String? in
    let plan = try EnrichmentPlan(
      options, scope: arguments.operands.isEmpty ? .all : .named(arguments.operands),
      parts: Set(parts.isEmpty ? EnrichmentPart.allCases : parts), log: log,
      progress: reporter.progress)
    guard let plan else { return nil }
    let enricher = Enricher(
      plan, services: WebServices(plan.site.settings.services, progress: reporter.progress),
      refreshes: arguments.has(.refresh), log: log, progress: reporter.progress)
    guard arguments.has(.dryRun) else { return try enricher.run().line }
    let questions = enricher.questions
    Stream.output.send(questions.map { "\($0.id)\t\($0.question)\n" }.joined())
    return "Would ask about \(Set(questions.map(\.id)).count.counting("book")); nothing was sent"
  }
  reporter.show(log)
  if case let line?? = summary { reporter.say(line) }
  return log.hasErrors ? .failed : .done
}

extension EnrichmentSummary {
  fileprivate var line: String {
    let gains = [
      matched.counting("book"), covers.counting("cover"), descriptions.counting("description"),
      archivedCopies.counting("archived copy", plural: "archived copies"),
    ]
    let rest = [(missing, "not found"), (doubtful, "doubtful"), (withheld, "withheld")]
      .filter { $0.0 > 0 }.map { "\($0) \($1)" }
    return "Found \(gains.joined(separator: ", ")) in \(requests.counting("request"))"
      + (rest.isEmpty ? "" : "; " + rest.joined(separator: ", "))
  }
}
