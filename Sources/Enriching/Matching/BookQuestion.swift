import Bytes
import Catalog

/// What the owner's sources say that a book is. Nothing here came from a service.
package struct BookQuestion: Sendable {
  var isbn: String?
  var doi: String?
  var title: String?
  var subtitle: String?
  var authors: [String] = []
  /// Whether the title and an author may be sent, besides being compared with an answer.
  var mayGiveName = true

  package init(isbn: String? = nil, doi: String? = nil) {
    self.isbn = isbn
    self.doi = doi
  }

  init(of record: BookRecord) {
    isbn = record.isbn
    doi = record.hasOwn(.doi) ? record.doi : ArXiv.doi(of: record)
    title = record.hasOwn(.title) ? record.title : nil
    subtitle = record.hasOwn(.subtitle) ? record.subtitle : nil
    authors = record.hasOwn(.authors) ? record.authors : []
  }

  var isbnKey: String? { isbn.map { "isbn:" + $0 } }
  var doiKey: String? { doi.map { "doi:" + $0.lowercased() } }

  /// The ways to ask for the book, in the order that they are tried.
  var keys: [String] {
    let titleKey = title.map { "title:" + Slug.id(title: $0, author: authors.first) }
    return [isbnKey, doiKey, mayGiveName ? titleKey : nil].compactMap(\.self)
  }

  /// Nil without an author, since a title alone fits too many books.
  var searchTerms: (title: String, author: String)? {
    guard mayGiveName, let title, let author = authors.first else { return nil }
    return (
      ComparableTitle.withoutSeries(title).prefix(bytes: 300),
      AuthorName.natural(author).prefix(bytes: 100)
    )
  }

  var canBeLookedUp: Bool { isbn != nil || doi != nil || searchTerms != nil }

  /// Whether nothing speaks against a book that was found by its ISBN or DOI.
  func admits(_ candidate: Candidate) -> Bool {
    candidate.hasAskedIdentifier && name.agrees(with: candidate.name)
  }

  /// The search result that is surely this book.
  func choice(among candidates: [Candidate]) -> Candidate? {
    let own = name
    return candidates.map { (candidate: $0, likeness: own.likeness(to: $0.name)) }
      .filter { $0.likeness >= .sameButForSubtitle }.max { $0.likeness < $1.likeness }?.candidate
  }

  private var name: BookName { BookName(title: title, subtitle: subtitle, authors: authors) }
}
