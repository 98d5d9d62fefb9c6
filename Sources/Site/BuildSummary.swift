import Bytes
import Caching
import Catalog
import Networking
import Output
import Platform
import Rendering
import Workspace

/// What a run that succeeded has to tell.
package struct BuildSummary: Sendable {
  package let counts: SiteCounts
  package let output: Path
  package let changes: OutputChanges
  /// Nil if no earlier build of this output is known.
  package var turnover: BookTurnover?
  package var pruned: (files: Int, bytes: Int)?
  package var links: LinkCounts?
  /// Nil if the input was not read, because none of it had changed.
  private var model: SiteModel?

  init(_ counts: SiteCounts, output: Path, changes: OutputChanges) {
    self.counts = counts
    self.output = output
    self.changes = changes
  }

  init(of model: SiteModel, withheld: WithheldBooks, changes: OutputChanges = OutputChanges()) {
    let library = model.library
    let counts = SiteCounts(
      books: library.books.count, tags: library.tags.groups.count,
      authors: library.authors.groups.count, withheld: withheld)
    self.init(counts, output: model.content.site.output, changes: changes)
    self.model = model
  }

  package var books: Int { counts.books }
  package var withheld: WithheldBooks { counts.withheld }

  /// The covers, book files and images that the published books, their notes and the extra CSS name.
  package var localFiles: [Path] {
    guard let model else { return [] }
    return model.library.books.flatMap(\.record.localFiles)
      + model.markdown.images.values.map(\.path) + model.theme.styleSources
  }

  /// The memory of all that was read, for a caller that would rather exit than free it.
  package var contents: AnyObject? { model }
}

/// How much a site holds, and how much it leaves out.
package struct SiteCounts: Sendable {
  package let books: Int
  package let tags: Int
  package let authors: Int
  package let withheld: WithheldBooks
}

extension SiteCounts {
  init?(from reader: inout BinaryReader) {
    guard let numbers: [Int] = reader.numbers(), numbers.count == 3,
      let withheld = WithheldBooks(from: &reader)
    else { return nil }
    self.init(books: numbers[0], tags: numbers[1], authors: numbers[2], withheld: withheld)
  }

  func encode(to bytes: inout [UInt8]) {
    bytes.append(numbers: [books, tags, authors])
    withheld.encode(to: &bytes)
  }
}
