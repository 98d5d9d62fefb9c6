import Bytes
import Caching
import Platform
import Rendering
import Workspace

/// What the last build left in an output folder and what it made each file from, kept in the cache
/// so that the next build need not read or render those files. Losing it costs only that work.
struct BuildHistory: Sendable {
  static let cacheFolder = "outputs"
  /// A record in any other layout counts as missing.
  private static let layout = Digest(of: "build history 4")

  var environment: Digest?
  /// In the order of their keys. Their paths are left to the manifest, which has the same order.
  var files: [OutputFile] = []

  func save(for folder: Path, in cache: Cache) throws(FileError) {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(files.reduce(32) { $0 + 64 + 8 * ($1.trace?.dependencies.count ?? 0) })
    for case let digest? in [Self.layout, environment] { bytes.append(digest: digest) }
    for file in files {
      bytes.append(word: file.key)
      bytes.append(word: file.content)
      bytes.append(word: file.stamp)
      bytes.append(flag: file.trace != nil)
      guard let trace = file.trace else { continue }
      bytes.append(word: trace.recipe)
      bytes.append(numbers: trace.dependencies)
      bytes.append(numbers: trace.companions)
    }
    try cache.store(record: bytes, on: Self.cacheFolder, key: Digest(of: folder.string))
  }
}

extension BuildHistory {
  init(of folder: Path, in cache: Cache) {
    var reader = BinaryReader(
      cache.record(on: Self.cacheFolder, key: Digest(of: folder.string)) ?? [])
    guard reader.digest() == Self.layout else { return }
    environment = reader.digest()
    while let key = reader.word(), let content = reader.word(), let stamp = reader.word() {
      var file = OutputFile(path: "", key: key, content: content, stamp: stamp, state: .unchanged)
      if reader.flag() == true, let recipe = reader.word(),
        let read: [UInt64] = reader.numbers(), let companions: [UInt64] = reader.numbers()
      {
        file.trace = OutputTrace(recipe: recipe, dependencies: read, companions: companions)
      }
      files.append(file)
    }
  }
}
