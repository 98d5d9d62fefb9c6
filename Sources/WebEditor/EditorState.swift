import Diagnostics
import Platform
import Synchronization
import Workspace

/// What the requests to one editor share.
final class EditorState: Sendable {
  /// How far a long job has come.
  struct Activity: Sendable {
    let text: String
    let done: Int
    let total: Int
  }

  private final class Monitor: Sendable {
    let activity = Mutex<Activity?>(nil)
    let runningActions = Atomic(0)
  }

  /// Those of a build that publishes.
  let options: BuildOptions
  let folders: EditorFolders
  let uploads: Uploads
  /// What is reported to it shows in the browser.
  let progress: Progress
  let view: OwnersView
  let publishing = Job()
  let scanning = Job()
  private let monitor = Monitor()
  private let library: Mutex<LibrarySession>

  init(_ options: BuildOptions) {
    let progress = Progress { [monitor] text, done, total in
      monitor.activity.withLock { $0 = Activity(text: text, done: done, total: total) }
    }
    self.options = options
    self.progress = progress
    folders = EditorFolders(site: options.site)
    uploads = Uploads(folder: folders.uploads)
    let view = OwnersView(options, output: folders.view, progress: progress)
    self.view = view
    library = Mutex(LibrarySession(options, view: view, progress: progress))
  }

  /// Nil while nothing is running.
  var activity: Activity? {
    let isIdle = monitor.runningActions.load(ordering: .relaxed) == 0 && !view.isBuilding
    return monitor.activity.withLock {
      if isIdle { $0 = nil }
      return $0
    }
  }

  func running(_ action: () throws -> JSONObject) rethrows -> JSONObject {
    monitor.runningActions.add(1, ordering: .relaxed)
    defer { monitor.runningActions.subtract(1, ordering: .relaxed) }
    return try action()
  }

  /// Waits for any other request that is using the library.
  func withLibrary<Result: Sendable>(_ body: @Sendable (LibrarySession) throws -> Result) rethrows
    -> Result
  {
    try library.withLock { try body($0) }
  }

  func withLibraryIfIdle<Result: Sendable>(_ body: @Sendable (LibrarySession) -> Result) -> Result?
  {
    library.withLockIfAvailable { body($0) }
  }
}

/// Where the editor keeps its own files, none of which is ever published.
struct EditorFolders: Sendable {
  let root: Path

  init(site: Path) {
    root = site / ".hbsite/editor"
  }

  var view: Path { root / "view" }
  var preview: Path { root / "preview" }
  var history: Path { root / "history" }
  var uploads: Path { root / "uploads" }
}
