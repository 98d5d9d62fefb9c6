import Bytes
import Diagnostics
import Formats
import Platform

/// A list of titles and ids: one a line, or a JSON or property list array.
package struct FavouritesFile: Sendable {
  package struct Entry: Sendable {
    package let text: String
    package let location: SourceLocation
  }

  package enum Format: Sendable { case lines, json, xmlPropertyList, binaryPropertyList }

  package let entries: [Entry]
  package let path: Path
  package let format: Format
  package let text: EditableText
  /// For each line or item of the file, its entry, or an empty text if it has none.
  package let items: [String]

  /// A missing file is an empty one.
  package init(reading path: Path) throws(Diagnostic) {
    let bytes = try path.contentIfPresent(limit: 64 << 20) ?? []
    self.path = path
    text = EditableText(bytes)
    format = Self.format(of: text, fileExtension: path.fileExtension)
    let written: [(text: String, line: Int?)]
    switch format {
    case .lines:
      written = text.lines.enumerated().map { [text] in (Self.entry(text.bytes[$1]), $0 + 1) }
    case .json:
      written = try Self.items(inJSON: text, path: path).map { ($0.text, Int($0.line)) }
    case .xmlPropertyList:
      written = try Self.items(inXML: text, path: path).map { ($0.text, $0.line) }
    case .binaryPropertyList:
      guard let strings = BinaryPropertyList.strings(in: bytes) else { throw Self.notAList(path) }
      written = strings.map { ($0, nil) }
    }
    items = written.map(\.text.singleLine)
    entries = zip(items, written).map {
      Entry(text: $0, location: SourceLocation(path, line: $1.line))
    }
    .filter { !$0.text.isEmpty }
  }

  private static func format(of text: EditableText, fileExtension: String) -> Format {
    if text.bytes.starts(with: BinaryPropertyList.signature) { return .binaryPropertyList }
    let start = text.bytes.drop(while: \.isASCIIWhitespace)
    let isXML = ["<?xml", "<!DOCTYPE", "<plist"].contains { start.starts(with: $0.utf8) }
    if isXML || (start.isEmpty && fileExtension == "plist") { return .xmlPropertyList }
    // A title may begin with a bracket too.
    let second = start.dropFirst().first { !$0.isASCIIWhitespace }
    let isJSON = start.first == UInt8(ascii: "[") && second.map("\"]{/".utf8.contains) != false
    return isJSON || fileExtension == "json" ? .json : .lines
  }

  /// Empty for a comment.
  private static func entry(_ line: ArraySlice<UInt8>) -> String {
    let entry = String(utf8: line).singleLine
    return entry == "#" || entry.hasPrefix("# ") || entry.hasPrefix("```") ? "" : entry
  }

  private static func items(inJSON text: EditableText, path: Path) throws(Diagnostic)
    -> [(text: String, line: Int32)]
  {
    guard !text.isBlank else { return [] }
    guard let items = try JSONScanner.parse(text.bytes, file: path.description).items else {
      throw notAList(path)
    }
    return try items.map { item throws(Diagnostic) in
      if case .null = item.content { return ("", item.position.line) }
      guard let entry = (item["id"] ?? item["title"] ?? item).text else {
        throw notAList(path, line: Int(item.position.line))
      }
      return (entry, item.position.line)
    }
  }

  private static func items(inXML text: EditableText, path: Path) throws(Diagnostic) -> [XMLElement]
  {
    guard !text.isBlank else { return [] }
    let root: XMLElement
    do { root = try XMLElement(xml: text.bytes) } catch {
      throw .error(
        "this property list \(error.problem)", at: SourceLocation(path, line: error.line),
        remedy: "mend it, or list one title on each line instead")
    }
    guard root.elements.count == 1, let array = root.first("array"),
      array.elements.allSatisfy({ $0.name == "string" })
    else { throw notAList(path) }
    return array.elements
  }

  private static func notAList(_ path: Path, line: Int? = nil) -> Diagnostic {
    .error(
      "this is not a list of titles or ids", at: SourceLocation(path, line: line),
      remedy: "write an array of strings, or a text file with one title on each line")
  }
}
