import Synchronization

/// Gathers the `InputFiles` of one piece of work.
///
/// `Path` and `OpenFile` report to it, so that no reader of files can forget to. It follows the work
/// into `Workers` and `BackgroundTask`, and sees nothing of what other threads do.
package final class InputRecorder: Sendable {
  static let current = TaskLocal<InputRecorder?>(wrappedValue: nil)

  /// Each path as it was when first seen.
  private let states = Mutex<[Path: UInt64]>([:])
  private let listings = Mutex<[Path: [String]]>([:])
  private let isRepeatable = Atomic(true)
  private let included = Mutex<[InputFiles.Entry]>([])

  package init() {}

  package func record<Result>(_ work: () throws -> Result) rethrows -> Result {
    try Self.current.withValue(self, operation: work)
  }

  /// - Parameters:
  ///   - ignored: What the caller checks in its own way, or not at all.
  ///   - written: Folders that only the work has made or changed, and which count as they are now.
  package func files(ignoring ignored: [Path], writing written: [Path], workers: Workers)
    -> InputFiles
  {
    let seen = states.withLock { Array($0) }.filter { !ignored.contains(where: $0.key.isInside) }
    let listings = listings.withLock { $0 }
    let entries = workers.map(seen.count, batch: 256) { index in
      let (path, state) = seen[index]
      if written.contains(where: path.isInside) {
        return InputFiles.Entry(path: path, state: path.state)
      }
      // The folders on the way to a written one may have been made too.
      let made = written.compactMap { $0.relative(to: path)?.split(separator: "/").first }
      let names = listings[path].map { $0 + Set(made.map(String.init)).subtracting($0) }
      return InputFiles.Entry(
        path: path, state: made.isEmpty ? state : path.state, names: names?.joined(separator: "/"))
    }
    return InputFiles(
      entries: entries + included.withLock { $0 },
      isRepeatable: isRepeatable.load(ordering: .relaxed))
  }

  /// Adds what a part of the work read under a recorder of its own.
  package static func include(_ files: InputFiles) {
    current.get()?.included.withLock { $0 += files.entries }
    if !files.isRepeatable { noteUnrepeatable() }
  }

  /// Says that the work met something that no file's status stands for.
  package static func noteUnrepeatable() {
    current.get()?.isRepeatable.store(false, ordering: .relaxed)
  }

  /// Call this before the access, so that a change during it counts.
  static func note(_ path: Path) {
    guard let recorder = current.get(), recorder.states.withLock({ $0[path] == nil }) else {
      return
    }
    let state = path.state
    recorder.states.withLock { $0[path] = $0[path] ?? state }
  }

  static func note(_ names: [String], in folder: Path) {
    current.get()?.listings.withLock { $0[folder] = $0[folder] ?? names }
  }
}
