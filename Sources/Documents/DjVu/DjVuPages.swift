import Bytes
import Formats

/// Makes a chapter of each page of a DjVu file that has text.
struct DjVuPages {
  private struct Bookmark {
    let title: String
    let page: Int?
    let depth: Int
  }

  private(set) var draft = EPUBDraft()

  /// - Parameters:
  ///   - text: From `djvutxt`, a list for each page.
  ///   - outline: From djvused's `print-outline`.
  ///   - directory: From its `ls`, which gives the names by which the outline may know pages.
  init(text: [UInt8], outline: [UInt8], directory: [UInt8]) {
    let bookmarks = Self.bookmarks(
      SExpression.all(in: outline).first?.items ?? [], pages: Self.pages(in: directory), depth: 1)
    let sections = Dictionary(bookmarks.map { ($0.page, $0.title) }) { first, _ in first }
    var section: String?
    /// For each page, its chapter or the next one.
    var chapters: [Int] = []
    for (number, page) in zip(1..., SExpression.all(in: text)) {
      chapters.append(draft.chapters.count)
      section = sections[number] ?? section
      // Controls part its columns, regions and paragraphs.
      let spaced = (page.items.last?.bytes ?? []).map {
        [0x0B, 0x1D, 0x1F].contains($0) ? 0x0A : $0
      }
      let paragraphs = TextLayout(spaced, isTypeset: true).paragraphs
      guard !paragraphs.isEmpty else { continue }
      var chapter = EPUBDraft.Chapter(title: (section.map { $0 + " · " } ?? "") + String(number))
      for lines in paragraphs { chapter.body.paragraph(lines: lines) { $0.text($1) } }
      draft.chapters.append(chapter)
    }
    let last = draft.chapters.count - 1
    draft.contents = bookmarks.map { bookmark in
      let chapter = bookmark.page.flatMap { $0 > 0 ? chapters.dropFirst($0 - 1).first : nil }
      return .init(
        title: bookmark.title, url: chapter.map { EPUBDraft.address(ofChapter: min($0, last)) },
        depth: bookmark.depth)
    }
  }

  /// A line is a number, `P`, a size and a name.
  private static func pages(in directory: [UInt8]) -> [String: Int] {
    directory.split(separator: 0x0A).reduce(into: [:]) { pages, line in
      let words = String(utf8: line).words
      if words.count > 3, words[1] == "P" { pages[words[3]] = Int(words[0]) }
    }
  }

  /// Each is a list of a title, an address such as `#12`, and the bookmarks below it.
  private static func bookmarks(_ list: [SExpression], pages: [String: Int], depth: Int)
    -> [Bookmark]
  {
    list.map(\.items).filter { $0.count >= 2 }.flatMap { items in
      let target = String((items[1].string ?? "").dropFirst())
      let title = (items[0].string ?? "").singleLine.prefix(bytes: 400)
      return [Bookmark(title: title, page: pages[target] ?? Int(target), depth: depth)]
        + bookmarks(items, pages: pages, depth: depth + 1)
    }
  }
}
