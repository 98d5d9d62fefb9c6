import Bytes
import Catalog
import Formats
import Platform
import Workspace

/// The books that `hbsite list` found.
package struct BookListing {
  private let library: Library
  private let indices: [Int]
  /// Why each book is withheld, if that was asked.
  private var reasons: [BookID: String] = [:]
  private var files: [(path: Path, title: String, reason: String)] = []

  init(library: Library, indices: [Int], withheld: [WithheldThing]) {
    self.library = library
    self.indices = indices
    for thing in withheld {
      switch thing.subject {
      case .book(let book): reasons[book.id] = thing.reason
      case .file(let path, let title): files.append((path, title, thing.reason))
      }
    }
  }

  /// Each book's id or file's path, its title, and any reason.
  package var rows: [[String]] {
    indices.map { library.books[$0] }.map {
      [$0.id.text, $0.record.title] + [reasons[$0.id]].compactMap(\.self)
    }
      + files.map { [$0.path.description, $0.title, $0.reason] }
  }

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
          if record.visibility.hidingMark != nil { writer.member("hidden", literal: true) }
          writer.member("reason", reasons[library.books[index].id])
        }
      }
      for file in files {
        writer.breakLine()
        writer.object {
          $0.member("path", file.path.description)
          $0.member("title", file.title)
          $0.member("reason", file.reason)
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
