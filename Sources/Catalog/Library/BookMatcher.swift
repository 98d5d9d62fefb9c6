import Bytes
import Platform

/// Pairs the books of a later source with the earlier books that they also describe.
///
/// Each earlier book takes one of the source's records, and any exact repeats of that one.
struct BookMatcher {
  /// The ISBNs that one source gives to several titles, as it does to the volumes of a set.
  private let setISBNs: Set<BookKey>
  private var owners: [Path: [Int]] = [:]
  /// Taken books are dropped from the front, so that many with one key are passed only once.
  private var waiting: [BookKey: ArraySlice<Int>] = [:]
  private var taken: Set<Int> = []
  private var matches: [Digest: Int] = [:]

  init(earlier: [Book], later: [Book]) {
    setISBNs = Self.setISBNs(in: earlier).union(Self.setISBNs(in: later))
    for (index, book) in earlier.enumerated() {
      for key in keys(of: book) { waiting[key, default: []].append(index) }
      for case .local(let path) in book.record.allFiles { owners[path, default: []].append(index) }
      if let isbn = book.isbnKey, setISBNs.contains(isbn) {
        waiting[isbn, default: []].append(index)
      }
    }
  }

  /// The earlier books that name any of this one's local files.
  func owners(ofFilesOf book: Book) -> [Int] {
    Set(book.record.allFiles.compactMap(\.path).flatMap { owners[$0] ?? [] }).sorted()
  }

  func isOwned(_ file: Resource) -> Bool { file.path.map { owners[$0] != nil } == true }

  /// The earlier book that this one is, if any.
  mutating func take(_ book: Book, preferring owner: Int?) -> Int? {
    var keys = keys(of: book)
    // Hiding the wrong volume does less harm than hiding none.
    if book.record.isPrivate, let isbn = book.isbnKey { keys.append(isbn) }
    guard keys.contains(where: { waiting[$0] != nil }) else { return nil }
    let digest = book.record.digest
    var match = owner ?? matches[digest]
    for key in keys where match == nil {
      while let first = waiting[key]?.first, taken.contains(first) { waiting[key]?.removeFirst() }
      match = waiting[key]?.first
    }
    guard let match else { return nil }
    taken.insert(match)
    matches[digest] = match
    return match
  }

  /// The surest first.
  private func keys(of book: Book) -> [BookKey] {
    book.keys(.merging).map { setISBNs.contains($0) ? $0.narrowed(toTitle: book.record.title) : $0 }
  }

  private static func setISBNs(in books: [Book]) -> Set<BookKey> {
    var titles: [BookKey: String] = [:]
    var shared: Set<BookKey> = []
    for book in books {
      guard let isbn = book.isbnKey, let other = titles.updateValue(book.record.title, forKey: isbn)
      else { continue }
      if Slug.readable(other) != Slug.readable(book.record.title) { shared.insert(isbn) }
    }
    return shared
  }
}

extension Book {
  fileprivate var isbnKey: BookKey? { keys([.isbn]).first }
}
