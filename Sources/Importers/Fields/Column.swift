import Bytes
import Catalog
import Formats

/// A column of a table, or a key of an object, and what its values are for.
struct Column: Sendable {
  enum Role: Hashable, Sendable {
    case field(BookField)
    case extra
    case ignored

    /// Reads the right side of a line under `columns`, which may be any name of a field.
    init?(named name: String) {
      switch name.squeezed {
      case "ignore": self = .ignored
      case "extra": self = .extra
      case let key:
        guard let field = BookField.byName[key]?.field ?? ColumnName(key)?.field else { return nil }
        self = .field(field)
      }
    }

    var name: String {
      switch self {
      case .field(let field): field.name
      case .extra: "extra"
      case .ignored: "ignore"
      }
    }

    var hidesBooks: Bool {
      if case .field(let field) = self { field.hidesBooks } else { false }
    }
  }

  let name: String
  /// Its place among a record's values.
  let index: Int
  var role: Role
  /// The lower, the better its claim to the field.
  var rank = 0
  var authorStyle = NameList.AuthorStyle.list
  /// Whether the `columns` setting gave the role.
  var isChosen = false
  /// Whether the role is a guess, so that a bad value is no warning.
  var isInferred = false
  /// The indices of the columns, this one included, that together make a person's name.
  var nameParts: [Int] = []
  /// What a rating is out of, if the name says.
  var scale: Int?
  /// Whether it is read for what it says of privacy.
  var isMark = false

  var hidesBooks: Bool { role.hidesBooks }

  /// The value for an inferred field, which may need more than this column's own cell.
  func completed(_ own: Node, value: (Int) -> Node?) -> Node {
    var node = own
    if !nameParts.isEmpty {
      let parts = nameParts.compactMap { value($0)?.text }.filter { !$0.isPlaceholder }
      node.content = .list([Node(parts.joined(separator: " "))])
    } else if let scale, let text = own.text, Double(spelled: text) != nil {
      node.content = .text("\(text)/\(scale)")
    }
    return node
  }
}
