import Bytes
import Catalog
import Text

/// Makes tags of the folders that books are in, but for those that only repeat a fact of the books.
enum FolderTags {
  /// - Parameter folders: For each record, the names of the folders above it, from the top.
  static func add(_ folders: [[String]], to records: inout [BookRecord]) {
    var contents: [ArraySlice<String>: [Int]] = [:]
    for (book, names) in folders.enumerated() {
      for depth in names.indices { contents[names[...depth], default: []].append(book) }
    }
    // A name is a tag for all its books or for none, so that a query for it never finds only some.
    var tags: Set<String> = []
    for (path, books) in contents {
      guard let name = path.last, !tags.contains(name.folded) else { continue }
      if !repeatsFact(name, of: books.lazy.map { [records] in records[$0] }) {
        tags.insert(name.folded)
      }
    }
    for index in records.indices {
      let subjects = exchange(&records[index].tags, with: [])
      records[index].tags.add(
        folders[index].filter { !$0.isEmpty && tags.contains($0.folded) } + subjects)
    }
  }

  /// Whether a folder is named for most of its books' author or series, or for its only book.
  private static func repeatsFact(_ name: String, of books: some Collection<BookRecord>) -> Bool {
    let (own, key) = (words(of: name), name.squeezed)
    if books.count == 1, let book = books.first, case let title = words(of: book.title),
      !title.isEmpty, own.isSuperset(of: title),
      own.isSubset(of: title.union(book.authors.flatMap(words)))
    {
      return true
    }
    // A sample is enough, since a subject's folder fails at once.
    let described = books.prefix(50).filter { !$0.authors.isEmpty || $0.series != nil }
    let named = described.count { book in
      ([book.series ?? ""] + book.authors).contains { !key.isEmpty && $0.squeezed == key }
        || isName(own, of: Set(book.authors.flatMap(words)))
    }
    return 2 * named > described.count
  }

  /// Whether some words are `Austen, Jane`, `J. Austen` or `Austen` to `Jane Austen`.
  private static func isName(_ own: Set<String>, of authors: Set<String>) -> Bool {
    own.contains { $0.count > 1 && authors.contains($0) }
      && own.allSatisfy { word in
        authors.contains {
          $0 == word || (min($0.count, word.count) == 1 && $0.first == word.first)
        }
      }
  }

  /// Without numbers, which are years and shelf marks.
  private static func words(of text: String) -> Set<String> {
    Set(text.split { !$0.isLetter }.map { String($0).squeezed }).subtracting([
      "and", "by", "et", "al",
    ])
  }
}
