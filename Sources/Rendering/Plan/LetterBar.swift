import Bytes
import Mustache
import Workspace

/// The letters of an A to Z list, which link across its pages.
struct LetterBar: Sendable {
  private struct Letter {
    let text: String
    let anchor: String
    let items: Range<Int>
    let link: String
  }

  private let letters: [Letter]

  init(_ starts: [(letter: String, start: Int)], count: Int, pages: Pagination) {
    letters = zip(starts, starts.dropFirst().map(\.start) + [count]).map { entry, end in
      let anchor = "letter-" + (entry.letter == "#" ? "0" : entry.letter.lowercased())
      let link =
        pages.route[page: pages.number(ofItem: entry.start)].link + "#" + anchor.percentEncoded
      return Letter(text: entry.letter, anchor: anchor, items: entry.start..<end, link: link)
    }
  }

  func value(onPageOf items: Range<Int>) -> Value {
    .list(
      letters.map {
        .fields([
          .letter: .text($0.text), .url: .link($0.link),
          .isCurrent: .flag($0.items.overlaps(items)),
        ])
      })
  }

  /// A page's items under their letters, as the field `name`.
  func sections(of items: Range<Int>, as name: TemplateField, item: (Int) -> Value) -> Value {
    .list(
      letters.filter { $0.items.overlaps(items) }.map {
        .fields([
          .letter: .text($0.text), .anchor: .text($0.anchor),
          name: .list($0.items.clamped(to: items).map(item)),
        ])
      })
  }
}
