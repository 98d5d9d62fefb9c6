import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform

/// A new book's fields, to be written at the end of a catalog in that catalog's own manner.
struct CatalogEntry {
  private static let fields: [BookField] = [
    .title, .id, .subtitle, .authors, .tags, .audience, .hidden, .pdfURL, .files, .imageURL,
    .description, .year, .publisher, .language, .isbn, .doi, .series, .seriesIndex, .pageCount,
    .added,
  ]

  private let values: [(field: BookField, value: FieldValue)]

  /// - Parameter folder: What the paths of its cover and files are relative to.
  init(_ record: BookRecord, in folder: Path) {
    func reference(_ resource: Resource) -> String {
      switch resource {
      case .local(let path): path.route(from: folder)
      case .remote(let file): file.url
      }
    }
    values = Self.fields.compactMap { field in
      let value: FieldValue? =
        switch field.storage {
        case .resource(let property): record[property].map { .text(reference($0)) }
        case .files: record.files.isEmpty ? nil : .list(record.files.map(reference))
        default: record[field]
        }
      return value.map { (field, $0) }
    }
  }

  /// Those that a table gets a column for. A book's file gives the others again at each build.
  fileprivate var essentialFields: [BookField] {
    let fields = values.map(\.field)
    guard fields.contains(.pdfURL) || fields.contains(.files) else {
      return fields.filter { $0 != .added }
    }
    let essential: [BookField] = [.id, .authors, .tags, .audience, .hidden, .pdfURL, .files]
    return fields.filter { essential.contains($0) }
  }

  /// Each value as JSON, under the name that the catalog already uses for its field.
  fileprivate func members(in layout: CatalogLayout) -> [(String, String)] {
    values.map { field, value in
      let json =
        switch value {
        case .list(let items): "[\(items.map(\.asJSON).joined(separator: ", "))]"
        case .integer, .flag: value.texts.joined()
        case .text, .number, .date: value.texts.joined().asJSON
        }
      return (layout.column(for: field)?.name ?? field.name, json)
    }
  }

  fileprivate func cells(in layout: CatalogLayout, and newFields: [BookField]) -> [String] {
    var cells = Array(repeating: "", count: layout.columnCount + newFields.count)
    for (field, value) in values {
      let newIndex = newFields.firstIndex(of: field).map { layout.columnCount + $0 }
      guard let index = layout.column(for: field)?.index ?? newIndex else { continue }
      let texts = value.texts
      var cell = texts.joined(separator: field == .files ? " | " : ", ")
      if field == .authors, layout.authors(in: cell) != texts {
        cell = texts.joined(separator: "; ") + (texts.count == 1 ? ";" : "")
      }
      if cell.needsApostropheInTable, Int(cell) == nil || field != .year { cell = "'" + cell }
      let needsQuotes = cell.contains { "\",;\t|".contains($0) || $0.isNewline }
      cells[index] = needsQuotes ? "\"\(cell.replacing("\"", with: "\"\""))\"" : cell
    }
    return cells
  }
}

extension [CatalogEntry] {
  func append(to text: inout EditableText, layout: CatalogLayout, isJSONLines: Bool)
    throws(Diagnostic)
  {
    switch layout.syntax {
    case .json(let list) where isJSONLines && list?.items.isEmpty == true:
      text.bytes = []
      append(to: &text, layout: layout, jsonList: nil)
    case .json(let list): append(to: &text, layout: layout, jsonList: list)
    case .yaml(let list, let hasBooks):
      append(to: &text, layout: layout, yamlList: list, hasBooks: hasBooks)
    case .table(let start, let width):
      let delimiter = String(utf8: [start.delimiter ?? UInt8(ascii: ",")])
      let newFields = flatMap(\.essentialFields).distinct(by: \.self).elements.filter {
        layout.column(for: $0) == nil
      }
      if !newFields.isEmpty {
        text.bytes = try start.widened(from: width, by: newFields.map(\.name), delimiter: delimiter)
      }
      text.insert(lines: map { $0.cells(in: layout, and: newFields).joined(separator: delimiter) })
    }
  }

