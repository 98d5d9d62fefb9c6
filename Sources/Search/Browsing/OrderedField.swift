import Bytes
import Catalog

/// The books in the order of one field, from which the script sorts, counts and takes ranges.
struct OrderedField {
  enum Key: String, CaseIterable {
    case author, year, added, rating, finished
    /// The readings before the last, which a range finds and an order ignores.
    case reread
  }

  /// A file's place in its list then takes one character.
  private static let mostFiles = 56
  private static let leastBooksInFile = 1024
  /// As in the script.
  private static let booksInDirectory = 1024

  private let bookCount: Int
  /// Ascending. Each has a value above a book's number, so that plain integers are sorted.
  private var entries: [Int] = []

  /// - Parameter numbers: Of the library's books.
  init(_ key: Key, of library: Library, numbers: [Int]) {
    bookCount = numbers.count
    var entries: [Int] = []
    for (place, book) in library.books.enumerated() {
      func add(_ value: Int?) {
        if let value { entries.append(value << 32 | numbers[place]) }
      }
      switch key {
      case .author:
        var first: Int?
        library.authors.forEachGroup(ofBook: place) { first = first ?? $0 }
        add(first)
      case .year: add(book.record.year.map { Int(Int16(clamping: $0)) })
      case .added: add(book.record.added.map(Self.value))
      // 4.35 times 100 falls just short of 435.
      case .rating: add(book.record.rating.map { Int($0 * 100 + 1e-6) })
      case .finished: add(book.record.finished.max().map(Self.value))
      case .reread where book.record.finished.count > 1:
        for date in Set(book.record.finished.sorted().dropLast()) { add(Self.value(of: date)) }
      case .reread: continue
      }
    }
    self.entries = entries.sorted()
  }

  /// Writes its files, and returns the JSON that lists them. That is empty if no book has a value.
  ///
  /// A small library has one file, so that an edit rewrites no more.
  func write(isLarge: Bool, to files: IndexFiles) -> [UInt8] {
    guard !entries.isEmpty else { return [] }
    let length = max(entries.count / Self.mostFiles + 1, Self.leastBooksInFile)
    let parts = isLarge ? parts(ofAtLeast: length) : [entries.indices]
    var json = JSONWriter()
    json.object { json in
      json.key("firstValues")
      json.array { for part in parts { $0.integer(entries[part.lowerBound] >> 32) } }
      let names = parts.map { part in files.add { $0.postings(lists(of: part)) } }
      json.member("names", names.joined(separator: " "))
      guard parts.count > 1 else { return }
      json.member("directories", directories(of: parts, in: files).joined(separator: " "))
    }
    return json.bytes
  }

  /// The day, and how much of it is known.
  private static func value(of date: CalendarDate) -> Int {
    date.number * 4 + (date.precision == .year ? 0 : date.precision == .month ? 1 : 2)
  }

  /// The end of the entries that have the value of this one.
  private func endOfValue(at index: Int) -> Int {
    var end = index + 1
    while end < entries.count, entries[end] >> 32 == entries[index] >> 32 { end += 1 }
    return end
  }

  private func parts(ofAtLeast length: Int) -> [Range<Int>] {
    var parts: [Range<Int>] = []
    var start = 0
    while start < entries.count {
      let end = endOfValue(at: min(start + length, entries.count) - 1)
      parts.append(start..<end)
      start = end
    }
    return parts
  }

  /// The books of each value, whose step from the value before stands in the place of a grade.
  private func lists(of part: Range<Int>) -> [(grade: Int, documents: [Int])] {
    var lists: [(grade: Int, documents: [Int])] = []
    var (start, value) = (part.lowerBound, entries[part.lowerBound] >> 32)
    while start < part.upperBound {
      let (end, next) = (endOfValue(at: start), entries[start] >> 32)
      lists.append((next - value, entries[start..<end].map { $0 & 0xFFFF_FFFF }))
      (start, value) = (end, next)
    }
    return lists
  }

  /// Which file has each book, from 1, so that a few books are sorted without loading every file.
  private func directories(of parts: [Range<Int>], in files: IndexFiles) -> [String] {
    var holders = [Int](repeating: 0, count: bookCount)
    for (place, part) in parts.enumerated() {
      for entry in entries[part] { holders[entry & 0xFFFF_FFFF] = place + 1 }
    }
    return stride(from: 0, to: bookCount, by: Self.booksInDirectory).map { start in
      files.add { $0.numbers(holders[start...].prefix(Self.booksInDirectory)) }
    }
  }
}
