import Bytes
import Caching
import Catalog
import Diagnostics
import Formats
import Platform

/// The books of a catalog and those on their way into it, so that none is added twice.
struct KnownBooks {
  private let cache: Cache
  private var owners: [BookKey: Book] = [:]
  /// A file is hashed only when a new one has its size.
  private var unhashed: [Int: [(path: Path, owner: Book)]] = [:]

  init(_ records: [BookRecord], cache: Cache) {
    self.cache = cache
    for record in records { insert(record) }
  }

  mutating func insert(_ record: BookRecord) {
    let book = Book(record)
    for key in book.keys([.url]) + book.keys(.adding) { owners[key] = owners[key] ?? book }
    for case .local(let path) in record.allFiles {
      unhashed[path.status?.size ?? -1, default: []].append((path, book))
    }
  }

  /// An error if a known book has any of the record's files or is the book that has none, or if
  /// this would publish another file of a private book.
  mutating func objection(to record: BookRecord) -> Diagnostic? {
    for file in record.allFiles {
      if let objection = objection(to: file, for: record.audiences) { return objection }
    }
    guard let twin = Book(record).keys(.adding).compactMap({ owners[$0] }).first else { return nil }
    if record.allFiles.isEmpty { return twin.objection(to: "this book", for: record.audiences) }
    guard twin.record.isPrivate, !record.isPrivate else { return nil }
    var objection = twin.objection(to: "this book", for: [])
    objection.problem += ", which is not for everyone"
    objection.remedy =
      "give it the file with \"hbsite set \(twin.id) files+=FILE\", or add the file with "
      + "--audience or another --title"
    return objection
  }

  /// - Parameter audiences: Whom the file was to be for.
  mutating func objection(to file: Resource, for audiences: [String]) -> Diagnostic? {
    let name =
      switch file {
      case .local(let path): path.description
      case .remote(let file): WebAddress.redacted(file.url)
      }
    return owner(of: file)?.objection(to: name.quoted, for: audiences)
  }

  /// Whether each of the record's files is known, and for the same audiences.
  mutating func has(_ record: BookRecord) -> Bool {
    record.allFiles.allSatisfy { owner(of: $0)?.record.audiences == record.audiences }
  }

  /// Keeps another edition from taking the id of a known one, which would lose its page, note and edits.
  func giveOwnID(to record: inout BookRecord) {
    let id = Book(record).id.text + (record.audiences.first.map { "-" + Slug.readable($0) } ?? "")
    var number = 1
    while Book(record).keys([.id]).contains(where: owners.keys.contains) {
      record.id = number == 1 ? id : "\(id)-\(number)"
      number += 1
    }
  }

  private mutating func owner(of resource: Resource) -> Book? {
    switch resource {
    case .remote(let file): return owners[BookKey(.url, file.url)]
    case .local(let path):
      guard let file = try? cache.identify(path) else { return nil }
      for (other, owner) in unhashed.removeValue(forKey: file.size) ?? [] {
        guard let digest = (try? cache.identify(other))?.digest else { continue }
        let key = BookKey(.content, digest)
        owners[key] = owners[key] ?? owner
      }
      return owners[BookKey(.content, file.digest)]
    }
  }
}

extension Book {
  fileprivate func objection(to name: String, for audiences: [String]) -> Diagnostic {
    let assignment = "audience=" + audiences.joined(separator: ",")
    return .error(
      "the catalog has \(name) already, as \(record.title.quoted)",
      at: record.location.file.isEmpty ? nil : record.location,
      remedy: audiences.isEmpty || audiences == record.audiences
        ? "edit that entry instead"
        : "whom it is for has not changed; to change that, run: hbsite set \(id) \(assignment.quoted)"
    )
  }
}
