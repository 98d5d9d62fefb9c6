import Bytes

/// What `stat` says of a file.
package struct FileStatus: Sendable {
  package enum Kind: Sendable { case file, folder, symbolicLink, other }

  package let kind: Kind
  package let size: Int
  package let permissions: mode_t
  /// Changes whenever the file is written, replaced or touched, and once more when the machine next
  /// starts. A power cut can lose what was written, and leave the file's size and times as they were.
  package let stamp: UInt64
  /// Whether its disk seems to count time in hundredths of a second or worse, as FAT does.
  let hasCoarseTimes: Bool

  /// In Unix time.
  private static let bootTime: Int = {
    var (now, uptime) = (timespec(), timespec())
    clock_gettime(CLOCK_REALTIME, &now)
    #if canImport(Darwin)
      clock_gettime(CLOCK_MONOTONIC, &uptime)
    #else
      clock_gettime(CLOCK_BOOTTIME, &uptime)
    #endif
    return now.tv_sec - uptime.tv_sec
  }()

  init(_ status: stat, bootTime: Int = Self.bootTime) {
    switch status.st_mode & S_IFMT {
    case S_IFREG: kind = .file
    case S_IFDIR: kind = .folder
    case S_IFLNK: kind = .symbolicLink
    default: kind = .other
    }
    size = Int(status.st_size)
    permissions = status.st_mode & 0o7777
    #if canImport(Darwin)
      let (modified, changed) = (status.st_mtimespec, status.st_ctimespec)
    #else
      let (modified, changed) = (status.st_mtim, status.st_ctim)
    #endif
    hasCoarseTimes = changed.tv_nsec % 10_000_000 == 0
    let facts = (
      size, UInt64(status.st_ino), modified.tv_sec, modified.tv_nsec, changed.tv_sec,
      changed.tv_nsec
    )
    let digest = withUnsafeBytes(of: facts) { Digest(of: $0.assumingMemoryBound(to: UInt8.self)) }
    stamp = changed.tv_sec < bootTime ? digest.low : digest.high
  }
}

extension Path {
  /// The status of what this path leads to; nil when nothing can be reached there.
  package var status: FileStatus? {
    InputRecorder.note(self)
    var status = stat()
    return stat(string, &status) == 0 ? FileStatus(status) : nil
  }

  /// Like `status`, but a symbolic link is described and not followed.
  package var linkStatus: FileStatus? {
    InputRecorder.note(self)
    var status = stat()
    return lstat(string, &status) == 0 ? FileStatus(status) : nil
  }

  package var isFile: Bool { status?.kind == .file }
  package var isFolder: Bool { status?.kind == .folder }

  /// With symbolic links followed, as far as the path exists.
  package var resolved: Path {
    InputRecorder.note(self)
    guard let real = realpath(string, nil) else {
      return string == "/" ? self : parent.resolved / name
    }
    defer { free(real) }
    return Path(String(cString: real), relativeTo: self)
  }
}
