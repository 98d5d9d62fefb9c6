import Bytes
import Caching
import Catalog
import Formats
import Platform

/// All that a withheld book can be recognised by, under another entry or under none.
struct BookTraces: Sendable {
  struct Content: Hashable, Sendable {
    let size: Int
    let digest: Digest
  }

  var id: Digest
  var title: String
  /// Empty unless a catalog lists the book, since a file's own title describes no other file.
  var names: [String]
  var authorWords: [String]
  var isbn: String
  /// Its files' URLs, and their paths from the site's folder.
  var addresses: [String]
  var contents: [Content]
}

extension BookTraces {
  /// A file that cannot be read is reported when it is published, and has no copy to be known by.
  init(of book: Book, site: Path, cache: Cache) {
    let record = book.record
    id = book.id.pageKey
    title = record.title
    authorWords = record.authors.flatMap(Self.words)
    names = []
    isbn = String(record.isbn?.isbnKey ?? "")
    addresses = Self.addresses(of: book, site: site)
    addresses += record.copies.map { $0.route(from: site) }
    contents = book.allFiles.compactMap(\.path).compactMap { try? cache.identify($0) }
      .filter { $0.size > 0 }.map { Content(size: $0.size, digest: $0.digest) }
    guard !record.isInferredFromFiles else { return }
    names = ([record.title, record.id ?? ""] + record.formerTitles).map { Self.words($0).joined() }
      .filter { !$0.isEmpty }
  }

  static func addresses(of book: Book, site: Path) -> [String] {
    book.allFiles.map {
      switch $0 {
      case .local(let path): path.route(from: site)
      case .remote(let file): WebAddress.withoutCredentials(file.url)
      }
    }
  }

  static func words(_ text: String) -> [String] {
    text.contains { $0.isLetter || $0.isNumber }
      ? Slug.readable(text).split(separator: "-").map(String.init) : []
  }
}

extension BookTraces {
  init?(from reader: inout BinaryReader) {
    guard let id = reader.digest(), let title = reader.text(), let isbn = reader.text(),
      let texts = reader.list(of: { $0.list { $0.text() } }), texts.count == 3,
      let contents = reader.list(of: { reader in
        reader.integer().flatMap { size in reader.digest().map { Content(size: size, digest: $0) } }
      })
    else { return nil }
    self.init(
      id: id, title: title, names: texts[0], authorWords: texts[1], isbn: isbn, addresses: texts[2],
      contents: contents)
  }

  func encode(to bytes: inout [UInt8]) {
    bytes.append(digest: id)
    bytes.append(sized: title)
    bytes.append(sized: isbn)
    bytes.append(list: [names, authorWords, addresses]) {
      $0.append(list: $1) { $0.append(sized: $1) }
    }
    bytes.append(list: contents) {
      $0.append(integer: $1.size)
      $0.append(digest: $1.digest)
    }
  }
}