  private func append(to text: inout EditableText, layout: CatalogLayout, jsonList: JSONList?) {
    let objects = map { $0.members(in: layout).map { "\($0.asJSON): \($1)" } }
    let lines = objects.map { "{\($0.joined(separator: ", "))}" }
    guard let list = jsonList else { return text.insert(lines: lines) }
    func separated(_ items: [String]) -> [String] {
      items.dropLast().map { $0 + "," } + items.suffix(1)
    }
    var step = "  "
    if let last = list.items.last {
      guard let outer = text.indentation(before: last.lowerBound),
        let key = text.bytes[last].firstIndex(of: UInt8(ascii: "\"")),
        let inner = text.indentation(before: key)
      else { return list.append(separated(lines), to: &text) }
      step = String(inner.dropFirst(outer.count))
    }
    let body = objects.flatMap { ["{"] + separated($0).map { step + $0 } + ["},"] }
    list.append(body.dropLast() + ["}"], to: &text)
  }

  private func append(
    to text: inout EditableText, layout: CatalogLayout, yamlList: Node.Position?, hasBooks: Bool
  ) {
    let objects = map { entry in
      entry.members(in: layout).map {
        "\($0.allSatisfy { $0.isLetter || $0 == "_" } ? $0 : $0.asJSON): \($1)"
      }
    }
    func items(_ indentation: String) -> [String] {
      objects.flatMap { $0.enumerated().map { indentation + ($0 == 0 ? "- " : "  ") + $1 } }
    }
    guard let list = yamlList else {
      return text.insert(lines: hasBooks ? objects.flatMap { ["---"] + $0 } : items(""))
    }
    let lines = text.lines.dropFirst(Int(list.line) - 1)
    guard let first = lines.first else { return }
    let depth = { (line: Range<Int>, text: EditableText) in
      text.bytes[line].prefix { $0 == 0x20 }.count
    }
    let indentation = String(repeating: " ", count: depth(first, text))
    if let brackets = text.bytes[first].firstRange(of: "[]".utf8), !hasBooks {
      let isWrapped = text.indentation(before: brackets.lowerBound) == nil
      text.insert(lines: items(indentation + (isWrapped ? "  " : "")), at: first.upperBound)
      return text.bytes.removeSubrange(brackets)
    }
    // The list ends at the first line that is further out, or as far out and not an item.
    let next = lines.dropFirst().first { line in
      let content = text.bytes[line].drop(while: \.isASCIIWhitespace)
      let isItem = content.first == UInt8(ascii: "-") && !content.starts(with: "---".utf8)
      return !content.isEmpty && content.first != UInt8(ascii: "#")
        && depth(line, text) < indentation.count + (isItem ? 0 : 1)
    }
    text.insert(lines: items(indentation), at: next?.lowerBound)
  }
}

extension CSVScanner {
  /// The table with more names in its header, and as many empty cells in each full row.
  fileprivate func widened(from width: Int, by names: [String], delimiter: String)
    throws(Diagnostic) -> [UInt8]
  {
    var scanner = self
    var result: [UInt8] = []
    var copied = 0
    var addition = names.map { delimiter + $0 }.joined()
    while !scanner.isAtEnd {
      let start = scanner.offset
      guard try scanner.skipRow() == width, scanner.rowEnd > start else { continue }
      result.append(scanner.bytes, copied..<scanner.rowEnd)
      result.append(addition)
      copied = scanner.rowEnd
      addition = String(repeating: delimiter, count: names.count)
    }
    return result + scanner.bytes[copied...]
  }
}

extension FieldValue {
  /// Its items as a catalog writes them, or itself as the only one.
  var texts: [String] {
    switch self {
    case .text(let text): [text]
    case .list(let items): items
    case .integer(let number): [String(number)]
    case .number(let number): [number.plain]
    case .flag(let flag): [String(flag)]
    case .date(let date): [date.description]
    }
  }
}
