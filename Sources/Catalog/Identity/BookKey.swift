import Bytes
import Diagnostics
import Platform

/// Something that two records have in common only if they are one book, or probably are.
package struct BookKey: Hashable, Sendable {
  /// The register stores the numbers, so a new kind goes last.
  package enum Kind: UInt8, Sendable {
    /// A local file, by its place or by its bytes.
    case path, content
    /// A remote file.
    case url
    case isbn, doi, id
    /// The title and the first author, however they are written.
    case work
    /// Those and the language.
    case translation
    /// What the book's source knows it by, such as Calibre's uuid or a citation key.
    case source
    /// An id that a catalog states.
    case statedID
    /// The id that editions share, and the year, so that it outlasts the arrival of another edition.
    case edition
    /// The Markdown file that describes it.
    case document

    /// How much it says that a book is one of an earlier build. What is part of a book outweighs
    /// what it is called, and the owner's word outweighs all.
    var weight: Int {
      switch self {
      case .statedID: 32
      case .source, .content: 6
      case .isbn, .doi, .url: 5
      case .id, .edition, .work, .translation: 2
      case .path, .document: 1
      }
    }

    /// What a message says that two books share.
    var noun: String {
      switch self {
      case .path, .content, .url, .document: "file"
      case .isbn: "ISBN"
      case .doi: "DOI"
      case .id, .statedID, .edition, .source: "id"
      case .work, .translation: "title and author"
      }
    }
  }

  package let kind: Kind
  private let value: Digest

  package init(_ kind: Kind, _ value: Digest) {
    self.kind = kind
    self.value = value
  }

  package init(_ kind: Kind, _ text: String) { self.init(kind, Digest(of: text)) }

  /// A key in eight bytes, of which the lowest is its kind.
  struct Short: Hashable, Sendable {
    let bits: UInt64

    var kind: Kind { Kind(rawValue: UInt8(truncatingIfNeeded: bits)) ?? .path }
  }

  var short: Short { Short(bits: value.low << 8 | UInt64(kind.rawValue)) }

  /// The key of one volume, where a set's volumes share this one.
  func narrowed(toTitle title: String) -> BookKey {
    BookKey(kind, value.hex + Slug.readable(title))
  }
}

/// What counts for each purpose.
extension [BookKey.Kind] {
  /// For joining the records of two sources, the surest first.
  static let merging: Self = [.path, .isbn, .id]
  /// For pointing out likely duplicates.
  static let suspecting: Self = [.translation, .isbn, .doi, .url, .content]
  /// For knowing a book of an earlier build.
  package static let lasting: Self = [
    .id, .edition, .statedID, .source, .isbn, .doi, .url, .content, .path, .document,
  ]
  /// For knowing a new book or file as one that a catalog has already.
  package static let adding: Self = [.isbn, .doi, .id, .work]
}

extension Book {
  /// Its keys of these kinds, in their order.
  ///
  /// - Parameters:
  ///   - site: Where paths start from, for keys that must hold wherever the site is checked out.
  ///   - content: Gives a file's digest. Where it gives none, the file's place stands in.
  package func keys(
    _ kinds: [BookKey.Kind], from site: Path? = nil, content: (Path) -> Digest? = { _ in nil }
  ) -> [BookKey] {
    var keys: [BookKey] = []
    keys.reserveCapacity(4)
    let files = record.allFiles
    for kind in kinds {
      func add(_ text: String?) { text.map { keys.append(BookKey(kind, $0)) } }
      func add(place path: Path) { add(site.map(path.route) ?? path.string) }
      switch kind {
      case .path: for case .local(let path) in files { add(place: path) }
      case .content:
        for case .local(let path) in files {
          keys.append(BookKey(kind, content(path) ?? Digest(of: path.string)))
        }
      case .url: for case .remote(let file) in files { add(file.url) }
      case .isbn: add(record.isbn.map { String($0.isbnKey) })
      case .doi: add(record.doi?.lowercased())
      case .id: keys.append(BookKey(kind, id.pageKey))
      case .statedID: add(record.id)
      case .edition:
        let shared = Digest(of: (sharedID ?? id).text)
        keys.append(
          BookKey(
            kind,
            Digest(
              high: shared.high, low: shared.low &+ UInt64(truncatingIfNeeded: record.year ?? 0))))
      case .source: for key in record.sourceKeys { add(key) }
      case .document:
        if record.location.file.hasSuffix(".md") { add(place: Path(record.location.file)) }
      case .work: add(work)
      case .translation: add("\(work)\n\(record.language ?? "")")
      }
    }
    return keys
  }

  private var work: String {
    let author = AuthorName.mainWords(of: record.authors.first ?? "").sorted()
    return (ComparableTitle.words(of: record.title) + ["\n"] + author).joined(separator: " ")
  }
}
