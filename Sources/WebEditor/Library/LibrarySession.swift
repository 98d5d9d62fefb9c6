import Diagnostics
import Editing
import Platform
import Rendering
import Workspace

/// The owner's library while the editor runs: it keeps the owner's view in step with the files, and
/// makes each change whole or not at all.
final class LibrarySession {
  let history: EditHistory
  /// Changes with each build of the view. It starts anywhere, so that pages notice a restart too.
  private(set) var revision = Int.random(in: 0..<1 << 48)
  /// Those of the last build.
  private(set) var errors: [Diagnostic] = []
  /// The last that could be built.
  private(set) var lastSnapshot: LibrarySnapshot?
  private let options: BuildOptions
  private let progress: Progress
  private let view: OwnersView
  private var hasBuilt = false

  init(_ options: BuildOptions, view: OwnersView, progress: Progress) {
    let folders = EditorFolders(site: options.site)
    self.options = options
    self.view = view
    self.progress = progress
    history = EditHistory(in: folders.history, site: options.site)
    // What a run that was killed had been sent.
    try? folders.uploads.removeTree()
  }

  /// False in a folder that has neither settings nor books.
  var hasSite: Bool {
    if hasBuilt { return true }
    let site = SiteFolder(options, log: DiagnosticLog())
    return site.settingsFile.linkStatus != nil || !site.catalogs.isEmpty
  }

  /// Throws the errors of a library that cannot be built as it is.
  var snapshot: LibrarySnapshot {
    get throws {
      guard hasSite else {
        throw Diagnostic.error("there is no library yet", at: nil, remedy: "make one first")
      }
      guard errors.isEmpty, let lastSnapshot else { throw Refusal(errors) }
      return lastSnapshot
    }
  }

  /// Builds the view again if any file that it was made from has changed.
  ///
  /// - Parameter isPatient: Whether to wait for a build that is still writing. It has only just read
  ///   the files, which is recent enough to show but not to edit.
  func refresh(isPatient: Bool = true) {
    guard hasSite, isPatient || !view.isBuilding else { return }
    guard let outcome = view.waitForOutcome(),
      outcome.inputs.changes(workers: options.workers, stoppingEarly: true).isEmpty
    else { return rebuild() }
    // A build can still fail after it has given its model.
    if outcome.errors != errors { take(outcome.model, errors: outcome.errors) }
  }

  /// Makes edits that are undone together. If `body` throws, or the library could no longer be built,
  /// they are taken back at once.
  ///
  /// - Parameter label: The key of a string that describes the change, then the `name`, `count` and
  ///   `other` that go into it, and then the fields that were changed.
  /// - Returns: What a page needs to describe it, and to offer to undo it.
  func change(_ label: [String], _ body: (Transaction) throws -> Void) throws -> JSONObject {
    var step = history.newStep(label: label)
    let released = try transact(step, body) { transaction in
      step.changes = transaction.changes
      step.label = transaction.label ?? label
      try history.save(step)
    }
    let made: JSONObject? = step.changes.isEmpty ? nil : step.json
    return ["step": made, "revision": revision, "released": released]
  }

  /// Undoes a step, or redoes one that was undone.
  func revert(_ step: EditHistory.Step) throws -> JSONObject {
    var reverted = step
    reverted.isUndone.toggle()
    reverted.changes = step.changes.reversed().map(\.inverse)
    let released = try transact(step) { transaction in
      for change in step.changes.reversed() { try transaction.revert(change) }
    } record: { _ in
      try history.save(reverted)
    }
    return ["step": reverted.json, "revision": revision, "released": released]
  }

  /// It holds the site's lock while it lives.
  func makeEditor(log: DiagnosticLog) throws(Diagnostic) -> LibraryEditor {
    _ = view.waitForOutcome()
    let site = SiteFolder(options, log: DiagnosticLog())
    return try LibraryEditor(site, options, log: log, progress: progress)
  }

  func rebuild() {
    hasBuilt = true
    if let model = view.update() {
      take(model, errors: [])
    } else {
      let outcome = view.waitForOutcome()
      take(outcome?.model, errors: outcome?.errors ?? [])
    }
  }

  private func take(_ model: SiteModel?, errors: [Diagnostic]) {
    self.errors = errors
    if let model { lastSnapshot = LibrarySnapshot(model, workers: options.workers) }
    revision += 1
  }

  /// - Returns: How many withheld books it has released, as a change to a tag can without saying so.
  private func transact(
    _ step: EditHistory.Step, _ body: (Transaction) throws -> Void,
    record: (Transaction) throws -> Void
  ) throws -> Int {
    let transaction = Transaction(in: self, stash: history.stash(of: step))
    let (wasSound, earlier) = (errors.isEmpty, lastSnapshot)
    do {
      try body(transaction)
      guard !transaction.changes.isEmpty else { return 0 }
      transaction.rebuildIfChanged()
      if wasSound, !errors.isEmpty { throw Refusal(errors) }
      try record(transaction)
      return earlier.flatMap { lastSnapshot?.countOfBooksReleased(since: $0) } ?? 0
    } catch {
      try transaction.rollBack()
      throw error
    }
  }
}

extension EditHistory.Step {
  var json: JSONObject { ["number": number, "time": time, "label": label, "undone": isUndone] }
}
