import Bytes
import Catalog
import Diagnostics
import Workspace

/// The ids that are no book's own, but whose addresses must still lead somewhere: aliases, and the
/// ids that several editions share.
package struct FormerIDs: Sendable {
  /// Each with the published books that it stands for, by their indices in the library.
  package private(set) var entries: [(id: BookID, books: [Int])] = []

  init(of library: Library, log: DiagnosticLog) {
    let (books, renamed) = (library.books, library.indices(with: .otherIDs))
    guard !renamed.isEmpty else { return }
    var owners = Dictionary(books.indices.map { (books[$0].id.pageKey, $0) }) { first, _ in first }
    for index in renamed {
      let book = books[index]
      for alias in book.record.aliases.map(BookID.init(stated:)) {
        guard let owner = owners[alias.pageKey] else {
          owners[alias.pageKey] = index
          entries.append((alias, [index]))
          continue
        }
        if owner == index { continue }
        log.warn(
          "the alias \(alias.text.quoted) already leads to \(books[owner].record.title.quoted)",
          at: book.record.location, remedy: "remove it")
      }
    }
    var places: [Digest: Int] = [:]
    for index in renamed {
      // An alias says which edition the address belongs to.
      guard let id = books[index].sharedID, owners[id.pageKey] == nil else { continue }
      let place = places[id.pageKey] ?? entries.count
      if places.updateValue(place, forKey: id.pageKey) == nil { entries.append((id, [])) }
      entries[place].books.append(index)
    }
  }
}
