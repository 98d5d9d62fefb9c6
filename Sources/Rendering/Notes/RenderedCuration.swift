import Catalog
import Workspace

/// The owner's lists and introductions as HTML.
struct RenderedCuration: Sendable {
  /// Some prose, and the books that follow it.
  struct Part: Sendable {
    var html: [UInt8] = []
    var items: [(book: Int, comment: [UInt8])] = []
  }

  /// In the order of `Curation.lists`.
  let lists: [[Part]]
  let introductions: [Curation.Place: [UInt8]]

  init(_ curation: Curation, renderer: NoteRenderer) {
    func html(_ passage: Passage, scope: String = "") -> [UInt8] {
      renderer.html(of: passage.notes, scope: scope, locate: passage.location)
    }
    introductions = curation.introductions.mapValues { html($0) }
    lists = curation.lists.map { list in
      var parts = [Part()]
      var books = list.books[...]
      for (number, block) in list.source.blocks.enumerated() {
        switch block {
        case .prose(let passage):
          if !parts[parts.count - 1].items.isEmpty { parts.append(Part()) }
          parts[parts.count - 1].html += html(passage, scope: "\(number + 1)-")
        case .book(_, let comment):
          guard let book = books.popFirst() else { continue }
          parts[parts.count - 1].items.append((book, html(comment, scope: "\(number + 1)-")))
        }
      }
      return parts
    }
  }
}
