import Catalog
import Diagnostics
import Editing
import Platform
import Workspace

/// The edits of one change, as they are made.
final class Transaction {
  /// Replaces the change's label, where that depends on how it went.
  var label: [String]?
  /// What the edits said without failing, such as which of several files was no book.
  let log = DiagnosticLog()
  private(set) var changes: [FileChange] = []
  let library: LibrarySession
  private let stash: Path
  private var isBuilt = true

  init(in library: LibrarySession, stash: Path) {
    self.library = library
    self.stash = stash
  }

  /// The library with the edits so far.
  var snapshot: LibrarySnapshot {
    get throws {
      rebuildIfChanged()
      return try library.snapshot
    }
  }

  @discardableResult
  func apply(_ edit: Edit) throws -> EditOutcome {
    let editor = try library.makeEditor(log: log)
    guard let outcome = try editor.apply(edit) else { throw Refusal(log.errors) }
    if let change = try FileChange(outcome, in: editor.site) { note(change) }
    return outcome
  }

  @discardableResult
  func correct(_ corrections: [Correction]) throws -> EditOutcome {
    try apply(.correct(corrections, today: .today))
  }

  func revert(_ change: FileChange) throws {
    try library.makeEditor(log: log).apply(.revert(change, stash: stash))
    note(change.inverse)
  }

  func rebuildIfChanged() {
    if !exchange(&isBuilt, with: true) { library.rebuild() }
  }

  func rollBack() throws {
    defer { rebuildIfChanged() }
    for change in changes.reversed() { try revert(change) }
  }

  private func note(_ change: FileChange) {
    changes.append(change)
    isBuilt = false
  }
}

extension CalendarDate {
  static var today: CalendarDate? { CalendarDate(unixTime: time(nil)) }
}
