import Bytes
import Catalog
import Networking
import Output
import Platform
import Rendering
import Workspace

/// What a run that succeeded has to tell.
package struct BuildSummary: Sendable {
  package let books: Int
  package let tags: Int
  package let authors: Int
  package let withheld: WithheldBooks
  package let output: Path
  package let changes: OutputChanges
  package var isPrivate = false
  /// For each encrypted edition that has books of its own, whom they are for.
  package var editions: [String] = []
  /// Nil if no earlier build of this output is known.
  package var turnover: BookTurnover?
  package var pruned: (files: Int, bytes: Int)?
  package var links: LinkCounts?
}

extension BuildSummary {
  init(
    of model: SiteModel, withheld: WithheldBooks, changes: OutputChanges = OutputChanges(),
    turnover: BookTurnover? = nil, editions: Editions?
  ) {
    let library = model.library
    self.init(
      books: library.books.count, tags: library.tags.groups.count,
      authors: library.authors.groups.count, withheld: withheld, output: model.content.site.output,
      changes: changes, turnover: turnover)
    isPrivate = editions?.isPrivate == true
    self.editions = editions?.forAudiences.map { $0.audiences.joined(separator: " and ") } ?? []
  }

  /// Reads what `encode` wrote.
  init?(from reader: inout BinaryReader, output: Path, changes: OutputChanges) {
    guard let counts: [Int] = reader.numbers(), counts.count == 3,
      let withheld = WithheldBooks(from: &reader), let isPrivate = reader.flag(),
      let editions = reader.list(of: { $0.text() })
    else { return nil }
    self.init(
      books: counts[0], tags: counts[1], authors: counts[2], withheld: withheld, output: output,
      changes: changes, isPrivate: isPrivate, editions: editions)
  }

  /// How much the site holds, and how much it leaves out.
  func encode(to bytes: inout [UInt8]) {
    bytes.append(numbers: [books, tags, authors])
    withheld.encode(to: &bytes)
    bytes.append(flag: isPrivate)
    bytes.append(list: editions) { $0.append(sized: $1) }
  }
}
