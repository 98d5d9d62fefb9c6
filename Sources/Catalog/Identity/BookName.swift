/// What a book is called and who wrote it, for comparing with what another source says of it.
package struct BookName: Sendable {
  /// Its title, and any that it has in other editions. Empty if it is not known.
  package var titles: [ComparableTitle]
  /// In each of their spellings.
  package var authors: [AuthorName]

  package init(title: String?, subtitle: String?, authors: [String]) {
    titles = title.map { [ComparableTitle($0, subtitle: subtitle)] } ?? []
    self.authors = authors.prefix(100).map { AuthorName($0) }
  }

  /// Whether two books with one ISBN or DOI are one book. Then an equal title is enough, since an
  /// author's name may be a pen name or be in another script.
  package func agrees(with other: BookName) -> Bool {
    let likeness = titleLikeness(to: other)
    if likeness >= .sameButForSubtitle { return true }
    return (titles.isEmpty || likeness == .related)
      && (authors.isEmpty || other.authors.isEmpty || sharesAuthor(with: other))
  }

  /// For two books with no identifier in common. They are one from `sameButForSubtitle` up.
  package func likeness(to other: BookName) -> ComparableTitle.Likeness {
    sharesAuthor(with: other) ? titleLikeness(to: other) : .different
  }

  private func titleLikeness(to other: BookName) -> ComparableTitle.Likeness {
    titles.flatMap { other.titles.map($0.likeness) }.max() ?? .different
  }

  private func sharesAuthor(with other: BookName) -> Bool {
    authors.contains { other.authors.contains(where: $0.mayBe) }
  }
}
