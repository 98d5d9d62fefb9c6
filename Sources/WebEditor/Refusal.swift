import Diagnostics
import Platform

/// Why an action changed nothing.
struct Refusal: Error {
  /// Each with the field that it is about, if any.
  var problems: [(field: String?, diagnostic: Diagnostic)] = []
  /// What the fields hold that someone else has changed since the page was shown.
  var conflicts = JSONObject()

  var json: JSONObject {
    let described = problems.map { field, diagnostic in
      diagnostic.json.merging(["field": field]) { $1 }
    }
    return ["problems": described, "conflicts": conflicts]
  }

  func throwUnlessEmpty() throws {
    if !problems.isEmpty || !conflicts.isEmpty { throw self }
  }
}

extension Refusal {
  init(_ diagnostics: [Diagnostic], field: String? = nil) {
    self.init(problems: diagnostics.map { (field, $0) })
  }

  init(_ error: any Error, field: String? = nil) {
    let diagnostic =
      error as? Diagnostic ?? (error as? FileError).map { Diagnostic($0) }
      ?? .error("\(error)", at: nil, remedy: "try again")
    self.init([diagnostic], field: field)
  }
}

extension Diagnostic {
  var json: JSONObject {
    [
      "severity": severity.rawValue, "message": problem, "remedy": remedy,
      "place": location?.description, "others": others.map(\.json),
    ]
  }
}

extension DiagnosticLog {
  var errors: [Diagnostic] { all.filter { $0.severity == .error } }
}
