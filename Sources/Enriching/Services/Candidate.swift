import Bytes
import Catalog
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
  var descriptionKey: String?
  var coverID: Int?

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
    name = BookName(title: facts.title, subtitle: facts.subtitle, authors: facts.authors)
    self.source = source
    if facts.title.isEmpty { return nil }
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
  /// The words of a description that may be HTML.
  var asPlainDescription: String? {
    let text = prefix(bytes: 100 * Candidate.textLimit)
    let isHTML =
      RichText.hasMarkup(text) || ["&amp;", "&lt;", "&gt;"].contains { text.contains($0) }
    let plain = isHTML ? RichText(html: text)?.text : text.withoutControlCharacters.trimmed
    return plain?.nonEmpty.map { PlainText.summary(of: $0, limit: 20 * Candidate.textLimit) }
  }
}
