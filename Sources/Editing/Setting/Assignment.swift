import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform

/// `FIELD=VALUE`, `FIELD+=VALUE` or `FIELD-=VALUE`, as typed after `hbsite set`.
package struct Assignment: Sendable {
  package let key: EditKey
  package let edit: FieldEdit
  /// As `edits.yaml` will have it. For a list field it is always a list.
  let value: Node

  /// Nil for a word that has no `=` after its first character.
  package static func parts(of word: String) -> (key: String, value: String)? {
    guard let sign = word.utf8.firstIndex(of: UInt8(ascii: "=")), sign != word.startIndex else {
      return nil
    }
    return (String(utf8: word.utf8[..<sign]), String(utf8: word.utf8[sign...].dropFirst()))
  }

  /// - Parameters:
  ///   - folder: That of `edits.yaml`, to which a path from the working folder is made relative.
  ///   - today: What the word `today` means for a date.
  package init(
    _ key: EditKey, typed: String, reader: inout EditReader, folder: Path, today: CalendarDate?
  ) throws(Diagnostic) {
    self.key = key
    let text = typed.trimmed
    guard key.operation == .set || !text.isEmpty else {
      throw .error("\(key.text)= has no value", at: nil, remedy: "write one after the =")
    }
    guard case .field(let field) = key.target else {
      value = text.isEmpty ? Node(.null) : Node(text)
      edit = try reader.edit(key, to: value)
      return
    }
    var node = Node(text)
    switch field.storage {
    case _ where text.isEmpty || (field.isList && text == "[]"):
      node = field.isList ? Node([]) : Node(.null)
    case .date, .dates:
      if text.lowercased() == "today", let today { node = Node(today.description) }
    case .resource, .files:
      let file = Path(typed: text)
      let reference = file.isFile ? file.resolved.route(from: folder.resolved) : text
      node = field.isList ? Node([reference]) : Node(reference)
    case .names:
      // As the list is written in the file, which is also how a name can hold a comma.
      if text.hasPrefix("["), let list = try? YAMLParser.parse(Array(text.utf8), file: ""),
        let items = list.items
      {
        node = Node(.list(items))
      } else if field == .aliases, text.hasSuffix(")") {
        // A Kindle's heading, whose author may have a comma.
        node = Node([text])
      }
    default: break
    }
    edit = try reader.edit(key, to: node)
    value = Self.plainForm(of: field, in: edit.value) ?? node
  }

  /// What was understood, so that no later setting can make it mean something else.
  private static func plainForm(of field: BookField, in record: BookRecord) -> Node? {
    switch (field.storage, record[field]) {
    case (.description, _), (.notes, _), (.text(_, .link), _): nil
    case (_, .text(let text)): Node(text)
    case (_, .list(let names)): Node(names)
    case (_, .integer(let number)): Node(.number(String(number)))
    case (_, .number(let number)): Node(.number(number.plain))
    case (_, .flag(let flag)): Node(.flag(flag))
    case (_, .date(let date)): Node(date.description)
    case (_, nil): field.isList && field != .files ? Node([]) : nil
    }
  }

  /// As it would be typed.
  package var description: String {
    "\(key.text)=" + (value.items?.compactMap(\.text).joined(separator: "; ") ?? value.text ?? "")
  }
}

extension Node {
  fileprivate init(_ content: Content) {
    self.init(content: content, position: .nowhere)
  }
}
