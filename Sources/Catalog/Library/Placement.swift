import Bytes
import Platform

/// Where books stand from A to Z. After an edit, only those that it has moved are sorted.
struct Placement: Sendable {
  /// By place, the book's index in its sources' order.
  private(set) var order: [Int] = []
  private let unsorted: [Book]
  /// By place, where the book stood in the earlier library, unless it is new or has moved.
  private(set) var earlierPlaces: [Int?] = []

  init(of books: [Book], after earlier: Library?, ordering: Ordering, workers: Workers) {
    func sorted(_ indices: [Int]) -> [Int] {
      ordering.sortedIndices(
        count: indices.count, workers: workers,
        text: { ordering.filingTitle(of: books[indices[$0]]) }, id: { books[indices[$0]].id.text }
      ).map { indices[$0] }
    }
    unsorted = books
    guard let earlier else {
      order = sorted(Array(books.indices))
      return
    }
    let old = earlier.placement.unsorted
    if books.indices(differingFrom: old)?.allSatisfy({ books[$0].isFiled(like: old[$0]) }) == true {
      (order, earlierPlaces) = (earlier.placement.order, books.indices.map(Optional.some))
      return
    }
    let before = Self.places(of: books, in: earlier, workers: workers)
    let moved = books.indices.filter { before[$0] == nil }
    // A binary search takes many collation keys, where a sort takes one for each book.
    if moved.count > max(8, books.count / 16) {
      order = sorted(Array(books.indices))
    } else {
      var byPlace = [Int?](repeating: nil, count: earlier.books.count)
      for case (let index, let place?) in before.enumerated() { byPlace[place] = index }
      var rest = byPlace.compactMap(\.self)[...]
      for index in sorted(moved) {
        let count = ordering.count(before: books[index], among: rest.lazy.map { books[$0] })
        order += rest.prefix(count) + [index]
        rest = rest.dropFirst(count)
      }
      order += rest
    }
    earlierPlaces = order.map { before[$0] }
  }

  /// Where a book has not moved, but may have changed.
  func editedPlaces(from earlier: [Book], to books: [Book]) -> [Int] {
    earlierPlaces.indices.filter { place in
      earlierPlaces[place].map { earlier[$0] !== books[place] } ?? false
    }
  }

  /// An edit leaves the books before it at their indices, and shifts all after it alike.
  private static func places(of books: [Book], in earlier: Library, workers: Workers) -> [Int?] {
    var places = earlier.placement.order
    for (place, index) in earlier.placement.order.enumerated() { places[index] = place }
    return workers.map(books.count, batch: 2048) {
      [places, old = earlier.placement.unsorted] index in
      func place(ofIndex source: Int) -> Int? {
        old.indices.contains(source) && books[index].isFiled(like: old[source])
          ? places[source] : nil
      }
      return place(ofIndex: index) ?? place(ofIndex: index + old.count - books.count)
    }
  }
}

extension Book {
  fileprivate func isFiled(like other: Book) -> Bool {
    self === other
      || (id.text.hasSameBytes(as: other.id.text)
        && record.title.hasSameBytes(as: other.record.title)
        && record.sortTitle == other.record.sortTitle && record.language == other.record.language)
  }
}
