import Bytes
import Caching
import Platform
import Synchronization
import Workspace

/// Work that one output's last build left in the cache for its next, such as the books' terms.
///
/// A memo is given back only in the environment that made it, so its layout may change freely.
package final class Memos: Sendable {
  private static let cacheFolder = "outputs/memos"

  private let cache: Cache
  private let output: String
  private let seal: [UInt8]
  private let firstFailure = Mutex<FileError?>(nil)

  /// - Parameter output: Tells this output from others that share the cache.
  package init(of output: String, environment: Digest, in cache: Cache) {
    var seal: [UInt8] = []
    seal.append(digest: environment)
    (self.cache, self.output, self.seal) = (cache, output, seal)
  }

  /// The first failure to save one.
  package var failure: FileError? { firstFailure.withLock { $0 } }

  subscript(name: String) -> [UInt8]? {
    guard var bytes = cache.record(on: Self.cacheFolder, key: key(for: name)),
      bytes.reversed().starts(with: seal.reversed())
    else { return nil }
    bytes.removeLast(seal.count)
    return bytes
  }

  func save(_ bytes: consuming [UInt8], named name: String) {
    bytes += seal
    do {
      try cache.store(record: bytes, on: Self.cacheFolder, key: key(for: name))
    } catch {
      firstFailure.withLock { $0 = $0 ?? error }
    }
  }

  /// A build that reuses an output does not read its memos, which the next edit will want.
  package static func retainAll(in cache: Cache) { cache.retainAll(on: cacheFolder) }

  private func key(for name: String) -> Digest { Digest(of: "\(name) of \(output)") }
}
