import Bytes

/// The books to index, by their places from A to Z.
package struct SearchCatalog: Sendable {
  /// The digest of each book's id.
  let ids: [Digest]
  /// For each book, a hash that changes with its id or anything else in its document.
  let versions: [UInt64]
  let languages: Set<String>
  /// Those of each document's files, by its place.
  let texts: [Int: [BookText]]
  /// Called from any thread, and only for books near one that has changed.
  let document: @Sendable (Int) -> SearchDocument

  package init(
    ids: [Digest], versions: [UInt64], languages: Set<String>, texts: [Int: [BookText]],
    document: @escaping @Sendable (Int) -> SearchDocument
  ) {
    self.ids = ids
    self.versions = versions
    self.languages = languages
    self.texts = texts
    self.document = document
  }
}
