import Bytes
import Catalog
import Diagnostics
import Editing
import Importers
import Platform
import Workspace

func runFavourite(_ arguments: Arguments) throws -> ExitStatus {
  let rest = Array(arguments.operands.dropFirst())
  func lines(_ verb: String, _ titles: [String]) -> [String] {
    titles.isEmpty ? ["Nothing to change"] : titles.map { "\(verb) \($0.singleLine.quoted)" }
  }
  switch arguments.operands.first {
  case "add":
    try arguments.expectOperands(2...Int.max)
    return try edit(arguments) {
      lines("Added", try $0.addFavourites(named: rest).map(\.record.title))
    }
  case "remove":
    try arguments.expectOperands(2...Int.max)
    return try edit(arguments) { lines("Removed", try $0.removeFavourites(named: rest)) }
  case "import":
    try arguments.expectOperands(2...2)
    return try edit(arguments) {
      lines("Added", try $0.importFavourites(from: Path(rest[0])).map(\.record.title))
    }
  case "list":
    try arguments.expectOperands(1...1)
    return try edit(arguments) { editor in
      Stream.output.send(editor.favourites().map { "\($0.id)\t\($0.record.title)\n" }.joined())
      return []
    }
  case let action?:
    let wrong = arguments.wrong("favourite has no action \(action.quoted)")
    let suggestion = Spelling.suggestion(for: action, among: ["add", "remove", "list", "import"])
    throw UsageError(problem: wrong.problem, remedy: suggestion ?? wrong.remedy)
  case nil:
    throw arguments.wrong("favourite needs an action")
  }
}
