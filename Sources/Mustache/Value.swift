/// What a name in a template stands for.
package enum Value: Sendable {
  /// A name that exists but has nothing in it, and so hides the same name further out.
  case absent
  case flag(Bool)
  case integer(Int)
  case text(String)
  /// A percent-encoded path from the site's root, written after the renderer's `root`.
  case link(String)
  /// HTML in which each `Value.rootMarker` stands for the renderer's `root`.
  case markup([UInt8])
  case list([Value])
  /// Members whose names the `Schema` lists, found without comparing text.
  case object([Member])
  /// Members of any name.
  case dictionary([String: Value])
  /// Members that the renderer's `RecordProvider` computes only when a template asks.
  case record(Record)

  /// Markup rendered with this as its root can be placed in a page at any depth. It is a control
  /// character, which no text from a user holds.
  package static let rootMarker = "\u{1}"

  package struct Member: Sendable {
    let name: Name
    let value: Value

    package init(_ name: Name, _ value: Value) {
      self.name = name
      self.value = value
    }
  }

  var isTrue: Bool {
    switch self {
    case .absent: false
    case .flag(let flag): flag
    case .text(let text): !text.isEmpty
    case .markup(let html): !html.isEmpty
    case .list(let items): !items.isEmpty
    case .integer, .link, .object, .dictionary, .record: true
    }
  }
}

/// A name's position in `Schema.names`. Any name that the schema lacks is one past the end.
package struct Name: Hashable, Sendable {
  package let index: Int

  package init(index: Int) {
    self.index = index
  }
}

/// A reference to something that a `RecordProvider` knows, such as its ninth book.
package struct Record: Sendable {
  package let kind: UInt8
  /// Which of several things at that index, such as a book's second file.
  package let part: Int32
  package let index: Int

  package init(kind: UInt8, index: Int, part: Int32 = 0) {
    self.kind = kind
    self.part = part
    self.index = index
  }
}

package protocol RecordProvider: AnyObject {
  /// Nil when records of that kind have no such member.
  func member(_ name: Name, of record: Record) -> Value?

  /// Says that a section is about to be rendered for this record, among others.
  func expect(_ record: Record)

  /// Appends the markup that a record stands for, which for most kinds is none.
  func write(_ record: Record, to output: inout [UInt8], root: String)
}
