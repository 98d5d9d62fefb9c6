import Bytes
import Catalog
import Diagnostics
import Formats
import Mustache
import Platform
import Workspace

/// Resolves the links in the owner's Markdown that are written `book:ID`.
struct BookLinks: Sendable {
  static let scheme = "book"

  private let books: [Book]
  private let withheld: WithheldNames
  private let log: DiagnosticLog
  /// Made for the first such link, since most sites have none.
  let finder: Lazy<BookFinder>

  init(content: PublishedContent, log: DiagnosticLog) {
    (books, withheld) = (content.books, content.withheldNames)
    finder = Lazy { BookFinder(books: content.books, workers: Workers(count: 1)) }
    self.log = log
  }

  /// A link to a withheld book goes with its text, which would most often be that book's title.
  func resolve(_ url: String, at location: SourceLocation) -> CommonMark.Resolution {
    let finder = finder.value
    let name = String(url.dropFirst(Self.scheme.count + 1).prefix { $0 != "#" }).percentDecoded
    let matches = finder.indices(matching: name).map { books[$0] }
    if matches.count == 1 {
      let link = Value.rootMarker + Route.book(matches[0].id).link + url.drop { $0 != "#" }
      return .redirectAndLabel(to: link, label: matches[0].record.title)
    }
    if matches.isEmpty, withheld.contains(book: name) { return .omit }
    log.warn(
      "\(url.quoted) matches \(matches.isEmpty ? "no book" : "\(matches.count) books")",
      at: location,
      remedy: matches.first.map { "use one book's id, such as \($0.id.text.quoted)" }
        ?? finder.suggestion(
          for: name, checksSpelling: log.count(of: .warning) < BookFinder.suggestionLimit)
        ?? "write a book's id after \"book:\"")
    return .drop
  }
}
