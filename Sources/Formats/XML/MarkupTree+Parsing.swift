import Bytes
import CXML
import Text

extension MarkupTree {
  /// Reads a chapter as reading apps do: as XML, then with its text escaped, then as HTML.
  ///
  /// - Parameter language: Whose code page to take, if it is not UTF-8 and names no encoding.
  package init(parsing document: [UInt8], language: String? = nil) throws(MarkupError) {
    let text = TextEncoding(ofDocument: document, language: language).decode(document)
    if let tree = try MarkupParser(.xml).treeIfWellFormed(text), !tree.hasC1Controls {
      self = tree
    } else if let tree = try MarkupParser(.xml).treeIfWellFormed(Self.escapingText(in: text)) {
      self = tree
    } else {
      try self.init(html: text)
    }
  }

  /// Reads HTML in UTF-8, however badly it is formed.
  package init(html: [UInt8]) throws(MarkupError) {
    self = try MarkupParser(.html).tree(Self.escapingText(in: html, isHTML: true))
  }

  /// Reads XML that may use entities of its own, as Illustrator's SVG does.
  package init(expandingEntitiesOf document: [UInt8]) throws(MarkupError) {
    let text = TextEncoding(ofDocument: document).decode(document)
    var entities: [String: [UInt8]] = [:]
    var next = 0
    while let start = text.index(of: "<!ENTITY", from: next) {
      next = text.index(from: start) { $0 == UInt8(ascii: ">") }
      let parts = text[start..<next].split { $0 == 0x22 }
      let words = parts[0].split(whereSeparator: \.isASCIIWhitespace)
      if words.count == 2, parts.count > 1 { entities[String(utf8: words[1])] = Array(parts[1]) }
    }
    self = try MarkupParser(.xml).tree(Self.escapingText(in: text, entities: entities))
  }

  /// Escapes what XML forbids in text. libxml2's recovery would drop a bare `&` or `<` and an
  /// entity such as `&eacute;`, and after any fault every later `&amp;` too.
  static func escapingText(
    in bytes: [UInt8], isHTML: Bool = false, entities: [String: [UInt8]] = [:]
  ) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var rest = bytes.drop { $0 <= 0x20 }
    while result.count <= XMLLimits.size, let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case "<" where rest.starts(with: "![CDATA[".utf8):
        let end = rest.firstRange(of: "]]>".utf8)?.upperBound ?? rest.endIndex
        result += [byte] + rest[..<end]
        rest = rest[end...]
      case "<" where rest.starts(with: "![if ".utf8) || rest.starts(with: "![endif]>".utf8):
        // Word's conditions, which browsers take for comments.
        rest = rest.drop { $0 != UInt8(ascii: ">") }.dropFirst()
      case "<":
        let beginsTag = rest.first.map {
          $0.isASCIILetter || "/!?".utf8.contains($0) || (!isHTML && ($0 > 0x7F || $0 == 0x5F))
        }
        if beginsTag == true { result.append(byte) } else { result += "&lt;".utf8 }
      case "&":
        let name = rest.prefix(32).prefix { $0.isASCIIAlphanumeric || "#_".utf8.contains($0) }
        guard rest.dropFirst(name.count).first == UInt8(ascii: ";"),
          let value = entities[String(utf8: name)] ?? reference(to: String(utf8: name))
        else {
          result += "&amp;".utf8
          continue
        }
        result += value
        rest = rest.dropFirst(name.count + 1)
      case "\u{C2}" where rest.first ?? 0xA0 < 0xA0:
        result += reference(to: "#\(rest.removeFirst())") ?? []
      case "\t", "\n", "\r", " "...:
        let end = bytes.index(from: rest.startIndex) {
          $0 < 0x20 || $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") || $0 == 0xC2
        }
        result.append(bytes, rest.startIndex - 1..<end)
        rest = rest[end...]
      default: result.append(0x20)
      }
    }
    return result
  }

  /// U+0080 to U+009F, which a careless converter makes of Windows' quotes and dashes.
  private var hasC1Controls: Bool {
    var next = 0
    while let lead = bytes.firstIndex(ofByte: 0xC2, in: next..<bytes.count) {
      next = lead + 1
      if bytes[next...].first ?? 0xA0 < 0xA0 { return true }
    }
    return false
  }

  /// What XML allows for `eacute`, `#233` or `#xE9`.
  private static func reference(to name: String) -> [UInt8]? {
    let isHex = name.lowercased().hasPrefix("#x")
    let code =
      name.hasPrefix("#")
      ? UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10)
      : htmlEntityLookup(name)?.pointee.value
    // Browsers read these numbers as Windows-1252, where they are quotes and dashes.
    if let code, (0x80...0x9F).contains(code) { return TextDecoding.utf8(from: [UInt8(code)]) }
    return code.map { Array(($0 < 0x20 && $0 != 0x0A ? " " : "&#\($0);").utf8) }
  }
}
