import Diagnostics
import Formats

/// Something that the editor's pages can ask for, by posting JSON to `/api/NAME`.
///
/// It throws a `Diagnostic`, or a `Refusal` to say which field is at fault.
struct Action: Sendable {
  private static let all: [[Action]] = [
    StatusActions.all,
    SetupActions.all,
    BookActions.all,
    CoverActions.all,
    TableActions.all,
    ReadingActions.all,
    AddActions.all,
    NameActions.all,
    DuplicateActions.all,
    ListActions.all,
    SettingsActions.all,
    LookupActions.all,
    ProblemActions.all,
    PublicationActions.all,
    DestinationActions.all,
    DeployActions.all,
    PassphraseActions.all,
    ScanActions.all,
    HistoryActions.all,
  ]

  static let named = Dictionary(uniqueKeysWithValues: all.joined().map { ($0.name, $0) })

  let name: String
  let run: @Sendable (Call) throws -> JSONObject

  /// One that has the library to itself, and finds it as the files now are.
  init(_ name: String, run: @escaping @Sendable (Call, LibrarySession) throws -> JSONObject) {
    self.init(slow: name) { call in try call.withLibrary { try run(call, $0) } }
  }

  /// One that keeps nobody waiting, except within `Call.withLibrary`.
  init(slow name: String, run: @escaping @Sendable (Call) throws -> JSONObject) {
    self.init(name: name) { call in try call.state.running { try run(call) } }
  }

  /// One that changes nothing, and so need not wait while the owner's view is being written.
  init(reading name: String, run: @escaping @Sendable (Call, LibrarySession) throws -> JSONObject) {
    self.init(name: name) { call in
      try call.state.withLibrary { library in
        library.refresh(isPatient: false)
        return try run(call, library)
      }
    }
  }

  init(name: String, answer: @escaping @Sendable (Call) throws -> JSONObject) {
    self.name = name
    run = answer
  }
}

/// One request for an action. An argument that is missing counts as empty.
struct Call: Sendable {
  let arguments: Node
  let state: EditorState

  func text(_ key: String) -> String { arguments[key]?.text ?? "" }

  func texts(_ key: String) -> [String] { arguments[key]?.items?.compactMap(\.text) ?? [] }

  func number(_ key: String) -> Int? { Int(text(key)) }

  func flag(_ key: String) -> Bool { text(key) == "true" }

  /// The `values` that a form sends, each with the `base` that it showed. It throws the conflicts, if
  /// someone else has changed any of them since.
  func changes(to present: [String: FormValue]) throws -> [(String, FormValue)] {
    var (changes, refusal) = ([(String, FormValue)](), Refusal())
    for member in arguments["values"]?.members ?? [] {
      guard let old = present[member.key] else { continue }
      let new = FormValue(member.value)
      if old != new, old != FormValue(arguments["base"]?[member.key]) {
        refusal.conflicts[member.key] = old
      }
      changes.append((member.key, new))
    }
    try refusal.throwUnlessEmpty()
    return changes
  }

  /// The library as its files now are, to the exclusion of other requests.
  func withLibrary<Result: Sendable>(_ body: @Sendable (LibrarySession) throws -> Result) rethrows
    -> Result
  {
    try state.withLibrary { library in
      library.refresh()
      return try body(library)
    }
  }
}
