import Synchronization

/// The titles by which a site's notes, lists and favourites name its books.
package final class TitleReferences: Sendable {
  private let titles = Mutex<[BookID: Set<String>]>([:])

  package init() {}

  package var all: [BookID: Set<String>] { titles.withLock { $0 } }

  func add(_ title: String, for book: BookID) {
    titles.withLock { _ = $0[book, default: []].insert(title) }
  }
}
