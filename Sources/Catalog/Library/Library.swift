import Bytes
import Platform

/// The published books in A to Z order, and the ways they are grouped.
///
/// Its lists hold indices into `books`, which mean nothing outside it: what lasts is a `BookID`.
/// It is a class so that threads share it without copying its many arrays.
package final class Library: Sendable {
  package let books: [Book]
  package let tags: Grouping
  package let authors: Grouping
  package let series: Grouping
  package let statuses: Grouping
  package let publishers: Grouping
  package let facetValues: Grouping
  package let tagRules: TagRules
  package let ordering: Ordering
  package let favourites: [Int]
  /// The books that say when they were added, newest first.
  package let recent: [Int]
  /// By book, or empty if there is no series.
  private let neighbours: [VolumeNeighbours]

  package init(
    books unsorted: [Book], language: String, tagRules: TagRules = TagRules(),
    facets: [Facet] = [], workers: Workers
  ) {
    let ordering = Ordering(language: language)
    let order = ordering.sortedIndices(
      count: unsorted.count, workers: workers,
      text: { ordering.filingTitle(of: unsorted[$0]) }, id: { unsorted[$0].id.text })
    let books = Self.markingFavourites(
      in: order.map { unsorted[$0] }, renaming: tagRules.renaming)
    let groupings = workers.map(6) { kind in
      func grouping(_ naming: GroupNaming, _ names: (Book) -> [String]) -> Grouping {
        Grouping(of: books, naming: naming, ordering: ordering, names: names)
      }
      return switch kind {
      case 0: grouping(.authors) { $0.record.authors }
      case 1: grouping(.tags(tagRules)) { $0.record.tags }
      case 2: grouping(.plain) { $0.record.series.map { [$0] } ?? [] }
      case 3: grouping(.plain) { $0.record.status.map { [$0] } ?? [] }
      case 4: grouping(.plain) { $0.record.publisher.map { [$0] } ?? [] }
      default: Grouping(of: books, facets: facets, ordering: ordering)
      }
    }
    favourites = workers.indices(below: books.count) { books[$0].isFavourite }
    let dated = workers.indices(below: books.count) { books[$0].record.added != nil }
    recent = dated.compactMap { index in books[index].record.added.map { ($0, -index) } }.sorted(
      by: >
    ).map { -$1 }
    self.books = books
    self.ordering = ordering
    self.tagRules = tagRules
    (authors, tags, series) = (groupings[0], groupings[1], groupings[2])
    (statuses, publishers, facetValues) = (groupings[3], groupings[4], groupings[5])
    neighbours = Self.neighbours(in: series, among: books)
  }

  package func neighbours(ofBook index: Int) -> VolumeNeighbours {
    neighbours.isEmpty ? VolumeNeighbours() : neighbours[index]
  }

  package var untagged: [Int] { books.indices.filter { tags[book: $0].isEmpty } }

  package func favouritesFirst(_ group: Group) -> [Int] {
    if favourites.isEmpty { return group.books }
    return group.books.filter { books[$0].isFavourite }
      + group.books.filter { !books[$0].isFavourite }
  }

  /// An alias of a favourite tag marks a favourite too.
  private static func markingFavourites(in books: [Book], renaming: [String: String?]) -> [Book] {
    let marks = Set(renaming.filter { $0.value == nil }.keys).subtracting(FavouriteTag.names)
    guard !marks.isEmpty else { return books }
    return books.map { book in
      book.record.tags.contains { marks.contains(Slug.unique(for: $0)) }
        ? book.with { $0.isFavourite = true } : book
    }
  }
}
