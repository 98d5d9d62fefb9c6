import Bytes
import Platform
import Synchronization

/// Remembers files' digests by path and status, so that an unchanged file is not read again.
final class DigestIndex: Sendable {
  private let saved: [Digest: Digest]
  private let current = Mutex<[Digest: Digest]>([:])
  let keepsUnused = Atomic(false)

  init(_ encoded: [UInt8]?) {
    var reader = BinaryReader(encoded ?? [])
    var saved: [Digest: Digest] = [:]
    while let key = reader.digest(), let digest = reader.digest() { saved[key] = digest }
    self.saved = saved
  }

  func digest(of path: Path, _ status: FileStatus) -> Digest? {
    let key = Self.key(path, status)
    return current.withLock { current in
      if let digest = saved[key] { current[key] = digest }
      return current[key]
    }
  }

  func remember(_ digest: Digest, of path: Path, _ status: FileStatus) {
    current.withLock { $0[Self.key(path, status)] = digest }
  }

  /// The entries that this run used, or nil if it learnt nothing new.
  var encodedIfChanged: [UInt8]? {
    var current = current.withLock { $0 }
    guard current.contains(where: { saved[$0.key] != $0.value }) else { return nil }
    if keepsUnused.load(ordering: .relaxed) { current.merge(saved) { new, _ in new } }
    return current.reduce(into: []) { bytes, entry in
      bytes.append(digest: entry.key)
      bytes.append(digest: entry.value)
    }
  }

  private static func key(_ path: Path, _ status: FileStatus) -> Digest {
    Digest(high: Digest(of: path.string).low, low: status.stamp)
  }
}
