import Bytes

/// Books that follow one another from A to Z, and their numbers in the index.
///
/// Both come from hashes of the books' ids, so that a book can come, go or move without changing
/// what is written of the others.
struct BookGroup: Sendable {
  /// Hashed numbers lengthen every list, which a query of a larger library cannot afford.
  static let mostBooksWithHashedNumbers = 20_000
  /// Enough that a book seldom has to make way for another.
  private static let slotCount = 1 << 15

  /// The books' places from A to Z.
  let places: Range<Int>
  let firstNumber: Int
  /// How many numbers it takes up, used or not.
  let numberCount: Int
  /// Each book's number, counted from the first. Nil if the books are numbered in order.
  let slots: [Int]?
  private let hashes: [UInt64]

  /// - Parameter ids: The digest of each book's id, from A to Z.
  static func groups(of ids: [Digest]) -> [BookGroup] {
    let hashes = ids.map(\.high)
    var next = 0
    return runs(of: hashes, averaging: 512).map { places in
      let slots = ids.count <= mostBooksWithHashedNumbers ? slots(of: ids[places].map(\.low)) : nil
      let count = slots?.max().map { max($0 + 1, slotCount) } ?? places.count
      defer { next += count }
      return BookGroup(
        places: places, firstNumber: next, numberCount: count, slots: slots,
        hashes: Array(hashes[places]))
    }
  }

  /// Its books' numbers in the index, from A to Z.
  var numbers: [Int] { (slots ?? Array(0..<places.count)).map { firstNumber + $0 } }

  /// Equal for groups whose files are the same.
  ///
  /// - Parameter versions: Of all the books.
  func signature(versions: [UInt64]) -> Digest {
    Digest(of: versions[places] + [slots == nil ? 0 : 1])
  }

  /// Runs of its books, counted from its first.
  func blocks(averaging length: Int) -> [Range<Int>] { Self.runs(of: hashes, averaging: length) }

  /// Cuts before each hash that is less than all others near it.
  private static func runs(of hashes: [UInt64], averaging length: Int) -> [Range<Int>] {
    let reach = length / 2
    let cuts = hashes.indices.dropFirst(reach).dropLast(reach).filter { index in
      (1...reach).allSatisfy { hashes[index] < min(hashes[index - $0], hashes[index + $0]) }
    }
    return hashes.isEmpty ? [] : zip([0] + cuts, cuts + [hashes.count]).map { $0..<$1 }
  }

  /// Linear probing, with collisions settled by hash and not by order of arrival.
  private static func slots(of hashes: [UInt64]) -> [Int] {
    // The last slots are kept for those that are pushed along.
    let homeWidth = UInt64.max / UInt64(slotCount - 16)
    var slots = [Int](repeating: 0, count: hashes.count)
    var next = 0
    for index in hashes.indices.sorted(by: { hashes[$0] < hashes[$1] }) {
      slots[index] = max(Int(hashes[index] / homeWidth), next)
      next = slots[index] + 1
    }
    return slots
  }
}
