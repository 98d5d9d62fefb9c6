import Bytes
import Diagnostics
import Platform

extension Library {
  /// A book, an earlier one that is probably the same, and what the two share.
  private typealias Twin = (book: Int, earlier: Int, likeness: BookKey.Kind)

  /// The sets of books that are probably one book, in the library's order.
  ///
  /// - Parameter content: A stored file's digest, by which a renamed copy is known.
  package func likelyDuplicates(content: (Path) -> Digest?) -> [[Int]] {
    var firsts: [Int: Int] = [:]
    var groups: [Int: [Int]] = [:]
    for twin in twins(content: content) {
      let first = firsts[twin.earlier] ?? twin.earlier
      firsts[twin.book] = first
      groups[first, default: [first]].append(twin.book)
    }
    return groups.values.sorted { $0[0] < $1[0] }
  }

  func reportDuplicateBooks(to log: DiagnosticLog) {
    for twin in twins(content: { _ in nil }) {
      let (record, other) = (books[twin.book].record, books[twin.earlier].record)
      log.warn(
        "\(record.title.quoted) has the same \(twin.likeness.noun) as \(other.title.quoted) at "
          + "\(other.location)", at: record.location, remedy: "remove one if they are the same book"
      )
    }
  }

  private func twins(content: (Path) -> Digest?) -> [Twin] {
    var firstWith: [BookKey: Int] = [:]
    return books.indices.compactMap { index in
      let keys = books[index].keys(.suspecting, content: content)
      defer { for key in keys where firstWith[key] == nil { firstWith[key] = index } }
      return keys.compactMap { key in firstWith[key].map { (index, $0, key.kind) } }.first
    }
  }
}
