import Bytes
import Platform

/// Writes the files that the browser searches. Sources/Search/README.md describes their format.
package struct SearchIndexer: Sendable {
  /// Raise it, here and in the script, with any change to the files or to how terms are made.
  static let formatVersion = 3
  package static let manifestPath = IndexFiles.path(of: "index")

  private let workers: Workers
  private let files: IndexFiles

  package init(writingTo destination: any IndexDestination, workers: Workers) {
    self.workers = workers
    files = IndexFiles(in: destination)
  }

  /// Writes the catalog's files, and returns the one for `manifestPath`.
  ///
  /// - Parameter segments: Those of the books' texts, which are not read.
  package func index(
    _ catalog: SearchCatalog, segments: [TextSegment], browsing: BrowsingIndex? = nil
  ) -> [UInt8] {
    let books = BookIndex(of: catalog, writingTo: files, workers: workers)
    var manifest = JSONWriter()
    manifest.object { json in
      json.member("version", literal: Self.formatVersion)
      json.key("books")
      books.write(to: &json)
      json.member("browsing", browsing?.write(groups: books.groups, to: files, workers: workers))
      if !segments.isEmpty { json.member("texts", files.add(Self.list(of: segments, in: books))) }
    }
    return IndexFiles.script(manifest.bytes)
  }

  /// Writes a segment's files, and returns the one for its `path`.
  package func index(_ segment: TextSegment) throws(FileError) -> [UInt8] {
    var json = JSONWriter()
    try TextIndex(of: segment, writingTo: files, workers: workers).write(to: &json)
    return IndexFiles.script(json.bytes)
  }

  /// Each segment's name, and the books that have each of its texts.
  private static func list(of segments: [TextSegment], in books: BookIndex) -> [UInt8] {
    var json = JSONWriter()
    json.array { json in
      for segment in segments {
        json.object { json in
          json.member("name", segment.name)
          json.key("books")
          json.array { json in
            for text in segment.texts {
              json.array { for book in books.booksByText[text.digest] ?? [] { $0.integer(book) } }
            }
          }
        }
      }
    }
    return json.bytes
  }
}
