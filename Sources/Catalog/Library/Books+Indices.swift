import Bytes
import Platform
import Text

/// Passes over all the books. Written in another module, each would retain every book in turn, which
/// takes several times as long as the test.
extension [Book] {
  package func indices(with trait: Book.Traits, workers: Workers) -> [Int] {
    workers.indices(below: count) { self[$0].traits.contains(trait) }
  }

  /// Of the books whose pages have these names, in any case.
  package func indices(withSlugs slugs: [String], workers: Workers) -> [Int] {
    let keys = Set(slugs.map { Digest(of: $0.folded) })
    // Hashing each book's key for the set would take most of the time.
    let buckets: UInt64 = 4096
    let isUsed = keys.reduce(into: [Bool](repeating: false, count: Int(buckets))) {
      $0[Int($1.low % buckets)] = true
    }
    return workers.indices(below: count) { isUsed[Int(self[$0].id.pageKey.low % buckets)] }
      .filter { keys.contains(self[$0].id.pageKey) }
  }

  /// Where the two hold different objects; nil if their lengths differ.
  package func indices(differingFrom other: [Book]) -> [Int]? {
    count == other.count ? indices.filter { self[$0] !== other[$0] } : nil
  }
}
