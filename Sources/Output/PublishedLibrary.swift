import Bytes
import Formats
import Platform

/// The files of the books in an output, as its own `library.json` lists them.
struct PublishedLibrary {
  static let name = "library.json"

  let pages: [String]
  /// Stored files and covers, among the URLs of those that are only linked.
  let files: [String]

  /// Nil unless hbsite wrote the folder, and the list can be read. It is only ever a second source.
  init?(in folder: Path) {
    guard (folder / OutputManifest.name).isFile, let bytes = try? (folder / Self.name).read(),
      let books = (try? JSONScanner.parse(bytes, file: Self.name))?.items
    else { return nil }
    pages = books.compactMap { $0["page"]?.text?.percentDecoded }
    files = books.flatMap { book in
      ([book["image_url"], book["pdf_url"]] + (book["files"]?.items ?? []))
        .compactMap { $0?.text?.percentDecoded }
    }
  }
}
