import Diagnostics
import Platform
import Workspace

/// What an output folder holds before a build. It keeps the folder locked against other builds.
package final class OutputState: Sendable {
  /// Examines a folder on another thread. That only reads, so it may start before the input is
  /// known to be valid.
  package struct Loader {
    private let folder: Path
    private let services: Services
    private let task: BackgroundTask<Result<OutputState?, Diagnostic>>

    package init(_ folder: Path, services: Services) {
      self.folder = folder
      self.services = services
      task = BackgroundTask(workers: services.workers) {
        Result { () throws(Diagnostic) in
          folder.isFolder ? try OutputState(of: folder, services: services) : nil
        }
      }
    }

    /// Makes the folder if there is none.
    package func wait() throws(Diagnostic) -> OutputState {
      if let state = try task.wait().get() { return state }
      try diagnosing(folder.makeFolder())
      return try OutputState(of: folder, services: services)
    }
  }

  /// A file that the manifest lists.
  struct OwnedFile: Sendable {
    /// An index into the manifest's paths.
    let path: Int
    /// An index into the history's files; nil unless the file is as the last build left it.
    let intact: Int?
  }

  let folder: Path
  /// Holds the lock, and spares each look-up the path down to here.
  let openFolder: OpenFile
  let manifest: OutputManifest
  /// False if the file must be written again, even with the same paths.
  let isManifestWhole: Bool
  let history: BuildHistory
  /// By key.
  let owned: [UInt64: OwnedFile]

  private init(of path: Path, services: Services) throws(Diagnostic) {
    let folder = path.resolved
    let openFolder = try Self.lock(folder, onWait: services.progress.reportWaiting)
    let history = BuildHistory(of: folder, in: services.cache)
    let written = try OutputManifest(in: folder)
    isManifestWhole = written.integrity == .whole
    let manifest = try written.repaired(in: folder, history: history, log: services.log)
    var owned = [UInt64: OwnedFile](minimumCapacity: manifest.paths.count)
    var next = 0
    for (index, path) in manifest.paths.enumerated() {
      let key = OutputFile.key(for: path)
      // Both lists are in the order of their keys. A file that is out of order is only made again.
      while next < history.files.count, history.files[next].key < key { next += 1 }
      let isIntact =
        next < history.files.count && history.files[next].key == key
        && history.files[next].stamp == openFolder.linkStatus(of: path)?.stamp
      owned[key] = OwnedFile(path: index, intact: isIntact ? next : nil)
    }
    self.folder = folder
    self.openFolder = consume openFolder
    self.manifest = manifest
    self.history = history
    self.owned = owned
  }

  package static func lock(_ folder: Path, onWait: () -> Void) throws(Diagnostic) -> OpenFile {
    do {
      let file = try OpenFile(reading: folder)
      try file.lock(onWait: onWait)
      return file
    } catch {
      throw Diagnostic(error)
    }
  }
}
