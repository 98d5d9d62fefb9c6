import Bytes
import Catalog
import Diagnostics
import Platform

/// Finds the book that each item of a list names.
struct ListItemReader {
  private let books: [Book]
  private let finder: BookFinder
  private let log: DiagnosticLog
  private var suggestionsLeft = BookFinder.suggestionLimit

  init(finder: BookFinder, log: DiagnosticLog) {
    books = finder.books
    self.finder = finder
    self.log = log
  }

  /// An item that names no one book is left out, since it may be meant for a withheld one.
  mutating func blocks(of file: MarkdownFile) -> [ReadingList.Block] {
    let outline = ListOutline(of: file)
    if !outline.blocks.contains(where: { if case .item = $0 { true } else { false } }) {
      log.warn(
        "this list names no book", at: SourceLocation(file.path),
        remedy: "write lines such as \"1. TITLE OR ID\", or \"query: tag:NAME\" in its front matter"
      )
    }
    return outline.blocks.compactMap { block -> ReadingList.Block? in
      switch block {
      case .prose(let passage): return .prose(passage)
      case .item(let heading, let rest, let line):
        let location = file.location(ofBodyLine: line)
        guard let (id, comment) = book(in: ListHeading(heading), at: location) else { return nil }
        return .book(id, comment: outline.passage(comment + "\n" + rest, atBodyLine: line))
      }
    }
  }

  private mutating func book(in heading: ListHeading, at location: SourceLocation) -> (
    BookID, comment: String
  )? {
    for reading in heading.readings {
      let matches = finder.indices(matching: reading.name)
      let ids = matches.map { books[$0].id }
      guard let id = ids.first,
        !reading.mustBeID || id.text == reading.name
          || books[matches[0]].formerIDs.contains(reading.name)
      else { continue }
      if ids.count == 1 { return (id, reading.comment) }
      log.warn(
        "\(reading.name.quoted) is the title of \(ids.count) books, and is left out", at: location,
        remedy: "use an id: \(ids.prefix(5).map(\.text.quoted).joined(separator: " or "))")
      return nil
    }
    suggestionsLeft -= 1
    let name = heading.likeliestName
    log.warn(
      "\(name.quoted) matches no book, and is left out", at: location,
      remedy: finder.suggestion(for: name, checksSpelling: suggestionsLeft >= 0)
        ?? "begin the item with a title or an id that \"hbsite list\" shows, and put \" - \" before a comment"
    )
    return nil
  }
}
