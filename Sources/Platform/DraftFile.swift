import Synchronization

/// A hidden name for a file until it is whole. Unless it has been moved, the file is removed when
/// this value ends, or when a signal ends the process.
package final class DraftFile {
  private static let prefix = ".hbsite-"

  package let path: Path
  /// Nil if another draft is being written, which no command needs.
  private let registeredName: UnsafeMutablePointer<CChar>?

  package init(in folder: Path) {
    path = folder / (Self.prefix + Path.uniqueName())
    let name = strdup(path.string)
    let isFirst = pendingName.compareExchange(
      expected: 0, desired: UInt(bitPattern: name), ordering: .releasing
    ).exchanged
    if !isFirst { free(name) }
    registeredName = isFirst ? name : nil
  }

  deinit {
    unlink(path.string)
    // A signal handler that has taken the name may still be reading it.
    if registeredName != nil, pendingName.exchange(0, ordering: .acquiring) != 0 {
      free(registeredName)
    }
  }

  /// The content reaches the disk before its name does, so a power cut leaves the old file or the
  /// new one, and a file that is moved later never names one that is lost.
  package func move(to destination: Path) throws(FileError) {
    let file = try OpenFile(reading: path)
    guard fsync(file.descriptor) == 0 || errno == EINVAL else {
      throw FileError("write", destination)
    }
    try withExtendedLifetime(self) { () throws(FileError) in try path.move(to: destination) }
    // Not every disk can flush a folder, and the file is in its place whatever comes of this.
    if let folder = try? OpenFile(reading: destination.parent) { fsync(folder.descriptor) }
  }

  /// Removes the draft that is being written. This is safe to call in a signal handler.
  package static func removePending() {
    let address = pendingName.exchange(0, ordering: .acquiring)
    if let name = UnsafePointer<CChar>(bitPattern: address) { unlink(name) }
  }

  /// Removes the drafts of runs that were killed. The caller keeps other runs out of the folder.
  package static func removeAbandoned(in folder: Path) throws(FileError) {
    for name in folder.isFolder ? try folder.names() : [] where name.hasPrefix(prefix) {
      let numbers = name.dropFirst(prefix.count).split(separator: "-").map { UInt($0) }
      if numbers.count == 3, !numbers.contains(nil) { try (folder / name).removeFile() }
    }
  }
}

/// The address of a C string, or 0.
private let pendingName = Atomic<UInt>(0)
