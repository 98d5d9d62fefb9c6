import Bytes
import Platform
import Text

/// All the groups of one kind in order, and which of them each book is in.
package struct Grouping: Sendable {
  package private(set) var groups: [Group] = []
  /// Every book's groups, one book after another.
  private var memberships: [Int] = []
  private var starts = [0]
  /// The groups that have one spelling, by its digest. No book that comes or goes can rename one.
  private var soleSpellings: [Digest: Int] = [:]

  /// Indices into `groups`, in the order of the book's record. A tag's ancestors are not among them.
  package func groups(ofBook book: Int) -> [Int] {
    (starts[book]..<starts[book + 1]).map { memberships[$0] }
  }

  /// The same, with no array to allocate.
  package func forEachGroup(ofBook book: Int, _ body: (Int) -> Void) {
    for place in starts[book]..<starts[book + 1] { body(memberships[place]) }
  }

  func lacksGroups(book: Int) -> Bool { starts[book] == starts[book + 1] }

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

    var lastBooks = [Int](repeating: -1, count: entries.count)
    for book in books.indices {
      for spelling in mentions[(book == 0 ? 0 : ends[book - 1])..<ends[book]] {
        guard let group = named.entryOfSpelling[spelling], lastBooks[group] != book else {
          continue
        }
        lastBooks[group] = book
        memberships.append(rank[group])
      }
      starts.append(memberships.count)
    }
    groups = order.map { index in
      let entry = entries[index]
      return Group(
        name: entry.name, slug: entry.slug, sortName: entry.sortName, isInverted: entry.isInverted,
        otherSlugs: entry.otherSlugs, parent: entry.parent.map { rank[$0] }, books: [])
    }
    var spellingCounts = [Int](repeating: 0, count: entries.count)
    for case let entry? in named.entryOfSpelling { spellingCounts[entry] += 1 }
    soleSpellings = spellingIndices.compactMapValues {
      named.entryOfSpelling[$0].flatMap { spellingCounts[$0] == 1 ? rank[$0] : nil }
    }
    gatherBooks()
  }

  /// The same groups with the books as they are now; nil if a group may have come, gone or changed
  /// its name.
  ///
  /// - Parameters:
  ///   - earlierPlaces: Where each of `books` stood among `earlierBooks`, in the same order.
  ///   - edited: The places of those that stood there and may have changed.
  func updated(
    from earlierBooks: [Book], to books: [Book], earlierPlaces: [Int?], edited: [Int],
    naming: GroupNaming, names: (Book) -> [String]
  ) -> Grouping? {
    func sortNames(_ book: Book) -> [String] {
      if case .authors = naming { book.record.authorSort } else { [] }
    }
    func soleGroups(of book: Book) -> [Int]? {
      let all = names(book)
      let found = all.compactMap { soleSpellings[Digest(of: $0)] }
      return found.count == all.count && sortNames(book).isEmpty
        ? found.distinct(by: \.self).elements : nil
    }
    var kept = earlierPlaces
    for place in edited {
      guard let before = kept[place].map({ earlierBooks[$0] }) else { continue }
      let isAlike =
        names(books[place]).elementsEqual(names(before)) { $0.hasSameBytes(as: $1) }
        && sortNames(books[place]) == sortNames(before)
      if !isAlike { kept[place] = nil }
    }
    var isGone = [Bool](repeating: true, count: earlierBooks.count)
    for case let old? in kept { isGone[old] = false }
    if books.count == earlierBooks.count, !isGone.contains(true) { return self }

    var updated = self
    (updated.memberships, updated.starts) = ([], [0])
    for place in books.indices {
      if let old = kept[place] {
        forEachGroup(ofBook: old) { updated.memberships.append($0) }
      } else {
        guard let own = soleGroups(of: books[place]) else { return nil }
        updated.memberships += own
      }
      updated.starts.append(updated.memberships.count)
    }
    var isNamed = [Bool](repeating: false, count: groups.count)
    for group in updated.memberships { isNamed[group] = true }
    for old in isGone.indices where isGone[old] {
      guard soleGroups(of: earlierBooks[old])?.allSatisfy({ isNamed[$0] }) == true else {
        return nil
      }
    }
    updated.gatherBooks()
    return updated
  }

  private mutating func gatherBooks() {
    var members = [[Int]](repeating: [], count: groups.count)
    for book in 0..<starts.count - 1 {
      for place in starts[book]..<starts[book + 1] {
        var next: Int? = memberships[place]
        while let holder = next, members[holder].last != book {
          members[holder].append(book)
          next = groups[holder].parent
        }
      }
    }
    for index in groups.indices { groups[index].books = members[index] }
  }

  /// The values of all facets, one facet after another.
  init(joining parts: [Grouping], of facets: [Facet], bookCount: Int) {
    var offsets: [Int] = []
    for (facet, part) in zip(facets, parts) {
      offsets.append(groups.count)
      groups += part.groups.map {
        Group(
          name: $0.name, slug: facet.slug + "/" + $0.slug, sortName: $0.sortName, isInverted: false,
          otherSlugs: [], parent: nil, books: $0.books)
      }
    }
    for book in 0..<bookCount {
      for index in parts.indices {
        parts[index].forEachGroup(ofBook: book) { memberships.append($0 + offsets[index]) }
      }
      starts.append(memberships.count)
    }
  }
}
