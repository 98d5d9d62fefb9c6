import Bytes

/// The names of each group's files by its signature, kept so that the next build need not look at
/// the books of a group that has not changed.
typealias WrittenGroups = [Digest: [String]]

extension WrittenGroups {
  private static let memoName = "groups"

  init(in destination: any IndexDestination) {
    self = [:]
    var reader = BinaryReader(destination.memo(named: Self.memoName) ?? [])
    while let signature = reader.digest() { self[signature] = reader.list { $0.text() } }
  }

  func save(to destination: any IndexDestination) {
    var bytes: [UInt8] = []
    for (signature, names) in self {
      bytes.append(digest: signature)
      bytes.append(list: names) { $0.append(sized: $1) }
    }
    destination.save(memo: bytes, named: Self.memoName)
  }
}
