/// An order of books, as `sort` names it: `year`, or `-year` for its reverse.
package struct BookOrder: Sendable {
  private enum Key: String, CaseIterable { case title, author, year, added, rating, finished }

  package static let names = Key.allCases.map(\.rawValue)

  private let key: Key
  private let isReversed: Bool

  package init?(_ text: String) {
    guard let key = Key(rawValue: text.trimmingPrefix("-").lowercased()) else { return nil }
    self.key = key
    isReversed = text.hasPrefix("-")
  }

  /// Books without a value come last, and equal ones from A to Z.
  package func sorted(_ books: [Int], of library: Library) -> [Int] {
    books.map { book in
      (rank(of: book, in: library).map { isReversed ? -$0 : $0 } ?? .infinity, book)
    }.sorted(by: <).map(\.1)
  }

  private func rank(of index: Int, in library: Library) -> Double? {
    let book = library.books[index]
    return switch key {
    case .title: Double(index)
    case .author: library.authors.groups(ofBook: index).first.map(Double.init)
    case .year: book.record.year.map(Double.init)
    case .added: book.record.added.map { Double($0.number) }
    case .rating: book.record.rating
    case .finished: book.record.finished.max().map { Double($0.number) }
    }
  }
}
