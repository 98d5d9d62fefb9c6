import Catalog

/// A way in which books are grouped, with a page for each group and a directory of them all.
package enum GroupKind: UInt8, CaseIterable, Sendable {
  case tag, author, series, status, facet

  /// Those that every site lists from A to Z, in its pages and in its OPDS catalog.
  package static let lettered: [GroupKind] = [.tag, .author, .series]

  package var folder: String {
    switch self {
    case .tag: "tags"
    case .author: "authors"
    case .series: "series"
    case .status: "status"
    case .facet: "facets"
    }
  }

  /// For the titles of the page and of the OPDS feed that list all groups of this kind.
  package var stringKeys: (all: String, feed: String) {
    switch self {
    case .tag: ("tags", "by_tag")
    case .author: ("authors", "by_author")
    case .series: ("all_series", "by_series")
    case .status, .facet: ("status", "status")
    }
  }

  /// What the settings call one such group.
  package var partKind: SitePart.Kind? {
    switch self {
    case .tag: .tag
    case .author: .author
    case .series: .series
    case .status: .status
    case .facet: nil
    }
  }
}

extension Library {
  package subscript(kind: GroupKind) -> Grouping {
    switch kind {
    case .tag: tags
    case .author: authors
    case .series: series
    case .status: statuses
    case .facet: facetValues
    }
  }

  /// A group's books in the order that its pages and feeds list them.
  package func books(in group: Group, kind: GroupKind) -> [Int] {
    switch kind {
    case .tag: favouritesFirst(group)
    case .author, .status, .facet: group.books
    case .series: inReadingOrder(group)
    }
  }

  /// Indices into `facetValues.groups`.
  package func groups(of facet: Facet) -> [Int] {
    facetValues.groups.indices.filter { facet.holds(slug: facetValues.groups[$0].slug) }
  }

  /// The dated books from the newest, then the others from A to Z.
  package func newestFirst(limit: Int) -> [Int] {
    let dated = recent.prefix(limit)
    let undated = books.indices.lazy.filter { self.books[$0].record.added == nil }
    return Array(dated) + undated.prefix(limit - dated.count)
  }
}
