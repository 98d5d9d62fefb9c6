import Bytes
import Platform

/// Finds the book that a reading device names. A wrong match is worse than none.
package struct QuotedBookMatcher {
  package enum Match: Equatable {
    /// By the whole title, or by an id or a file's name.
    case certain(Int)
    /// By a long title alone, or once a subtitle, series or edition is left out of one title.
    case likely(Int)
    case several
    case none
  }

  private let books: [Book]
  private var byID: [String: [Int]] = [:]
  private var byFile: [String: [Int]] = [:]
  private var byTitle: [String: [Int]] = [:]
  private var byShortTitle: [String: [Int]] = [:]

  /// - Parameter books: The private ones too, or their quotations could go to a namesake.
  package init(books: [Book], workers: Workers) {
    self.books = books
    let keys = workers.map(books.count, batch: 256) { index in
      let record = books[index].record
      let known = record.formerTitles + [record.title] + (record.history?.titles ?? [])
      let titles = known + (record.subtitle.map { ["\(record.title): \($0)"] } ?? [])
      return [
        record.aliases + [books[index].id.text], record.allFiles.compactMap(\.path?.stem), titles,
        known.flatMap(ComparableTitle.shortenings),
      ].map { Set($0.map(Slug.readable)) }
    }
    for (index, keys) in keys.enumerated() {
      for key in keys[0] { byID[key, default: []].append(index) }
      for key in keys[1] { byFile[key, default: []].append(index) }
      for key in keys[2] { byTitle[key, default: []].append(index) }
      for key in keys[3] { byShortTitle[key, default: []].append(index) }
    }
  }

  package func match(_ quoted: QuotedBook) -> Match {
    let (heading, title) = (Slug.readable(quoted.heading), Slug.readable(quoted.title))
    let author = AuthorName.mainWords(of: quoted.author ?? "")
    // Of namesakes, those past the first few are as ambiguous as they are.
    func credited(_ indices: [Int]?, orNobody: Bool) -> [Int] {
      guard let indices, indices.count <= 200 else { return indices ?? [] }
      return indices.filter { index in
        let names = books[index].record.authors.map(AuthorName.mainWords)
        if names.isEmpty || author.isEmpty { return orNobody }
        return names.contains {
          !$0.isEmpty && ($0.isSubset(of: author) || author.isSubset(of: $0))
        }
      }
    }
    // A heading with no author may be the owner's own document, and only a namesake of a book.
    let uncredited = byTitle[title]?.filter { books[$0].record.authors.isEmpty }
    let certain = [
      quoted.author == nil ? [] : (byTitle[heading] ?? []) + (byFile[heading] ?? []),
      credited(byTitle[title], orNobody: false), credited(uncredited, orNobody: true),
      byID[heading] ?? [], credited(byFile[title], orNobody: true),
    ]
    // Two titles that are both shortened may be two volumes.
    let likely =
      ComparableTitle.shortenings(of: quoted.title).map {
        credited(byTitle[Slug.readable($0)], orNobody: false)
      } + [
        credited(byShortTitle[title], orNobody: false),
        title.split(separator: "-").count < 3 ? [] : credited(byTitle[title], orNobody: true),
      ]
    for (rank, found) in (certain + likely).enumerated() where !found.isEmpty {
      if Set(found).count > 1 { return .several }
      return rank < certain.count ? .certain(found[0]) : .likely(found[0])
    }
    return .none
  }
}
