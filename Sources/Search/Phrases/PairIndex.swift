import Bytes
import Platform

/// The written pairs of a text segment. A phrase can lie only where all of its pairs do, which is
/// in few places even when every word is common.
struct PairIndex {
  /// About 10 KB.
  private static let pairsInShard = 3000
  /// A shard tells hashes apart by this many bits, so about one lookup in fifty meets another pair.
  private static let keyBits = 17

  let shardCount: Int
  /// Each run of pages, after the position of its first.
  private var runs: [(firstPosition: Int, list: PairList)] = []
  private var positionCount = 0

  init(merging lists: [(list: PairList, pageCount: Int)]) {
    shardCount = lists.reduce(0) { $0 + $1.list.pairs.count } / Self.pairsInShard + 1
    for (list, pageCount) in lists {
      runs.append((positionCount, list))
      positionCount += pageCount * 2
    }
  }

  /// Writes `PREFIX-p0`, `PREFIX-p1` and so on.
  func write(to files: IndexFiles, namePrefix: String, workers: Workers) {
    workers.run(shardCount) { shard in
      var json = JSONWriter()
      json.gaps(between: numbers(inShard: shard))
      files.write(json.bytes, named: "\(namePrefix)-p\(shard)")
    }
  }

  /// A pair's shard, followed by the bits of its key in that shard.
  @inline(__always)
  private func key(of pair: UInt64) -> Int {
    (Int(pair &>> 32) &* shardCount) &>> (32 - Self.keyBits)
  }

  /// Each pair's key and position as one number, in rising order.
  private func numbers(inShard shard: Int) -> [Int] {
    let keys = (shard << Self.keyBits)..<((shard + 1) << Self.keyBits)
    var numbers: [Int] = []
    numbers.reserveCapacity(Self.pairsInShard * 2)
    for (firstPosition, list) in runs {
      for index in firstIndex(in: list.pairs, from: keys.lowerBound)..<list.pairs.count {
        let pair = list.pairs[index]
        let key = key(of: pair)
        guard key < keys.upperBound else { break }
        let position = firstPosition &+ Int(pair & 0xFFFF_FFFF)
        numbers.append((key &- keys.lowerBound) &* positionCount &+ position)
      }
    }
    numbers.sort()
    return numbers
  }

  private func firstIndex(in pairs: borrowing FlatArray<UInt64>, from lowestKey: Int) -> Int {
    var (low, high) = (0, pairs.count)
    while low < high {
      let middle = (low + high) / 2
      if key(of: pairs[middle]) < lowestKey { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
