import Bytes
import Diagnostics
import Editing
import Workspace

func runList(_ arguments: Arguments) throws -> ExitStatus {
  try edit(arguments) { editor in
    let listing = try editor.list(
      matching: arguments.operands.joined(separator: " "), lacking: arguments.all(.missing),
      onlyDuplicates: arguments.has(.duplicates),
      withheldFrom: arguments.has(.withheld) ? arguments.buildOptions() : nil)
    guard let listing else { return [] }
    Stream.output.send(
      arguments.has(.json)
        ? String(utf8: listing.json) + "\n"
        : listing.rows.map { $0.map(\.singleLine).joined(separator: "\t") + "\n" }.joined())
    return []
  }
}
