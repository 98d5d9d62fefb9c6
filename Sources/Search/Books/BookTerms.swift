import Bytes
import Catalog

/// Gathers what books are found by: their words, and terms that begin with a sign.
///
/// | Term | Finds |
/// |---|---|
/// | `#words\|Name`, `@words\|Name` | the books of a tag, or of an author |
/// | `$series:words\|Name`, `$status:…`, `$publisher:…`, `$format:…`, `*facet:…` | the books that have such a name |
/// | `%word`, `^word` | the books with that word among their authors, or in their series |
/// | `:code`, `!stored`, `!favourite` | the books in a language, stored here, or the owner's favourites |
/// | `=hash` | the few books whose id, former id or title has that hash |
/// | `&to be` | the books in which two short words are neighbours |
struct BookTerms: ~Copyable {
  private var builder = SegmentBuilder()
  private var tokenizer = Tokenizer()
  private var signed = FlatArray<UInt8>()
  private var wordOfName = FlatArray<UInt8>()
  private var pairs = ShortPairs()

  /// A term keeps the grade that it is first given, so the fields go in from best to worst.
  mutating func add(_ book: SearchDocument) {
    addTitle(book.title)
    for (weight, text) in book.texts where weight == .subtitle { addWords(of: text, as: .subtitle) }
    for author in book.authors { addName(author, as: .author, sign: "@") }
    for tag in book.tags { addName(tag, as: .tag, sign: "#") }
    for (weight, text) in book.texts where weight != .subtitle {
      addWords(of: weight == .isbn ? ISBNForms.of(text) : text, as: SearchField(weight))
    }

    while let pair = pairs.next() { builder.add(pair, grade: SearchField.unranked) }
    if let language = book.language { addFilter(":", language) }
    addNamedFilters(of: book)
    if book.isStored { addFilter("!", "stored") }
    if book.isFavourite { addFilter("!", "favourite") }
    addKey(for: book.id)
    for alias in book.aliases { addKey(for: alias) }
    builder.endDocument()
  }

  consuming func finish() -> Segment { builder.finish() }

  private mutating func addTitle(_ title: String) {
    var wordCount = 0
    var key = TermHash()
    pairs.beginField()
    tokenizer.forEachTerm(in: title) { term in
      builder.add(term, grade: SearchField.unranked)
      pairs.add(term)
      if term.isLiteral { key.add(term.bytes) }
      if term.kind != .compound { wordCount += 1 }
    }
    builder.regradeDocument(as: SearchField.title(wordCount: wordCount))
    add(key)
  }

  private mutating func addWords(of text: String, as field: SearchField) {
    pairs.beginField()
    tokenizer.forEachTerm(in: text) { term in
      builder.add(term, grade: field.rawValue)
      pairs.add(term)
    }
  }

  private mutating func addName(_ name: String, as field: SearchField, sign: Unicode.Scalar) {
    beginSignedTerm(sign)
    pairs.beginField()
    tokenizer.forEachTerm(in: name) { term in
      builder.add(term, grade: field.rawValue)
      pairs.add(term)
      if field == .author {
        builder.add(wordOfName.term(signed: "%", term), grade: SearchField.unranked)
      }
      signed.append(wordOfName: term, after: 1)
    }
    endSignedTerm(naming: name)
  }

  private mutating func addNamedFilters(of book: SearchDocument) {
    for tag in book.broaderTags { addFilter("#", field: nil, name: tag) }
    if let series = book.series {
      addFilter("$", field: "series", name: series)
      tokenizer.forEachTerm(in: series) { term in
        builder.add(wordOfName.term(signed: "^", term), grade: SearchField.unranked)
      }
    }
    if let status = book.status { addFilter("$", field: "status", name: status) }
    if let publisher = book.publisher { addFilter("$", field: "publisher", name: publisher) }
    for format in book.formats { addFilter("$", field: "format", name: format) }
    for (facet, value) in book.facetValues { addFilter("*", field: facet, name: value) }
  }

  private mutating func addFilter(_ sign: Unicode.Scalar, field: String?, name: String) {
    beginSignedTerm(sign)
    if let field {
      signed.append(field)
      signed.append(ascii: ":")
    }
    let start = signed.count
    tokenizer.forEachTerm(in: name) { signed.append(wordOfName: $0, after: start) }
    endSignedTerm(naming: name)
  }

  private mutating func addFilter(_ sign: Unicode.Scalar, _ value: String) {
    beginSignedTerm(sign)
    signed.append(value)
    endSignedTerm()
  }

  private mutating func addKey(for name: String) {
    var key = TermHash()
    tokenizer.forEachTerm(in: name, findingCompounds: false) {
      if $0.isLiteral { key.add($0.bytes) }
    }
    add(key)
  }

  /// The high 24 bits are enough to keep a key's list short.
  private mutating func add(_ key: TermHash) {
    beginSignedTerm("=")
    for digit in 0..<6 {
      signed.append(UInt8(truncatingIfNeeded: key.value >> (28 - 4 * digit)).hexDigit)
    }
    endSignedTerm()
  }

  private mutating func beginSignedTerm(_ sign: Unicode.Scalar) {
    signed.removeAll()
    signed.append(ascii: sign)
  }

  private mutating func endSignedTerm(naming name: String) {
    signed.append(ascii: "|")
    signed.append(name)
    endSignedTerm()
  }

  private mutating func endSignedTerm() {
    builder.add(signed.asTerm(), grade: SearchField.unranked)
  }
}

extension FlatArray<UInt8> {
  /// - Parameter start: Where the name's words begin.
  fileprivate mutating func append(wordOfName term: Term, after start: Int) {
    guard term.isLiteral else { return }
    if count > start { append(ascii: " ") }
    append(contentsOf: term.bytes)
  }

  /// Replaces its bytes with those of a term after a sign.
  fileprivate mutating func term(signed sign: Unicode.Scalar, _ term: Term) -> Term {
    removeAll()
    append(ascii: sign)
    append(contentsOf: term.bytes)
    return asTerm()
  }
}
