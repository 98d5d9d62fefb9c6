import Bytes
import Catalog
import Formats
import Platform
import Workspace

/// The books that `hbsite list` found.
package struct BookListing {
  let library: Library
  let indices: [Int]

  package var books: [Book] { indices.map { library.books[$0] } }

  /// In the form of `library.json`, but with the sources of files in place of their published copies.
  package var json: [UInt8] {
    var writer = JSONWriter(capacity: 320 * indices.count)
    writer.array { writer in
      for index in indices {
        writer.breakLine()
        writer.object { writer in
          let record = library.books[index].record
          writer.writeNames(ofBook: index, in: library)
          writer.member("image_url", record.cover?.source)
          writer.member("pdf_url", record.pdf?.source)
          writer.member("files", record.files.isEmpty ? nil : record.files.map(\.source))
          writer.writeFacts(ofBook: index, in: library)
          if record.isHidden == true { writer.member("hidden", literal: true) }
        }
      }
    }
    return writer.bytes
  }
}

extension Resource {
  fileprivate var source: String {
    switch self {
    case .local(let path): path.description
    case .remote(let file): WebAddress.withoutCredentials(file.url)
    }
  }
}
