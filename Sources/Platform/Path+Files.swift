import Bytes
import Synchronization

extension Path {
  /// Reads the whole file. One of more than `limit` bytes fails with `EFBIG`.
  package func read(limit: Int = .max) throws(FileError) -> [UInt8] {
    let file = try OpenFile(reading: self)
    let status = try file.status()
    guard status.size <= limit else { throw FileError(self, isOver: .size(bytes: limit)) }
    if status.kind == .file { return try file.read(upTo: status.size) }
    // A pipe does not know its size.
    var bytes: [UInt8] = []
    try file.readPieces { piece throws(FileError) in
      bytes += piece
      guard bytes.count <= limit else { throw FileError(self, isOver: .size(bytes: limit)) }
    }
    return bytes
  }

  /// Hashes the file's content in constant memory.
  package func contentDigest() throws(FileError) -> Digest {
    var stream = DigestStream()
    try OpenFile(reading: self).readPieces { stream.append($0) }
    return stream.digest
  }

  /// Whether any of some marks, each of which is short, is in the file. It takes constant memory.
  package func holds(anyOf marks: [String]) throws(FileError) -> Bool {
    let file = try OpenFile(reading: self)
    var window: [UInt8] = []
    while case let piece = try file.read(upTo: 1 << 16), !piece.isEmpty {
      window = window.suffix(64) + piece
      if marks.contains(where: { window.index(of: $0) != nil }) { return true }
    }
    return false
  }

  /// Writes a new file, and fails with `EEXIST` if anything is there.
  package func create(with bytes: [UInt8]) throws(FileError) {
    try OpenFile(creating: self).write(bytes)
  }

  /// Creates or replaces the file in one step, keeping its permissions and any link to it.
  package func replace(with bytes: [UInt8]) throws(FileError) {
    let target = resolved
    do throws(FileError) {
      let draft = DraftFile(in: target.parent)
      let file = try OpenFile(creating: draft.path)
      try file.write(bytes)
      if let old = target.status { fchmod(file.descriptor, old.permissions) }
      try draft.move(to: target)
    } catch {
      throw FileError("write", self, code: error.code)
    }
  }

  /// Renames within one disk, replacing a file at `destination` in one step.
  package func move(to destination: Path) throws(FileError) {
    guard rename(string, destination.string) == 0 else { throw FileError("write", destination) }
  }

  /// Makes a new file with this one's content, sharing its blocks where the disk can.
  package func copy(to destination: Path) throws(FileError) {
    #if canImport(Darwin)
      if clonefile(string, destination.string, 0) == 0 { return }
    #endif
    let source = try OpenFile(reading: self)
    let copy = try OpenFile(creating: destination)
    #if os(Linux)
      let cloneRequest: UInt = 0x4004_9409  // FICLONE, a macro that Swift cannot import
      if ioctl(copy.descriptor, cloneRequest, source.descriptor) == 0 { return }
    #endif
    try source.readPieces { piece throws(FileError) in try copy.write(piece) }
  }

  /// Removes the file or link, if there is one.
  package func removeFile() throws(FileError) {
    guard unlink(string) == 0 || errno == ENOENT || errno == ENOTDIR else {
      throw FileError("remove", self)
    }
  }

  /// A file name that no other thread or running process will choose.
  package static func uniqueName() -> String {
    let serial = namesGiven.add(1, ordering: .relaxed).newValue
    return "\(getpid())-\(serial)-\(UInt32.random(in: .min ... .max))"
  }
}

private let namesGiven = Atomic(0)
