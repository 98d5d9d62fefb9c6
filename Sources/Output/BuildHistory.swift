import Bytes
import Caching
import Platform
import Rendering
import Workspace

/// What the last build left in an output folder and what it made each file from, kept in the cache
/// so that the next build need not read or render those files. Losing it costs only that work.
struct BuildHistory: Sendable {
  struct File: Sendable {
    let key: UInt64
    let content: UInt64
    let stamp: UInt64
    /// Nil if the file has no trace.
    let recipe: UInt64?
    /// A range of the history's `dependencies`.
    let dependencies: Range<Int>
    let companions: [UInt64]
  }

  static let cacheFolder = "outputs"
  /// A record in any other layout counts as missing.
  private static let layout = Digest(of: "build history 3")

  private(set) var environment: Digest?
  /// In the order of their keys, as the manifest is.
  private(set) var files: [File] = []
  /// The versions that each file read, one file after another.
  private(set) var dependencies: [UInt64] = []

  init(of folder: Path, in cache: Cache) {
    var reader = BinaryReader(
      cache.record(on: Self.cacheFolder, key: Digest(of: folder.string)) ?? [])
    guard reader.digest() == Self.layout, let environment = reader.digest(),
      let dependencies: [UInt64] = reader.numbers(),
      let fileWords: [UInt64] = reader.numbers()
    else { return }
    self.environment = environment
    self.dependencies = dependencies
    files.reserveCapacity(fileWords.count / 5)
    var (start, rest) = (0, fileWords[...])
    while let key = rest.popFirst(), let content = rest.popFirst(), let stamp = rest.popFirst(),
      let recipe = rest.popFirst(), let counts = rest.popFirst()
    {
      let (end, companionCount) = (start + Int(counts >> 32), Int(counts & 0xFFFF_FFFF) >> 1)
      files.append(
        File(
          key: key, content: content, stamp: stamp, recipe: counts & 1 == 1 ? recipe : nil,
          dependencies: start..<end,
          companions: companionCount == 0 ? [] : Array(rest.prefix(companionCount))))
      (start, rest) = (end, rest.dropFirst(companionCount))
    }
  }

  static func save(
    _ files: [OutputFile], madeIn environment: Digest, of folder: Path, in cache: Cache
  ) throws(FileError) {
    var dependencies: [UInt64] = []
    dependencies.reserveCapacity(files.reduce(0) { $0 + ($1.trace?.dependencies.count ?? 0) })
    var fileWords: [UInt64] = []
    fileWords.reserveCapacity(6 * files.count)
    for file in files {
      let (read, companions) = (file.trace?.dependencies ?? [], file.trace?.companions ?? [])
      let counts = UInt64(read.count << 32 | companions.count << 1 | (file.trace == nil ? 0 : 1))
      fileWords += [file.key, file.content, file.stamp, file.trace?.recipe ?? 0, counts]
      fileWords += companions
      dependencies += read
    }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(8 * (fileWords.count + dependencies.count) + 64)
    bytes.append(digest: layout)
    bytes.append(digest: environment)
    bytes.append(numbers: dependencies)
    bytes.append(numbers: fileWords)
    try cache.store(record: bytes, on: cacheFolder, key: Digest(of: folder.string))
  }
}
