import Bytes

/// A file descriptor that closes itself.
package struct OpenFile: ~Copyable, Sendable {
  package let descriptor: Int32
  package let path: Path

  private init(_ path: Path, flags: Int32, action: String) throws(FileError) {
    let descriptor = open(path.string, flags | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw FileError(action, path) }
    self.descriptor = descriptor
    self.path = path
  }

  package init(reading path: Path) throws(FileError) {
    InputRecorder.note(path)
    try self.init(path, flags: O_RDONLY, action: "read")
  }

  /// Fails with `EEXIST` if anything is at `path`.
  package init(creating path: Path) throws(FileError) {
    try self.init(path, flags: O_WRONLY | O_CREAT | O_EXCL, action: "write")
  }

  package init(appendingTo path: Path) throws(FileError) {
    try self.init(path, flags: O_WRONLY | O_CREAT | O_APPEND, action: "write")
  }

  deinit {
    close(descriptor)
  }

  package func status() throws(FileError) -> FileStatus {
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw FileError("examine", path) }
    return FileStatus(status)
  }

  /// Like `Path.linkStatus`, for a relative path inside this folder.
  package func linkStatus(of name: String) -> FileStatus? {
    var status = stat()
    return fstatat(descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? FileStatus(status) : nil
  }

  package func write(_ bytes: ByteView) throws(FileError) {
    guard let start = bytes.baseAddress else { return }
    var done = 0
    while done < bytes.count {
      let count = systemWrite(descriptor, start + done, bytes.count - done)
      guard count >= 0 || errno == EINTR else { throw FileError("write", path) }
      done += max(count, 0)
    }
  }

  package func write(_ bytes: [UInt8]) throws(FileError) {
    try bytes.withUnsafeBufferPointer { view throws(FileError) in try write(view) }
  }

  /// Reads `count` bytes, or fewer at the end of the file.
  package func read(upTo count: Int) throws(FileError) -> [UInt8] {
    var failure: FileError?
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, done in
      while done < count, let start = buffer.baseAddress {
        let got = systemRead(descriptor, start + done, count - done)
        if got < 0, errno == EINTR { continue }
        if got < 0 { failure = FileError("read", path) }
        if got <= 0 { break }
        done += got
      }
    }
    if let failure { throw failure }
    return bytes
  }

  /// Passes the rest of the file to `body`, a bounded piece at a time.
  package func readPieces(_ body: ([UInt8]) throws(FileError) -> Void) throws(FileError) {
    while case let piece = try read(upTo: 1 << 16), !piece.isEmpty { try body(piece) }
  }

  /// Takes the advisory lock on this file or folder, which lasts until it is closed.
  ///
  /// - Parameter onWait: Called first if another process holds the lock.
  package func lock(onWait: () -> Void) throws(FileError) {
    // Some network disks have no locks; a build there must still work.
    guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { return }
    onWait()
    while flock(descriptor, LOCK_EX) != 0 {
      guard errno == EINTR else { throw FileError("lock", path) }
    }
  }
}

private func systemRead(_ file: Int32, _ buffer: UnsafeMutableRawPointer, _ count: Int) -> Int {
  read(file, buffer, count)
}

private func systemWrite(_ file: Int32, _ buffer: UnsafeRawPointer, _ count: Int) -> Int {
  write(file, buffer, count)
}
