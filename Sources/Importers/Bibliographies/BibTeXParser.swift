import Bytes
import Diagnostics
import Formats

/// Reads the entries of a BibTeX or BibLaTeX file, with `@string`s written out but LaTeX left as it is.
///
/// A broken entry is an error and is not skipped, because it may be the one that hides a book.
struct BibTeXParser {
  struct Entry {
    /// In lower case.
    let type: String
    let key: String
    let position: Node.Position
    var fields: [Field] = []

    subscript(name: String) -> Field? { fields.first { $0.name == name } }
  }

  struct Field {
    /// In lower case.
    let name: String
    let position: Node.Position
    var value: Value
  }

  struct Value {
    var bytes: [UInt8] = []
    /// The first name in it that no `@string` defines, and that stands for itself in `bytes`.
    var undefinedName: String?

    var text: String { String(utf8: bytes).trimmed }
  }

  private let bytes: [UInt8]
  private let file: String
  private var offset = 0
  private var lines = LineCounter()
  private var strings: [String: Value] = [:]
  /// How many more bytes strings and `crossref` may repeat.
  private var allowance: Int

  /// - Parameter bytes: UTF-8 with line feeds.
  static func entries(in bytes: [UInt8], file: String) throws(Diagnostic) -> [Entry] {
    // An entry that is copied from a web page has no-break spaces.
    let bytes = bytes.replacing("\u{A0}".utf8, with: " ".utf8)
    var parser = BibTeXParser(bytes: bytes, file: file, allowance: bytes.count * 20 + (1 << 20))
    var entries: [Entry] = []
    while try parser.findEntry() {
      if let entry = try parser.entry() { entries.append(entry) }
    }
    return try parser.inheriting(entries)
  }

  private var next: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  /// Moves to the next `@name{`. Text between entries is a comment.
  private mutating func findEntry() throws(Diagnostic) -> Bool {
    while next != nil {
      skipSpace()
      let start = offset
      let isMarked = take("@")
      let word = name()
      skipSpace()
      if isMarked, !word.isEmpty, next == UInt8(ascii: "{") || next == UInt8(ascii: "(") {
        offset = start
        return true
      }
      if !isMarked, next == UInt8(ascii: "{"), Self.types.contains(word), try skipEntry(at: start) {
        continue
      }
      let isAssigned = !word.isEmpty && take("=")
      skipSpace()
      if isAssigned,
        next == UInt8(ascii: "{") || next == UInt8(ascii: "\"") || word.namesHidingField
      {
        throw failure(
          "the field \(word.quoted) is outside any entry", at: start,
          "remove the } that ends the entry above too early, or begin the entry with @")
      }
      if offset == start, next != nil { offset += 1 }
    }
    return false
  }

  /// Taking its `@` away is BibTeX's way to switch an entry off. Returns whether one was here.
  private mutating func skipEntry(at start: Int) throws(Diagnostic) -> Bool {
    let keyEnd = bytes.index(from: offset + 1) { $0 <= 0x20 || ",@{}".utf8.contains($0) }
    guard bytes[keyEnd...].first == UInt8(ascii: ",") else { return false }
    offset = start
    guard let entry = try entry() else { return false }
    guard !entry.fields.contains(where: \.name.namesHidingField) else {
      throw .error(
        "this entry has no @, so it would no longer hide its book",
        at: entry.position.location(in: file),
        remedy: "put the @ back, or remove the entry and the book's files")
    }
    return true
  }

  /// Nil for a `@string`, a `@preamble` or a `@comment`.
  private mutating func entry() throws(Diagnostic) -> Entry? {
    let start = offset
    let position = lines.position(of: start, in: bytes)
    _ = take("@")
    let type = name()
    skipSpace()
    if type == "comment" || type == "preamble" {
      if next == UInt8(ascii: "{") { _ = try delimited(by: "}") }
      return nil
    }
    let closing: Unicode.Scalar = next == UInt8(ascii: "{") ? "}" : ")"
    offset += 1
    var entry = Entry(type: type, key: type == "string" ? "" : key(closing), position: position)
    while true {
      while take(",") {}
      if take(closing) { return type == "string" ? nil : entry }
      guard next != nil, next != UInt8(ascii: "@") else {
        throw failure("this entry is never closed", at: start, "add the \(closing) that ends it")
      }
      let field = try field()
      if type == "string" { strings[field.name] = field.value } else { entry.fields.append(field) }
      guard next == nil || [",", "@", closing].contains(where: { next == UInt8(ascii: $0) }) else {
        throw failure(
          "a comma is missing after the field \(field.name.quoted)", at: offset,
          "add it, or put the whole value in one pair of braces")
      }
    }
  }

  /// Empty for an entry that begins with a field.
  private mutating func key(_ closing: Unicode.Scalar) -> String {
    let start = offset
    offset = bytes.index(from: start) { ",=".utf8.contains($0) || $0 == UInt8(ascii: closing) }
    guard next == UInt8(ascii: "=") else { return String(utf8: bytes, start..<offset).trimmed }
    offset = start
    return ""
  }

