import Bytes
import Platform
import Text

/// All the groups of one kind in order, and which of them each book is in.
package struct Grouping: Sendable {
  package private(set) var groups: [Group] = []
  /// Every book's groups, one book after another.
  private var memberships: [Int] = []
  private var starts = [0]

  /// Indices into `groups`, in the order of the book's record. A tag's ancestors are not among them.
  package subscript(book book: Int) -> ArraySlice<Int> {
    memberships[starts[book]..<starts[book + 1]]
  }

  /// Unlike the subscript, this takes no reference to storage that threads share.
  package func forEachGroup(ofBook book: Int, _ body: (Int) -> Void) {
    for place in starts[book]..<starts[book + 1] { body(memberships[place]) }
  }

  package func names(ofBook book: Int) -> [String] {
    (starts[book]..<starts[book + 1]).map { groups[memberships[$0]].name }
  }

  /// The groups above one in the tree, from the top.
  package func ancestors(of group: Int) -> [Int] {
    groups[group].parent.map { ancestors(of: $0) + [$0] } ?? []
  }

  /// - Parameter names: The names in a book's record.
  init(of books: [Book], naming: GroupNaming, ordering: Ordering, names: (Book) -> [String]) {
    // A spelling recurs many times, so it is slugged once, and found again by its digest.
    var spellings: [GroupNames.Spelling] = []
    var spellingIndices: [Digest: Int] = [:]
    var mentions: [Int] = []
    var ends: [Int] = []
    for book in books {
      var sortNames: [String?] = []
      for (place, name) in names(book).enumerated() {
        let key = Digest(of: name)
        let index = spellingIndices[key] ?? spellings.count
        if index == spellings.count {
          spellingIndices[key] = index
          spellings.append(GroupNames.Spelling(text: name))
        }
        spellings[index].uses += 1
        if case .authors = naming, spellings[index].sortName == nil, !book.record.authorSort.isEmpty
        {
          if sortNames.isEmpty { sortNames = AuthorName.statedSortNames(in: book.record) }
          spellings[index].sortName = sortNames[place]
        }
        mentions.append(index)
      }
      ends.append(mentions.count)
    }

    let named = GroupNames(spellings, naming: naming)
    let entries = named.entries
    let order = ordering.sortedIndices(
      count: entries.count, workers: Workers(count: 1),
      text: { Ordering.fromFirstWord(entries[$0].sortName[...]) }, id: { entries[$0].slug })
    var rank = order
    for (place, group) in order.enumerated() { rank[group] = place }

    var members = [[Int]](repeating: [], count: entries.count)
    var lastBooks = [Int](repeating: -1, count: entries.count)
    for book in books.indices {
      for spelling in mentions[(book == 0 ? 0 : ends[book - 1])..<ends[book]] {
        guard let group = named.entryOfSpelling[spelling], lastBooks[group] != book else {
          continue
        }
        lastBooks[group] = book
        memberships.append(rank[group])
        var next: Int? = group
        while let holder = next, members[holder].last != book {
          members[holder].append(book)
          next = entries[holder].parent
        }
      }
      starts.append(memberships.count)
    }
    groups = order.map { index in
      let entry = entries[index]
      return Group(
        name: entry.name, slug: entry.slug, sortName: entry.sortName, isInverted: entry.isInverted,
        otherSlugs: entry.otherSlugs, parent: entry.parent.map { rank[$0] }, books: members[index])
    }
  }

  /// The values of all facets, one facet after another.
  init(of books: [Book], facets: [Facet], ordering: Ordering) {
    let parts = facets.map { facet in
      Grouping(of: books, naming: .plain, ordering: ordering) { facet.values(in: $0.record.extra) }
    }
    var offsets: [Int] = []
    for (facet, part) in zip(facets, parts) {
      offsets.append(groups.count)
      groups += part.groups.map {
        Group(
          name: $0.name, slug: facet.slug + "/" + $0.slug, sortName: $0.sortName, isInverted: false,
          otherSlugs: [], parent: nil, books: $0.books)
      }
    }
    for book in books.indices {
      for index in parts.indices {
        memberships += parts[index][book: book].map { $0 + offsets[index] }
      }
      starts.append(memberships.count)
    }
  }
}
