import Catalog
import Documents
import Workspace

/// What a book has under `read/ID/`.
struct Readable: Sendable {
  /// The first of its files that could be made into pages. `file` is an index into its files.
  let publication: (file: Int, stored: StoredPublication)?
  /// The first stored PDF, as an index into its files.
  let pdf: Int?

  /// Whether there is a `read/ID/index.html`.
  var hasPage: Bool { publication != nil || pdf != nil }

  /// The page that reads `pdf`.
  func viewerRoute(of book: BookID) -> Route {
    publication == nil ? .reader(book) : .reader(book, "pdf.html")
  }
}
