import Platform

/// A record with the id that it is published under.
///
/// A class, so that sorting and filtering move a pointer and not thirty fields.
package final class Book: Sendable {
  package let traits: Traits
  package let id: BookID
  package let record: BookRecord
  /// The id that the book would have if no other, such as a second edition, had it too.
  package let sharedID: BookID?

  /// With the id that the record states, or else implies.
  package convenience init(_ record: consuming BookRecord) {
    let id =
      record.id.map(BookID.init(stated:))
      ?? BookID(derived: Slug.id(title: record.title, author: record.authors.first))
    self.init(id: id, sharedID: nil, record: record)
  }

  private init(id: BookID, sharedID: BookID?, record: consuming BookRecord) {
    self.id = id
    self.sharedID = sharedID
    traits = record.traits.union(sharedID == nil ? [] : .otherIDs)
    self.record = record
  }

  package var isFavourite: Bool { traits.contains(.favourite) }
  package var hasMarks: Bool { traits.contains(.marks) }

  /// The same book at the same address, with other facts.
  package func with(_ change: (inout BookRecord) -> Void) -> Book {
    var record = record
    change(&record)
    return Book(id: id, sharedID: sharedID, record: record)
  }

  func with(id: BookID) -> Book { Book(id: id, sharedID: self.id, record: record) }

  /// The same book, told apart from others with its id.
  func withID(suffix: String) -> Book {
    let text = "\(id)-\(suffix)"
    return Book(
      id: record.id == nil ? BookID(derived: text) : BookID(stated: text), sharedID: id,
      record: record)
  }
}

/// The same as its record's, which another module could not ask without copying the record.
extension Book {
  package subscript(field: BookField) -> FieldValue? {
    @inline(never) get { record[field] }
  }

  package func values(of fields: [BookField]) -> [(field: BookField, value: FieldValue)] {
    record.values(of: fields)
  }

  package var formerIDs: [String] { record.history?.ids ?? [] }
  package var visibility: Visibility { record.visibility }
  package var localFiles: [Path] { record.localFiles }
  package var allFiles: [Resource] { record.allFiles }
}
