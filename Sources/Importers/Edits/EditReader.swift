import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// Reads the values of edits by the rules for a catalog's, but passes over nothing in silence.
package struct EditReader {
  private var maker: RecordMaker

  init(_ rules: CatalogRules) {
    maker = RecordMaker(rules)
  }

  /// Nothing, an empty text and an empty list all clear a field.
  package mutating func edit(_ key: EditKey, to node: Node) throws(Diagnostic) -> FieldEdit {
    var value = BookRecord(title: "", location: SourceLocation(file: ""))
    do throws(ValueError) {
      switch key.target {
      case .field(let field): try fill(field, under: key, of: &value, from: node)
      case .extra(let name): value.extra.merge(Node(fields: [(name, node)]), named: "extra")
      }
    } catch {
      throw .error(
        "\(key.target.name) cannot be changed, because \(error.value.summary) \(error.problem)",
        at: node.position.line > 0 ? node.position.location(in: maker.rules.file) : nil,
        remedy: error.remedy)
    }
    if case .field(let field) = key.target, key.operation != .remove {
      addMarks(to: &value, for: field, in: node)
    }
    return FieldEdit(key.target, key.operation, value: value)
  }

  private func addMarks(to value: inout BookRecord, for field: BookField, in node: Node) {
    let place = Visibility.Place.file(source: maker.rules.source)
    value.location = node.position.location(in: maker.rules.file)
    value.markAudiences(in: place)
    guard [.hidden, .tags, .status].contains(field),
      case .mark(let effect, let evidence, _) = MarkKey(field.name, rules: .plain)?.reading(
        of: node, rules: maker.rules)
    else { return }
    value.visibility.add(Visibility.Mark(effect, evidence, at: value.location, in: place))
  }

  private mutating func fill(
    _ field: BookField, under key: EditKey, of value: inout BookRecord, from node: Node
  )
    throws(ValueError)
  {
    let isEmptyList = node.items?.isEmpty == true
    if isEmptyList
      || (node.items == nil && node.members == nil && node.text?.trimmed.nonEmpty == nil)
    {
      // An unfinished line must not publish a private book.
      guard field == .title || field == .hidden || (field == .audience && !isEmptyList) else {
        return
      }
      let cure = [.hidden: "yes or no", BookField.audience: "a name, or [] for everyone"][field]
      throw ValueError(node, "is given for it", remedy: "write \(cure ?? "a title")")
    }
    if field == .hidden {
      let hides = try node.require(node.flag, is: "yes or no", like: "yes or no")
      value.visibility.isReleased = !hides
      return
    }
    if field == .files {
      for reference in try node.names(split: maker.fileReferences) {
        if let file = try maker.resource(reference, from: node) { value.files.add([file]) }
      }
      return
    }
    maker.issues.openDates = []
    guard try maker.set(field, of: &value, to: node, column: key.column(for: field)),
      field != .audience || !value.audiences.isEmpty
    else { throw ValueError(node, "is no value for it", remedy: "to clear a field, give nothing") }
    guard maker.issues.openDates.isEmpty else {
      throw ValueError(node, "may have its day first or second", remedy: "write it as 2024-01-31")
    }
  }
}

extension CatalogReader {
  /// - Parameter file: What messages name, and what paths are relative to.
  package func editReader(for file: Path) -> EditReader { EditReader(rules(for: file)) }
}
