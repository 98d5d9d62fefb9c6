import Bytes

/// What a book's file says about itself, as it says it.
package struct DocumentFacts: Equatable, Sendable {
  package struct Fact: Equatable, Sendable {
    /// A catalog's name for the field.
    package let field: String
    package let value: String
  }

  /// A field may come several times, and its best value comes first.
  package internal(set) var all: [Fact] = []
  /// As `BookFormat.decidesID` says of the file's format.
  package internal(set) var decidesID = true

  package init() {}

  package subscript(field: String) -> [String] {
    all.filter { $0.field == field }.map(\.value)
  }

  mutating func add(_ field: String, _ values: some Sequence<String>) {
    all += values.compactMap(\.trimmed.nonEmpty).map { Fact(field: field, value: $0) }
  }

  mutating func add(_ field: String, _ value: String?) {
    add(field, [value ?? ""])
  }
}

extension DocumentFacts {
  init?(encoded bytes: [UInt8]) {
    var reader = BinaryReader(bytes)
    while !reader.isAtEnd {
      guard let field = reader.text(), let value = reader.text() else { return nil }
      all.append(Fact(field: field, value: value))
    }
  }

  var encoded: [UInt8] {
    all.reduce(into: []) { bytes, fact in
      bytes.append(sized: fact.field)
      bytes.append(sized: fact.value)
    }
  }
}
