import Bytes
import Catalog
import Documents
import Platform
import Search

extension Query {
  /// The indices of the books that match, ascending.
  package func indices(in books: [Book], workers: Workers) -> [Int] {
    let size = 1024
    let batches = workers.map((books.count + size - 1) / size) { batch in
      var matcher = QueryMatcher(self)
      return (batch * size..<min(books.count, (batch + 1) * size)).filter {
        matcher.matches(books[$0])
      }
    }
    return Array(batches.joined())
  }

  /// The terms, such as `tag:draft`, that no book has, and which may be misspelt.
  package func unmatchedTerms(in books: [Book]) -> [(text: String, isNegated: Bool)] {
    clauses.flatMap { clause in
      zip(clause.conditions, clause.terms).filter { condition, _ in
        var alone = self
        alone.clauses = [Clause(conditions: [condition], isNegated: false)]
        var matcher = QueryMatcher(alone)
        return !books.contains { matcher.matches($0) }
      }.map { ($1, clause.isNegated) }
    }
  }
}

/// Tests books against a query. It remembers names, since most recur.
struct QueryMatcher: ~Copyable {
  private typealias Name = (slug: String, words: WordCutter.Words)

  private let query: Query
  private var cutter = WordCutter()
  /// What each spelling stands for: itself, or a tag and its ancestors.
  private var names: [NameField: [String: [Name]]] = [:]
  /// Of the book being tested, once a clause needs them.
  private var texts: [WordCutter.Words]?

  init(_ query: Query) {
    self.query = query
  }

  mutating func matches(_ book: Book) -> Bool {
    texts = nil
    for clause in query.clauses {
      if clause.conditions.contains(where: { holds($0, for: book) }) == clause.isNegated {
        return false
      }
    }
    return true
  }

  private mutating func holds(_ condition: Condition, for book: Book) -> Bool {
    switch condition {
    case .word(let pattern):
      return texts(of: book).contains { $0.has(pattern) }
    case .phrase(let tokens):
      return texts(of: book).contains { $0.tokens.firstRange(of: tokens) != nil }
    case .name(let field, let words):
      return names(field, of: book).contains { $0.words.literal == words }
    case .wordsOfName(let field, let patterns):
      let names = names(field, of: book)
      return patterns.allSatisfy { pattern in names.contains { $0.words.has(pattern) } }
    case .exactName(let field, let slug):
      return names(field, of: book).contains { $0.slug == slug }
    case .language(let code):
      return book.record.language.map { ($0.lowercased() + "-").hasPrefix(code + "-") } ?? false
    case .format(let ending):
      return book.allFiles.contains { book.format(of: $0).fileExtension == ending }
    case .path(let pattern):
      return pattern.matches(book)
    case .range(let field, let range):
      return field.values(of: book).contains(where: range.contains)
    }
  }

  private mutating func names(_ field: NameField, of book: Book) -> [Name] {
    let spellings =
      switch field {
      case .tag: book.record.tags
      case .author: book.record.authors
      case .series: book.record.series.map { [$0] } ?? []
      case .status: book.record.status.map { [$0] } ?? []
      case .publisher: book.record.publisher.map { [$0] } ?? []
      case .facet(let facet): facet.values(in: book.record.extra)
      }
    return spellings.flatMap { names(field, spelt: $0) }
  }

  private mutating func names(_ field: NameField, spelt spelling: String) -> [Name] {
    if let known = names[field]?[spelling] { return known }
    let name = field.usualForm(of: spelling, tagRules: query.tagRules)
    let all = field == .tag ? query.tagRules.ancestors(of: name) + [name] : [name]
    let found = all.map { (slug: Slug.unique(for: $0), words: cutter.words(in: $0)) }
    names[field, default: [:]][spelling] = found
    return found
  }

  private mutating func texts(of book: Book) -> [WordCutter.Words] {
    if let texts { return texts }
    var found = [cutter.words(in: book.record.title)]
    // What was left out by its file's name stays out, now that the title inside the file is read.
    if let name = book.record.formerTitles.first,
      book.allFiles.contains(where: {
        !book.format(of: $0).decidesID && $0.path?.string.contains(name) == true
      })
    {
      found.append(cutter.words(in: name))
    }
    found += (names(.author, of: book) + names(.tag, of: book)).map(\.words)
    for field in BookField.allCases where field.declaration.searchWeight != nil {
      guard case .text(let text) = book.record[field] else { continue }
      found.append(field == .isbn ? cutter.words(inISBN: text) : cutter.words(in: text))
    }
    if let notes = book.record.notes { found.append(cutter.words(in: notes.text)) }
    texts = found
    return found
  }
}

extension WordCutter.Words {
  fileprivate func has(_ pattern: WordPattern) -> Bool {
    literal.contains(where: pattern.matches) || implied.contains(where: pattern.matches)
  }
}
