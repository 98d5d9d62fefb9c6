import Catalog
import Diagnostics
import Platform

extension PublishedContent {
  /// Markdown that the owner wrote, and the page that shows it.
  package struct Prose {
    package let text: String
    /// Where its links to files start from.
    package let folder: Path
    package let route: Route
    package let locate: (_ line: Int) -> SourceLocation
  }

  /// The owner's notes, free pages, lists and introductions.
  package var prose: [Prose] {
    let notes = books.compactMap { book -> Prose? in
      guard let notes = book.record.notes, case .ownMarkdown(let folder) = notes.format else {
        return nil
      }
      return Prose(text: notes.text, folder: folder, route: .book(book.id)) {
        location(ofNoteLine: $0, of: book)
      }
    }
    return notes
      + passages.map {
        Prose(text: $0.text, folder: $0.path.parent, route: $1, locate: $0.location)
      }
  }
}
