import Bytes
import Diagnostics
import Platform
import Text

/// Finds the books that a person means by an id, a former id or a title, in any case.
package struct BookFinder: Sendable {
  package private(set) var books: [Book]
  private var byID: [Digest: Int] = [:]
  private var bySharedID: [Digest: [Int]] = [:]
  private var byTitle: [Digest: [Int]] = [:]
  /// With its punctuation, and only where `byTitle` has several books.
  private var byExactTitle: [Digest: [Int]] = [:]
  /// The titles of first pages, edits and earlier builds, which yield to those of the sources.
  private var byLaterTitle: [Digest: [Int]] = [:]
  private var byCitationKey: [Digest: [Int]] = [:]

  private var byReference: [Digest: Int] = [:]
  private var references: TitleReferences?

  /// - Parameters:
  ///   - references: Is told of each title that finds one book.
  ///   - earlier: Lends its tables, if no book has changed its names or its index since.
  package init(
    books: [Book], workers: Workers, references: TitleReferences? = nil,
    updating earlier: BookFinder? = nil
  ) {
    if var earlier, let changed = books.indices(differingFrom: earlier.books),
      changed.allSatisfy({ books[$0].isNamed(like: earlier.books[$0]) })
    {
      (earlier.books, earlier.references) = (books, references)
      self = earlier
      return
    }
    self.books = books
    self.references = references
    let keys = workers.map(books.count, batch: 256) {
      (id: Self.key(books[$0].id.text), title: Self.looseKey(books[$0].firstTitle))
    }
    for (index, book) in books.enumerated() {
      for title in book.record.history?.references ?? [] { byReference[Self.key(title)] = index }
      for alias in book.formerIDs + book.record.aliases { byID[Self.key(alias)] = index }
      if let shared = book.sharedID { bySharedID[Self.key(shared.text), default: []].append(index) }
      if let key = book.record.citationKey {
        byCitationKey[Self.looseKey(key), default: []].append(index)
      }
      let earlier = book.record.history?.titles ?? []
      guard !book.record.formerTitles.isEmpty || !earlier.isEmpty else { continue }
      for key in Set(
        (book.record.formerTitles.dropFirst() + [book.record.title] + earlier).map(Self.looseKey))
      {
        byLaterTitle[key, default: []].append(index)
      }
    }
    for (index, key) in keys.enumerated() {
      byID[key.id] = index
      byTitle[key.title, default: []].append(index)
    }
    for similar in byTitle.values where similar.count > 1 {
      for index in similar {
        byExactTitle[Self.key(books[index].firstTitle), default: []].append(index)
      }
    }
  }

  /// The index of the book with this id, else of those with this title or citation key.
  /// Punctuation counts only where it tells titles apart.
  package func indices(matching text: String) -> [Int] {
    let key = Self.key(text)
    if byReference[key] == nil, let index = byID[key] { return [index] }
    let found = byReference[key].map { [$0] } ?? indices(titled: text)
    if found.count == 1 { references?.add(text, for: books[found[0]].id) }
    return found
  }

  private func indices(titled text: String) -> [Int] {
    let loose = Self.looseKey(text)
    return byExactTitle[Self.key(text)] ?? byTitle[loose] ?? byLaterTitle[loose] ?? byCitationKey[
      loose] ?? []
  }

  /// The book with this id or former id.
  package func index(ofID id: String) -> Int? { byID[Self.key(id)] }

  /// The one book that a word on the command line names.
  package func index(named name: String) throws(Diagnostic) -> Int {
    if let index = index(ofID: name) { return index }
    let key = Self.looseKey(name)
    let retitled = (byLaterTitle[key] ?? []).filter { Self.looseKey(books[$0].record.title) == key }
    let matches = (indices(titled: name) + retitled).distinct(by: \.self).elements
    guard let first = matches.first else {
      throw .error(
        "no book has the title or id \(name.quoted)", at: nil,
        remedy: suggestion(for: name) ?? "check it, or add that book to the catalog")
    }
    guard matches.count == 1 else {
      let ids = matches.prefix(5).map { books[$0].id.text }.joined(separator: ", ")
      throw .error(
        "\(matches.count) books have the title \(name.quoted)", at: nil, remedy: "use an id: \(ids)"
      )
    }
    return first
  }

  /// The books that any of the texts names, each once, in the order of the texts.
  package func indices(matchingAnyOf texts: [String]) -> [Int] {
    // Two answers with the same first book and the same length are the same answer.
    let answers = texts.map(indices(matching:)).distinct { [$0.first, $0.count] }.elements
    return Array(answers.joined()).distinct(by: \.self).elements
  }

  /// A cure for text that matches no book; nil if nothing is near it.
  ///
  /// - Parameter checksSpelling: Whether to compare the text with every title and id, which is slow.
  package func suggestion(for text: String, checksSpelling: Bool = true) -> String? {
    if let editions = bySharedID[Self.key(text)] {
      return "several books now share that id, so use \(ids(of: editions))"
    }
    let start = text.prefix(bytes: 200).folded
    if checksSpelling, let near = nearMiss(of: start) { return "did you mean \(near.quoted)?" }
    // A derived id is a title and then an author, whose name may since have been corrected.
    guard !start.contains(" ") else { return nil }
    for hyphen in start.indices.reversed() where start[hyphen] == "-" {
      guard let titled = byTitle[Self.looseKey(String(start[..<hyphen]))] else { continue }
      return
        "if that was the id of \(books[titled[0]].record.title.quoted), it is now \(ids(of: titled))"
    }
    return nil
  }

  private func nearMiss(of text: String) -> String? {
    let titles = books.lazy.map(\.record.title)
    if let name = Spelling.closest(to: text, among: titles)
      ?? Spelling.closest(to: text, among: books.lazy.map(\.id.text))
    {
      return name
    }
    // A title less its subtitle, or less its last few words.
    let longer = Array(titles.filter { $0.folded.hasPrefix(text) }.prefix(2))
    return longer.count == 1 && text.count * 3 >= min(longer[0].count * 2, 24) ? longer[0] : nil
  }

  private func ids(of indices: [Int]) -> String {
    indices.prefix(5).map { books[$0].id.text.quoted }.joined(separator: " or ")
      + (indices.count > 5 ? " or another" : "")
  }

  private static func key(_ text: String) -> Digest { Digest(of: text.singleLine.folded) }

  private static func looseKey(_ title: String) -> Digest { Digest(of: Slug.readable(title)) }
}

extension Book {
  fileprivate var firstTitle: String { record.formerTitles.first ?? record.title }

  fileprivate func isNamed(like other: Book) -> Bool {
    id == other.id && sharedID == other.sharedID && record.title == other.record.title
      && record.formerTitles == other.record.formerTitles && record.aliases == other.record.aliases
      && record.citationKey == other.record.citationKey && record.history == other.record.history
  }
}
