import Diagnostics
import Editing

/// Undoing and redoing.
enum HistoryActions {
  static let all = [Action(reading: "history", run: steps), Action("history/revert", run: revert)]

  private static func steps(_ call: Call, _ library: LibrarySession) -> JSONObject {
    ["steps": library.history.steps.map(\.json)]
  }

  /// `undone` says how the step is wanted, so that asking twice does not take it back again.
  private static func revert(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    guard let step = call.number("number").flatMap(library.history.step) else {
      throw Diagnostic.error(
        "this change is no longer remembered", at: nil, remedy: "take it back by hand")
    }
    guard step.isUndone != call.flag("undone") else {
      return ["step": step.json, "revision": library.revision]
    }
    return try library.revert(step)
  }
}
