import Bytes
import Caching
import Platform

/// What release 1.0.0 kept in the cache about an output folder, in the place of a `BuildHistory`.
struct ReleasedHistory {
  let bookCount: Int
  /// A hash of each file's bytes, by the file's key.
  private(set) var contents: [UInt64: UInt64] = [:]

  /// The record is found by the folder's path. A cache with only one has been moved with its site.
  init?(of folder: Path, in cache: Cache) {
    let keys = cache.keys(on: BuildHistory.cacheFolder)
    let key = keys.count == 1 ? keys[0] : Digest(of: folder.string)
    let bytes = cache.record(on: BuildHistory.cacheFolder, key: key) ?? []
    // A digest; a count, and a word for each book; four words for each file.
    var reader = BinaryReader(bytes)
    guard reader.digest() != nil, let books: [UInt64] = reader.numbers() else { return nil }
    bookCount = books.count
    while let file = reader.word(), let content = reader.word(), reader.digest() != nil {
      contents[file] = content
    }
    guard reader.isAtEnd else { return nil }
  }
}
