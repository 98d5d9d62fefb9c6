import Bytes
import Platform

/// Something that two records have in common only if they are one book, or probably are.
package struct BookKey: Hashable, Sendable {
  package enum Kind: Sendable {
    /// A local file, by its place or by its bytes.
    case path, content
    /// A remote file.
    case url
    case isbn, doi, id
    /// The title and the first author, however they are written.
    case work
    /// Those and the language.
    case translation

    /// What a message says that two books share.
    var noun: String {
      switch self {
      case .path, .content, .url: "file"
      case .isbn: "ISBN"
      case .doi: "DOI"
      case .id: "id"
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
  /// For knowing a new book or file as one that a catalog has already.
  package static let adding: Self = [.isbn, .doi, .id, .work]
}

extension Book {
  /// Its keys of these kinds, in their order.
  ///
  /// - Parameter content: Gives a file's digest. Where it gives none, the file's place stands in.
  package func keys(_ kinds: [BookKey.Kind], content: (Path) -> Digest? = { _ in nil }) -> [BookKey]
  {
    kinds.flatMap { kind -> [BookKey] in
      func key(_ text: String?) -> [BookKey] { text.map { [BookKey(kind, $0)] } ?? [] }
      switch kind {
      case .path: return record.allFiles.flatMap { key($0.path?.string) }
      case .content:
        return record.allFiles.compactMap(\.path).map {
          BookKey(kind, content($0) ?? Digest(of: $0.string))
        }
      case .url:
        return record.allFiles.compactMap { resource in
          guard case .remote(let file) = resource else { return nil }
          return BookKey(kind, file.url)
        }
      case .isbn: return key(record.isbn.map { String($0.isbnKey) })
      case .doi: return key(record.doi?.lowercased())
      case .id: return [BookKey(kind, id.pageKey)]
      case .work: return key(work)
      case .translation: return key("\(work)\n\(record.language ?? "")")
      }
    }
  }

  private var work: String {
    let author = AuthorName.mainWords(of: record.authors.first ?? "").sorted()
    return (ComparableTitle.words(of: record.title) + ["\n"] + author).joined(separator: " ")
  }
}
