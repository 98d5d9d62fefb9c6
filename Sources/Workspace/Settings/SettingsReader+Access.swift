import Bytes
import Diagnostics
import Formats
import Importers
import Platform

extension SettingsReader {
  /// A list of patterns, or a block of them as in `.gitignore`.
  func exclusions(in node: Node) throws(Diagnostic) -> [Exclusions.Pattern] {
    try (node.items ?? [node]).map { item throws(Diagnostic) in
      guard let text = item.text, !text.trimmed.isEmpty else {
        throw wrong(
          item, "expected a pattern",
          remedy: "put it in quotes, as in exclude: [\"*.tmp\", \"Old/\"]")
      }
      return text.split(separator: "\n").map(\.trimmed)
        .filter { !$0.isEmpty && (node.items != nil || !$0.hasPrefix("# ")) }
        .map { Exclusions.Pattern($0, at: item.position.location(in: file.description)) }
    }.flatMap(\.self)
  }

  func audiences(in node: Node, under settings: Settings) throws(Diagnostic) -> [Settings.Audience]
  {
    try members(of: node, example: "staff: 'path:\"Answer keys\"'").map {
      member throws(Diagnostic) in
      let name = member.key.singleLine
      return (
        name, try settings.query(from: member.value, named: name, in: file),
        member.value.position.location(in: file.description)
      )
    }
  }

  /// An error if it looks like a setting that was meant to keep something back.
  func diagnostic(aboutUnknown member: Node.Member) -> Diagnostic {
    func hides(_ choice: Node.Member) -> Bool {
      ["audience", "hidden", "ignore"].contains(choice.value.text)
    }
    let problem = "there is no setting \(member.key.quoted)"
    let location = member.keyPosition.location(in: file.description)
    if hides(member) {
      return .error(problem, at: location, remedy: "indent it under \"columns:\"")
    }
    let suggestion = Spelling.suggestion(for: member.key, among: Key.allCases.map(\.rawValue))
    let near = Spelling.closest(
      to: member.key, among: ["publish", "exclude", "audiences", "ignore", "private"], limit: 2)
    let withholds =
      near.map { $0 != "publish" || member.value.text?.contains(":") == true }
      ?? (member.key.namesHidingField && member.value.flag != false)
    guard withholds || member.value.members?.contains(where: hides) == true else {
      return .warning(
        problem, at: location,
        remedy: suggestion ?? "remove it, or see docs/reference/settings.md for the settings")
    }
    return .error(
      problem + ", so it keeps nothing back", at: location,
      remedy: suggestion
        ?? "use exclude, audiences or publish, as docs/reference/marks.md shows")
  }
}
