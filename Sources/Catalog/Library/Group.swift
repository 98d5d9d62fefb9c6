/// A tag, an author, a series, a status or a facet's value, with its books.
package struct Group: Sendable {
  /// The commonest spelling.
  package let name: String
  /// A facet's value has the facet's slug and a slash before its own.
  package let slug: String
  /// What it is filed under.
  package let sortName: String
  /// Whether `sortName` is a person's name with the surname first.
  package let isInverted: Bool
  /// The slugs of an author's other spellings, by which the owner may name the author too.
  package let otherSlugs: [String]
  /// The tag above this one in the tree, as an index into its grouping.
  package let parent: Int?
  /// Indices into `Library.books`, ascending. A tag has its descendants' books too.
  package internal(set) var books: [Int]
}
