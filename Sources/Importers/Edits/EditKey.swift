import Bytes
import Catalog
import Diagnostics
import Formats

/// What stands before an edit's value: `title`, `tags+`, `tags-` or `extra.shelf`.
package struct EditKey: Hashable, Sendable {
  package let target: FieldEdit.Target
  package let operation: FieldEdit.Operation

  /// The field's name as it was written, which decides whether `Verne, Jules` is one author.
  private let spelling: String

  /// As hbsite writes it.
  package var text: String { target.name + operation.mark }

  package init(_ target: FieldEdit.Target, _ operation: FieldEdit.Operation) {
    self.target = target
    self.operation = operation
    spelling = target.name
  }

  package static func == (left: Self, right: Self) -> Bool { left.text == right.text }

  package func hash(into hasher: inout Hasher) { hasher.combine(text) }

  /// - Parameter facets: The columns of `extra` that may be named without `extra.`.
  package init(_ written: String, facets: [Facet], at location: SourceLocation?) throws(Diagnostic)
  {
    let text = written.singleLine
    operation = [.add, .remove].first { text.hasSuffix($0.mark) } ?? .set
    let name = text.dropLast(operation.mark.count).trimmed
    spelling = name
    target = try Self.target(named: name, facets: facets, at: location)
    guard target != .field(.id) else {
      throw .error(
        "an edit cannot change a book's id", at: location,
        remedy: "give the book an \"id\" in its catalog, and the old one under \"aliases\"")
    }
    if operation == .set { return }
    if case .field(let field) = target, field.isList { return }
    throw .error(
      "\(text.quoted) is only for a list such as tags, and \(target.name) has one value",
      at: location, remedy: "leave out the \(operation.mark)")
  }

  /// What its value is read as, like a catalog's column of that name.
  func column(for field: BookField) -> Column {
    var column = Column(name: field.name, index: 0, role: .field(field))
    column.authorStyle = Dialect.plain.authorStyle(ofColumn: spelling)
    return column
  }

  /// The items of a list. One that was written by hand may be a text, which is cut as a catalog's.
  package func names(in value: Node) -> [String] {
    guard case .field(let field) = target else { return [] }
    let maker = RecordMaker(CatalogRules(file: "", origin: .remote(url: "", reach: .anywhere)))
    let names = try? value.names { text in
      switch field.storage {
      case .names(_, let syntax):
        maker.rules.dialect.split(text, as: syntax, column: column(for: field))
      case .files: maker.fileReferences(in: text)
      default: [text]
      }
    }
    return names ?? []
  }

  private static func target(named name: String, facets: [Facet], at location: SourceLocation?)
    throws(Diagnostic) -> FieldEdit.Target
  {
    if name.hasPrefix("extra."), let column = name.dropFirst(6).trimmed.nonEmpty {
      return .extra(column)
    }
    if let field = BookField(spelled: name) { return .field(field) }
    if let facet = facets.first(where: { $0.isNamed(name) }) { return .extra(facet.name) }
    if name.namesHidingField {
      throw .error(
        "\(name.quoted) hides nothing", at: location, remedy: "to withhold a book, set \"hidden\"")
    }
    // A slip in "hidden" or "audience" must not pass for a column of the owner's own.
    throw .error(
      "\(name.quoted) is not a field that hbsite knows", at: location,
      remedy: Spelling.suggestion(for: name, among: BookField.allCases.map(\.name) + ["cover"])
        ?? "for a field of your own, write \(("extra." + name).quoted)")
  }
}

extension BookField {
  /// By any name that a catalog may give it, such as `author` or `cover`.
  package init?(spelled name: String) {
    guard let field = Self.byName[name.squeezed]?.field else { return nil }
    self = field
  }
}
