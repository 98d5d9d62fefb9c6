import Bytes
import Catalog
import Documents
import Formats
import Importers
import Networking
import Text

/// A book as a service describes it, which may or may not be the one that was asked for.
package struct Candidate: Sendable {
  package private(set) var facts: BookRecord
  /// With the other titles and spellings that the service knows.
  var name: BookName
  let source: Enrichment.Source
  /// False if the reply gives another ISBN or DOI than the one in the question.
  var hasAskedIdentifier = true
  /// The record whose description has not been asked for.
  var descriptionKey: String?
  var coverID: Int?
  /// The authors as the title page gives them.
  var byline = ""
  private var otherSpellings: [String] = []

  /// A line of text is cut at this many bytes, and a description at twenty times as many.
  static let textLimit = 1000
  private static let authorLimit = 100

  /// Nil without a title, since nothing else can be checked.
  init?(_ values: [BookField: String?], authors: [String], source: Enrichment.Source) {
    func node(_ text: String, limit: Int = Self.textLimit) -> Node {
      Node(PlainText.summary(of: text, limit: limit))
    }
    var fields = values.compactMap { field, text in
      text.map { (name: field.name, value: field == .description ? Node($0) : node($0)) }
    }
    let names = authors.prefix(Self.authorLimit).map { node($0) }
    fields.append((BookField.authors.name, Node(content: .list(names), position: .nowhere)))
    var reader = FactReader(file: source.name)
    facts = reader.record(of: BookRecord.enrichableFields, in: Node(fields: fields))
    facts.removeContainerIfBook()
    name = BookName(title: facts.title, subtitle: facts.subtitle, authors: facts.authors)
    self.source = source
    if facts.title.isEmpty { return nil }
  }

  /// This edition with what a search says of it or of its work, if that knows it.
  func completed(by work: Candidate?) -> Candidate {
    var edition = self
    edition.descriptionKey = nil
    guard let work else { return edition }
    edition.coverID = coverID ?? work.coverID
    edition.facts.description = work.facts.description
    if facts.authors.isEmpty { edition.facts.authors = work.facts.authors }
    edition.name.titles += work.name.titles
    edition.name.authors += work.name.authors
    edition.addOtherSpellings(work.otherSpellings)
    return edition
  }

  /// Takes other names of any of its authors. Where the title is in Latin letters and one author is
  /// not, the likeliest spelling in them stands for that one.
  mutating func addOtherSpellings(_ spellings: [String]) {
    otherSpellings = spellings.prefix(Self.authorLimit).map { $0.prefix(bytes: 200).singleLine }
    let others = otherSpellings.map { AuthorName(AuthorName.natural($0)) }
    name.authors += others
    let foreign = facts.authors.indices.filter { !facts.authors[$0].isInLatinLetters }
    guard facts.title.isInLatinLetters, foreign.count == 1 else { return }
    let known = facts.authors.map { AuthorName($0) }
    let fitting = others.filter { $0.text.isInLatinLetters && !known.contains(where: $0.mayBe) }
    // The list has no order. A name that it also has with its surname first is the right way round.
    func rank(_ name: AuthorName) -> (Int, Int, Int, String) {
      (
        byline.contains(name.text) ? name.text.count : 0,
        name.text.contains(where: \.isLowercase) ? fitting.count { $0 == name } : 0,
        fitting.count(where: name.mayBe), name.text
      )
    }
    if let best = fitting.map({ (rank: rank($0), text: $0.text) }).max(by: { $0.rank < $1.rank }) {
      facts.authors[foreign[0]] = best.text
    }
  }
}

extension Node {
  /// Parses a service's reply.
  init(reply: [UInt8]) throws(FetchFailure) {
    guard let node = try? JSONScanner.parse(TextDecoding.utf8(from: reply), file: "") else {
      throw .unusable(reply.isStartOfWebPage ? "a web page, not data" : "a reply that is not JSON")
    }
    self = node
  }

  /// Services give a list where there may be several values, and one value where there is one.
  var oneOrMore: [Node] { items ?? [self] }

  func texts(_ key: String) -> [String] { self[key]?.oneOrMore.compactMap(\.firstText) ?? [] }

  /// The first value that is text or a number.
  var firstText: String? { oneOrMore.lazy.filter(\.isTextOrNumber).compactMap(\.text).first }

  private var isTextOrNumber: Bool {
    switch content {
    case .text, .number: true
    default: false
    }
  }
}

extension FetchFailure {
  static let unexpectedReply = unusable("a reply of an unexpected form")
}

extension String {
  fileprivate var isInLatinLetters: Bool {
    unicodeScalars.first(where: \.properties.isAlphabetic)?.script == ("a" as Unicode.Scalar).script
  }

  /// The words of a description that may be HTML.
  var asPlainDescription: String? {
    let text = prefix(bytes: 100 * Candidate.textLimit)
    let isHTML =
      RichText.hasMarkup(text) || ["&amp;", "&lt;", "&gt;"].contains { text.contains($0) }
    let plain = isHTML ? RichText(html: text)?.text : text.withoutControlCharacters.trimmed
    return plain?.nonEmpty.map { PlainText.summary(of: $0, limit: 20 * Candidate.textLimit) }
  }
}
