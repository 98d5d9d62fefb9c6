import Bytes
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

  let folder: Path
  /// Holds the lock, and spares each look-up the path down to here.
  let openFolder: OpenFile
  let manifest: OutputManifest
  /// False if the file must be written again, even with the same paths.
  let isManifestWhole: Bool
  /// That of the last build.
  let environment: Digest?
  /// The keys of the files that the manifest lists.
  let owned: Set<UInt64>
  /// Those of them that are as the last build left them.
  let intact: [UInt64: OutputFile]

  private init(of path: Path, services: Services) throws(Diagnostic) {
    let folder = path.resolved
    let openFolder = try Self.lock(folder, onWait: services.progress.reportWaiting)
    let history = BuildHistory(of: folder, in: services.cache)
    let written = try OutputManifest(in: folder)
    isManifestWhole = written.integrity == .whole
    let manifest = try written.repaired(in: folder, history: history, log: services.log)
    let keys = manifest.paths.map(OutputFile.key)
    var intact = [UInt64: OutputFile](minimumCapacity: history.files.count)
    var rest = history.files[...]
    for (path, key) in zip(manifest.paths, keys) {
      // Both lists are in the order of their keys. A file that is out of order is only made again.
      rest = rest.drop { $0.key < key }
      guard var file = rest.first, file.key == key,
        file.stamp == openFolder.linkStatus(of: path)?.stamp
      else { continue }
      file.path = path
      intact[key] = file
    }
    (self.folder, self.manifest, self.intact) = (folder, manifest, intact)
    (environment, owned) = (history.environment, Set(keys))
    self.openFolder = consume openFolder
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