  private mutating func field() throws(Diagnostic) -> Field {
    let start = offset
    let field = name()
    guard !field.isEmpty, take("=") else {
      throw failure("a field should begin here", at: start, "write it as title = {Emma},")
    }
    var value = Value()
    repeat { try appendPiece(to: &value) } while take("#")
    return Field(name: field, position: lines.position(of: start, in: bytes), value: value)
  }

  private mutating func appendPiece(to value: inout Value) throws(Diagnostic) {
    skipSpace()
    if next == UInt8(ascii: "{") {
      value.bytes += try delimited(by: "}")
      return
    }
    if next == UInt8(ascii: "\"") {
      value.bytes += try delimited(by: "\"")
      return
    }
    let start = offset
    let word = name()
    if let defined = strings[word] {
      try spend(defined.bytes.count, at: nil)
      value.bytes += defined.bytes
      value.undefinedName = value.undefinedName ?? defined.undefinedName
    } else {
      value.bytes += bytes[start..<offset]
      guard word.first?.isNumber == false, !Self.months.contains(word) else { return }
      value.undefinedName = value.undefinedName ?? word
    }
  }

  /// The text up to `closing`, outside inner braces.
  private mutating func delimited(by closing: Unicode.Scalar) throws(Diagnostic) -> ArraySlice<
    UInt8
  > {
    let start = offset
    var depth = 0
    offset += 1
    while let byte = next, depth >= 0 {
      offset += 1
      if byte == UInt8(ascii: closing), depth == 0 { return bytes[start + 1..<offset - 1] }
      // BibTeX counts even a brace that follows a backslash, but \" is an accent.
      if byte == UInt8(ascii: "\\"), next == UInt8(ascii: "\"") { offset += 1 }
      depth += byte == UInt8(ascii: "{") ? 1 : byte == UInt8(ascii: "}") ? -1 : 0
    }
    throw failure("this value is never closed", at: start, "add the \(closing) that ends it")
  }

  /// In lower case; empty if none begins here.
  private mutating func name() -> String {
    let start = offset
    offset = bytes.index(from: start) { $0 <= 0x20 || "@{}()=,#\"%".utf8.contains($0) }
    return String(utf8: bytes, start..<offset).lowercased()
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipSpace()
    guard next == UInt8(ascii: mark) else { return false }
    offset += 1
    return true
  }

  /// Skips comments too, as Biber does.
  private mutating func skipSpace() {
    offset = bytes.index(from: offset) { $0 > 0x20 }
    while next == UInt8(ascii: "%") {
      let lineEnd = bytes.index(from: offset) { $0 == 0x0A }
      offset = bytes.index(from: lineEnd) { $0 > 0x20 }
    }
  }

  // MARK: Inheritance

  /// Gives each entry the fields that it lacks from those that it names in `crossref` and `xdata`.
  private mutating func inheriting(_ entries: [Entry]) throws(Diagnostic) -> [Entry] {
    func parents(of entry: Entry) -> [String] {
      ["crossref", "xdata"].flatMap { NameList.split(entry[$0]?.value.text ?? "", at: ",") }
        .map { $0.lowercased() }
    }
    let places = Dictionary(entries.indices.map { (entries[$0].key.lowercased(), $0) }) { a, _ in a
    }
    let links = entries.map { parents(of: $0).compactMap { places[$0] } }
    var result = entries
    for index in entries.indices where !links[index].isEmpty {
      var (waiting, seen) = (links[index][...], Set([index]))
      var own = Set(entries[index].fields.map(\.name))
      while let parent = waiting.popFirst() {
        guard seen.insert(parent).inserted else { continue }
        waiting += links[parent]
        var fields = entries[parent].fields
        if entries[index].type.hasPrefix("in"), let title = entries[parent]["title"] {
          fields.append(Field(name: "booktitle", position: title.position, value: title.value))
        }
        try spend(
          fields.count + 8 * links[parent].count + 8, at: entries[index].position)
        for field in fields where !Self.neverInherited.contains(field.name) {
          guard own.insert(field.name).inserted else { continue }
          try spend(field.value.bytes.count + 8, at: entries[index].position)
          result[index].fields.append(field)
        }
      }
    }
    return result
  }

  private mutating func spend(_ count: Int, at position: Node.Position?) throws(Diagnostic) {
    allowance -= count
    guard allowance < 0 else { return }
    throw .error(
      "its strings and cross-references make this file over 20 times as large",
      at: (position ?? lines.position(of: offset, in: bytes)).location(in: file),
      remedy: "write fewer of them inside one another")
  }

  private mutating func failure(_ problem: String, at offset: Int, _ remedy: String) -> Diagnostic {
    .error(problem, at: lines.position(of: offset, in: bytes).location(in: file), remedy: remedy)
  }

  private static let types = Set(
    spaced: """
      article book booklet collection conference inbook incollection inproceedings manual \
      mastersthesis misc mvbook online phdthesis proceedings report techreport thesis unpublished
      """)
  private static let months = Set(spaced: "jan feb mar apr may jun jul aug sep oct nov dec")
  /// What is true of a collection but not of a part of it.
  private static let neverInherited = Set(
    spaced: """
      title subtitle sorttitle shorttitle abstract doi url isbn file pdf pages pagetotal numpages \
      number crossref xdata ids
      """)
}
