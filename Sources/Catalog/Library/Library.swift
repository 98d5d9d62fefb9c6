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
  let placement: Placement
  private let traits: [Book.Traits]
  /// Those above, and one for each facet.
  private let groupings: [Grouping]

  /// - Parameter earlier: A library with the same settings, of which all is kept that still holds.
  package init(
    books unsorted: [Book], language: String, tagRules: TagRules = TagRules(),
    facets: [Facet] = [], workers: Workers, updating earlier: Library? = nil
  ) {
    let ordering = earlier?.ordering ?? Ordering(language: language)
    let placement = Placement(of: unsorted, after: earlier, ordering: ordering, workers: workers)
    let books = Self.markingFavourites(
      in: workers.map(unsorted.count, batch: 2048) { unsorted[placement.order[$0]] },
      renaming: tagRules.renaming)
    let edited = earlier.map { placement.editedPlaces(from: $0.books, to: books) } ?? []
    let fixedKinds = 5
    let groupings = workers.map(fixedKinds + facets.count) { kind in
      func grouping(_ naming: GroupNaming, _ names: (Book) -> [String]) -> Grouping {
        earlier.flatMap {
          $0.groupings[kind].updated(
            from: $0.books, to: books, earlierPlaces: placement.earlierPlaces, edited: edited,
            naming: naming, names: names)
        } ?? Grouping(of: books, naming: naming, ordering: ordering, names: names)
      }
      return switch kind {
      case 0: grouping(.authors) { $0.record.authors }
      case 1: grouping(.tags(tagRules)) { $0.record.tags }
      case 2: grouping(.plain) { $0.record.series.map { [$0] } ?? [] }
      case 3: grouping(.plain) { $0.record.status.map { [$0] } ?? [] }
      case 4: grouping(.plain) { $0.record.publisher.map { [$0] } ?? [] }
      default: grouping(.plain) { facets[kind - fixedKinds].values(in: $0.record.extra) }
      }
    }
    let traits = workers.map(books.count, batch: 2048) { books[$0].traits }
    self.traits = traits
    favourites = traits.indices.filter { traits[$0].contains(.favourite) }
    let dated = traits.indices.filter { traits[$0].contains(.dateAdded) }
    recent = dated.compactMap { index in books[index].record.added.map { ($0, -index) } }.sorted(
      by: >
    ).map { -$1 }
    self.books = books
    self.ordering = ordering
    self.tagRules = tagRules
    (authors, tags, series) = (groupings[0], groupings[1], groupings[2])
    (statuses, publishers) = (groupings[3], groupings[4])
    facetValues = Grouping(
      joining: Array(groupings[fixedKinds...]), of: facets, bookCount: books.count)
    (self.placement, self.groupings) = (placement, groupings)
    neighbours = Self.neighbours(in: series, among: books)
  }

  package func indices(with trait: Book.Traits) -> [Int] {
    traits.indices.filter { traits[$0].contains(trait) }
  }

  package func hasBook(with trait: Book.Traits) -> Bool { traits.contains { $0.contains(trait) } }

  package func neighbours(ofBook index: Int) -> VolumeNeighbours {
    neighbours.isEmpty ? VolumeNeighbours() : neighbours[index]
  }

  package var untagged: [Int] { books.indices.filter(tags.lacksGroups) }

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
