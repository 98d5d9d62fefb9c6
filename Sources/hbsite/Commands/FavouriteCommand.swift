import Bytes
import Catalog
import Diagnostics
import Editing
import Importers
import Platform
import Workspace

func runFavourite(_ arguments: Arguments) throws -> ExitStatus {
  let rest = Array(arguments.operands.dropFirst())
  func apply(_ change: Edit, operands: ClosedRange<Int>, verb: String) throws -> ExitStatus {
    try arguments.expectOperands(operands)
    return try edit(arguments) { editor in
      let lines = try editor.apply(change)?.changes.map { "\(verb) \($0.book.singleLine.quoted)" }
      return lines?.isEmpty == true ? ["Nothing to change"] : lines ?? []
    }
  }
  switch arguments.operands.first {
  case "add": return try apply(.addFavourites(rest), operands: 2...Int.max, verb: "Added")
  case "remove": return try apply(.removeFavourites(rest), operands: 2...Int.max, verb: "Removed")
  case "import":
    return try apply(.importFavourites(from: Path(rest.joined())), operands: 2...2, verb: "Added")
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
