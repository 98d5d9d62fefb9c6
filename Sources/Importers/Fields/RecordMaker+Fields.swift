import Bytes
import Catalog
import Formats

/// The rule for each kind of field's values.
extension RecordMaker {
  /// Sets a field, and says whether the node had a value for it.
  mutating func set(
    _ field: BookField, of record: inout BookRecord, to written: Node, column: Column
  )
    throws(ValueError) -> Bool
  {
    let plain = rules.dialect.isExport ? rules.dialect.plainValue(of: written, for: field) : written
    let node = plain.withoutComments
    if case .null = node.content { return false }
    let storage = field.storage
    switch storage {
    case .names(let property, let syntax):
      let dialect = rules.dialect
      guard let names = try node.list(split: { dialect.split($0, as: syntax, column: column) })
      else { return false }
      record[property].add(names, replacing: !isFilled(field))
      if field == .authors, column.authorStyle == .inverted, let text = node.text {
        record.authorSort.add(NameList.sortNames(in: text).map(NameList.person))
      } else if field == .authors, rules.dialect.isBibliography {
        record.authorSort.add(
          node.items?.compactMap { $0["sort"]?.text?.singleLine.nonEmpty } ?? [])
      }
      return true
    case .files:
      guard let names = try node.list(split: fileReferences) else { return false }
      record.files.add(files(names, from: node, column: column), replacing: !isFilled(field))
      return true
    case .description:
      guard let text = try node.singleText(for: field) else { return false }
      return try setDescription(of: &record, to: text, from: node)
    case .notes:
      guard let text = try node.singleText(for: field) else { return false }
      return try setNotes(of: &record, to: text, from: node)
    case .resource(let property):
      guard let text = try node.singleText(for: field) else { return false }
      return assign(try resource(text.trimmed, from: node), to: &record[property])
    case .dates:
      return try setReadingDates(field, of: &record, to: node, column: column)
    case .date where field.isReadingDate:
      return try setReadingDates(field, of: &record, to: node, column: column)
    // Read with the other marks.
    case .hidden: return false
    case .title, .text, .integer, .number, .flag, .date:
      guard let line = try node.singleText(for: field)?.singleLine.nonEmpty else { return false }
      do {
        return try set(field, of: &record, toLine: line, from: node, column: column)
      } catch {
        if line.isPlaceholder { return false }
        throw error
      }
    }
  }

  private mutating func set(
    _ field: BookField, of record: inout BookRecord, toLine line: String, from node: Node,
    column: Column
  ) throws(ValueError) -> Bool {
    switch field.storage {
    case .title:
      record.title = line
      return true
    case .text(let property, let syntax):
      return assign(try node.text(line, as: syntax), to: &record[property])
    case .integer(let property, let syntax):
      return assign(try node.integer(line.narrowed, as: syntax), to: &record[property])
    case .number(let property, let syntax):
      return assign(try node.number(line.narrowed, as: syntax), to: &record[property])
    case .flag(let property):
      let flag = try node.require(node.flag, is: "yes or no", like: "yes or no")
      return assign(flag, to: &record[property])
    case .date(let property):
      let date = try node.require(
        WrittenDate(line.narrowed), is: "a date", like: "it as 2024-01-31")
      _ = assign(day(date, for: field, from: node, column: column), to: &record[property])
      return true
    case .names, .dates, .files, .description, .notes, .resource, .hidden:
      return false
    }
  }

  func assign<Value>(_ value: Value?, to property: inout Value?) -> Bool {
    if let value { property = value }
    return value != nil
  }
}

extension Node {
  /// An empty list is a value, with which front matter can clear a field. An empty cell is none.
  fileprivate func list(split: (String) -> [String]) throws(ValueError) -> [String]? {
    let names = try names(split: split)
    return names.isEmpty && items == nil ? nil : names
  }
}

extension Dialect {
  func split(_ text: String, as syntax: FieldDeclaration.ListSyntax, column: Column) -> [String] {
    switch syntax {
    case .people: NameList.authors(in: text, style: column.authorStyle)
    case .sortNames: NameList.sortNames(in: text)
    case .tags: NameList.tags(in: text, at: tagSeparators)
    case .plain: NameList.split(text, at: ",;\n")
    }
  }
}
