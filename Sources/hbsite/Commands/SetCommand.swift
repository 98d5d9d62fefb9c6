import Bytes
import Catalog
import Diagnostics
import Editing
import Importers
import Platform

func runSet(_ arguments: Arguments) throws -> ExitStatus {
  let queries = arguments.all(.where)
  var names: [String] = []
  var assignments: [(key: String, value: String)] = []
  for (index, word) in arguments.operands.enumerated() {
    // The first word is a book, even one called "E=mc2", unless it begins with a field's name.
    guard let parts = Assignment.parts(of: word),
      index > 0 || !queries.isEmpty || BookField(spelled: parts.key) != nil
    else {
      names.append(word)
      continue
    }
    assignments.append(parts)
  }
  guard !assignments.isEmpty else { throw arguments.wrong("set needs a FIELD=VALUE") }
  if let name = names.first, !queries.isEmpty {
    throw UsageError(
      problem: "\(name.quoted) was not expected beside --where",
      remedy: "name books or give a query, and put quotes around a query or a value with spaces")
  }
  guard !names.isEmpty || !queries.isEmpty else {
    throw arguments.wrong("set needs a book, or --where")
  }
  let selection: BookSelection =
    queries.isEmpty ? .named(names) : .matching(queries.joined(separator: " "))
  let (isDryRun, today) = (arguments.has(.dryRun), try arguments.today())
  return try edit(arguments) { editor in
    try editor.apply(.set(assignments, in: selection, today: today), isDryRun: isDryRun)?
      .lines(isDryRun: isDryRun) ?? []
  }
}

extension EditOutcome {
  fileprivate func lines(isDryRun: Bool) -> [String] {
    guard let file else {
      return [
        unchangedCount > 0 ? "Nothing to change" : "No book matches, so there is nothing to change"
      ]
    }
    let details = changes.map {
      ([$0.book] + $0.assignments.map(\.singleLine)).joined(separator: "\t")
    }
    let total =
      "\(isDryRun ? "Would change" : "Changed") \(changes.count.counting("book")) in \(file)"
      + (unchangedCount > 0 ? "; \(unchangedCount) needed no change" : "")
    return (isDryRun || changes.count <= 10 ? details : []) + [total]
  }
}
