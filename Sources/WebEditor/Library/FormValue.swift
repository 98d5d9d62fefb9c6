import Bytes
import Catalog
import Formats
import Importers
import Workspace

/// A field's value as a form shows it and sends it back.
enum FormValue: Equatable, JSONValue {
  case text(String)
  case list([String])

  init(_ node: Node?) {
    if let items = node?.items {
      self = .list(items.compactMap { $0.text?.singleLine.nonEmpty })
    } else {
      self = .text(node?.text ?? "")
    }
  }

  init(_ value: FieldValue?, isList: Bool) {
    self =
      switch value {
      case .text(let text): .text(text)
      case .list(let items): .list(items)
      case .integer(let number): .text(String(number))
      case .number(let number): .text(number.plain)
      case .flag(let flag): .text(flag ? "yes" : "no")
      case .date(let date): .text(date.description)
      case nil: isList ? .list([]) : .text("")
      }
  }

  var items: [String] {
    switch self {
    case .text(let text): text.isEmpty ? [] : [text]
    case .list(let items): items
    }
  }

  /// As it would follow the `=` after `hbsite set`.
  var typed: String {
    switch self {
    case .text(let text): text
    case .list(let items): Node(items).asYAML
    }
  }

  func write(to writer: inout JSONWriter) {
    switch self {
    case .text(let text): writer.string(text)
    case .list(let items): writer.strings(items)
    }
  }
}

extension LibrarySnapshot {
  /// Files are named by their uploads and their places in a book, and never by a path.
  static let formFields = BookField.allCases.filter {
    ![.id, .imageURL, .pdfURL, .files, .notes].contains($0)
  }

  func value(of target: FieldEdit.Target, in index: Int) -> FormValue {
    let book = books[index]
    switch target {
    case .extra(let name):
      return .text(Facet(name: name).values(in: book.record.extra).joined(separator: "; "))
    case .field(.tags): return .list(library.tags.names(ofBook: index))
    case .field(.favourite): return .text(book.isFavourite ? "yes" : "no")
    case .field(.hidden): return .text(book.visibility.hidingMark == nil ? "no" : "yes")
    case .field(.etAl): return .text(book.record.hasOtherAuthors == true ? "yes" : "no")
    case .field(let field): return FormValue(book[field], isList: field.isList)
    }
  }
}
