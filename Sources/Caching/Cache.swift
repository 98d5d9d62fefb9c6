import Bytes
import Platform
import Synchronization

/// The `.hbsite` folder: small records found by key, and blobs found by their content.
///
/// Everything is checked as it is read, so a damaged entry is only a missing one.
package final class Cache: Sendable {
  /// Each version has its own folder, so that releases never misread each other's entries.
  package static let formatVersion = 1
  /// Emptied each time that the cache is opened.
  package static let temporaryFolder = "tmp"

  /// Where new entries go first, then where else to look.
  private let roots: [Path]
  private let digests: DigestIndex
  private let used = Mutex<Set<Path>>([])
  private let lock: OpenFile?

  /// Opens the cache for this process alone, making it if need be.
  ///
  /// - Parameter onWait: Called if another process has it open, before waiting for that one.
  package init(folder: Path, onWait: () -> Void = {}) throws(FileError) {
    let root = folder / "v\(Self.formatVersion)"
    try root.makeFolder()
    let lock = try OpenFile(reading: root)
    try lock.lock(onWait: onWait)
    try (root / Self.temporaryFolder).removeTree()
    self.lock = consume lock
    roots = [root]
    digests = DigestIndex(Self.verified(root / Self.digestIndexName))
  }

  /// Opens the cache without changing it: new entries go to `scratch`, which the caller removes.
  package init(reading folder: Path, scratch: Path) {
    let root = folder / "v\(Self.formatVersion)"
    lock = nil
    roots = [scratch, root]
    digests = DigestIndex(Self.verified(root / Self.digestIndexName))
  }

  // MARK: Records

  /// - Parameter namespace: A folder name for one kind of record, such as `covers`.
  package func record(on namespace: String, key: Digest) -> [UInt8]? {
    find("\(namespace)/\(key.hex)", Self.verified)
  }

  /// Changes whenever the record is stored, which spares reading a large one again.
  package func stamp(ofRecordOn namespace: String, key: Digest) -> UInt64? {
    find("\(namespace)/\(key.hex)") { $0.status?.stamp }
  }

  package func store(record: [UInt8], on namespace: String, key: Digest) throws(FileError) {
    try store(checked: record, as: "\(namespace)/\(key.hex)")
  }

  // MARK: Blobs

  package func blob(_ digest: Digest) -> StoredFile? {
    find("blobs/\(digest.hex)") { path in
      guard let file = try? identify(path), file.digest == digest else { return nil }
      return file
    }
  }

  package func store(blob bytes: [UInt8]) throws(FileError) -> StoredFile {
    let temporary = try temporaryPath()
    try temporary.create(with: bytes)
    return try installBlob(temporary, digest: Digest(of: bytes), size: bytes.count)
  }

  /// Moves a finished file from `temporaryPath()` or `workPath(on:key:)` in among the blobs.
  package func store(blobAt source: Path) throws(FileError) -> StoredFile {
    try installBlob(source, digest: try source.contentDigest(), size: source.status?.size ?? 0)
  }

  // MARK: Other files

  /// Any file with its digest. The file is not opened unless it has changed since last time.
  package func identify(_ path: Path) throws(FileError) -> StoredFile {
    guard let status = path.status else { throw FileError("read", path) }
    if let digest = digests.digest(of: path, status) {
      return StoredFile(path: path, digest: digest, size: status.size)
    }
    let digest = try path.contentDigest()
    digests.remember(digest, of: path, status)
    return StoredFile(path: path, digest: digest, size: status.size)
  }

  /// A file whose name matters, made if the cache has no sound copy of it.
  ///
  /// - Parameter make: Creates the file at the path that it is given.
  package func file(
    named name: String, on namespace: String, key: Digest, make: (Path) throws(FileError) -> Void
  ) throws(FileError) -> Path {
    let entry = "\(namespace)-files/\(key.hex)/\(name)"
    let digest = record(on: namespace, key: key).flatMap { Digest(hex: $0) }
    let found = find(entry) { digest != nil && (try? identify($0))?.digest == digest ? $0 : nil }
    if let found { return found }
    let temporary = try temporaryPath()
    try make(temporary)
    let file = try identify(install(temporary, as: entry))
    try store(record: Array(file.digest.hex.utf8), on: namespace, key: key)
    return file.path
  }

  /// An unused name on the cache's disk. What is left there is removed at the next opening.
  package func temporaryPath() throws(FileError) -> Path {
    try (roots[0] / Self.temporaryFolder).makeFolder()
    return roots[0] / Self.temporaryFolder / Path.uniqueName()
  }

  /// A name for unfinished work that should outlive this process, such as half a download.
  package func workPath(on namespace: String, key: Digest) throws(FileError) -> Path {
    try (roots[0] / namespace).makeFolder()
    return markUsed("\(namespace)/\(key.hex)")
  }

  // MARK: Maintenance

  /// Keeps the digests that `identify` computed for the next run.
  package func save() throws(FileError) {
    if let bytes = digests.encodedIfChanged { try store(checked: bytes, as: Self.digestIndexName) }
  }

  /// Keeps the earlier digests too, for a run that does not look at every file.
  package func retainDigests() { digests.keepsUnused.store(true, ordering: .relaxed) }

  /// Keeps all of one kind's records through `prune`.
  package func retainAll(on namespace: String) {
    for name in (try? (roots[0] / namespace).names()) ?? [] { markUsed("\(namespace)/\(name)") }
  }

  /// Removes every entry that was not read or stored since the cache was opened.
  package func prune() throws(FileError) -> (files: Int, bytes: Int) {
    let kept = used.withLock { $0 }.union([roots[0] / Self.digestIndexName])
    var removed = (files: 0, bytes: 0)
    for file in try roots[0].visibleFiles() where !kept.contains(file) {
      guard file.parent.resolved.isInside(roots[0].resolved) else { continue }
      removed = (removed.files + 1, removed.bytes + (file.status?.size ?? 0))
      try file.removeFile()
    }
    return removed
  }

  private static let digestIndexName = "digests"

  @discardableResult
  private func markUsed(_ name: String) -> Path {
    let path = roots[0] / name
    used.withLock { _ = $0.insert(path) }
    return path
  }

  private func find<Entry>(_ name: String, _ load: (Path) -> Entry?) -> Entry? {
    for root in roots {
      guard let entry = load(root / name) else { continue }
      markUsed(name)
      return entry
    }
    return nil
  }

  private func installBlob(_ source: Path, digest: Digest, size: Int) throws(FileError)
    -> StoredFile
  {
    let path = try install(source, as: "blobs/\(digest.hex)")
    if let status = path.status { digests.remember(digest, of: path, status) }
    return StoredFile(path: path, digest: digest, size: size)
  }

  private func store(checked bytes: [UInt8], as name: String) throws(FileError) {
    var trailer: [UInt8] = []
    trailer.append(digest: Digest(of: bytes))
    let temporary = try temporaryPath()
    let file = try OpenFile(creating: temporary)
    try file.write(bytes)
    try file.write(trailer)
    _ = try install(temporary, as: name)
  }

  private func install(_ source: Path, as name: String) throws(FileError) -> Path {
    let path = markUsed(name)
    if (try? source.move(to: path)) != nil { return path }
    // The folder is new, or damage has put a file in a folder's place or the reverse.
    // Another thread may make the folder at any moment; `makeFolder` reports a real obstacle.
    if !path.parent.isFolder { try? path.parent.removeFile() }
    try path.parent.makeFolder()
    if path.isFolder { try path.removeTree() }
    try source.move(to: path)
    return path
  }

  private static func verified(_ path: Path) -> [UInt8]? {
    guard var bytes = try? path.read(), bytes.count >= 16 else { return nil }
    var trailer = BinaryReader(Array(bytes[(bytes.count - 16)...]))
    bytes.removeLast(16)
    return trailer.digest() == Digest(of: bytes) ? bytes : nil
  }
}
