import Catalog
import Diagnostics
import Formats
import Platform
import Text

/// Names that follow each other in the path of one of a book's files, or of the file that lists it.
struct PathPattern: Sendable {
  private let names: [String]
  private let site: Path

  init(_ text: String, site: Path) {
    self.site = site
    let path = text.replacing("\\", with: "/")
    let whole =
      path.hasPrefix("/") && Path(path).status != nil ? Path(path).resolved.route(from: site) : path
    names = Self.names(in: whole)
  }

  /// Paths are taken from the site's folder, so that the folders above both do not match every book.
  func matches(_ book: Book) -> Bool {
    let listing = book.record.location.file
    let listed =
      WebAddress.isHTTP(listing) ? [] : [Path(listing)].map { $0.parent.resolved / $0.name }
    return (book.allFiles.compactMap(\.path) + book.record.copies + listed).contains { path in
      [path, path.parent / path.stem].contains {
        Self.names(in: $0.route(from: site)).contains(names)
      }
    }
  }

  private static func names(in path: String) -> [String] {
    path.folded.split(separator: "/").map(String.init).filter { $0 != "." }
  }
}
