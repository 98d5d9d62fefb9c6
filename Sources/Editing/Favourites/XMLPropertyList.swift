import Bytes
import Formats

/// Edits a well-formed XML property list that is an array of strings, in place.
enum XMLPropertyList {
  static let empty = """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0">
    <array/>
    </plist>

    """

  /// - Parameter kept: For each string in the file, whether it stays.
  static func edit(_ text: inout EditableText, keeping kept: [Bool], adding: [String]) {
    let strings = elements(named: "string", in: text.bytes)
    let indentation = strings.last.flatMap { text.indentation(before: $0.lowerBound) } ?? "\t"
    for (range, isKept) in zip(strings, kept).reversed() where !isKept {
      let blanks = text.bytes[..<range.lowerBound].reversed().prefix(while: \.isASCIIWhitespace)
      text.bytes.removeSubrange(range.lowerBound - blanks.count..<range.upperBound)
    }
    guard !adding.isEmpty, let array = elements(named: "array", in: text.bytes).first else {
      return
    }
    var addition: [UInt8] = []
    for entry in adding {
      addition.append("\(text.lineEnd)\(indentation)<string>")
      addition.append(escapingMarkup: entry.singleLine)
      addition.append("</string>")
    }
    if let close = text.bytes[array].dropFirst().lastIndex(of: UInt8(ascii: "<")) {
      let blanks = text.bytes[..<close].reversed().prefix(while: \.isASCIIWhitespace)
      text.bytes.insert(contentsOf: addition, at: close - blanks.count)
    } else {
      text.bytes.replaceSubrange(
        array, with: "<array>".utf8 + addition + "\(text.lineEnd)</array>".utf8)
    }
  }

  /// Where each element of a name is, from its first tag to its last. They must not nest.
  private static func elements(named name: String, in bytes: [UInt8]) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var start = 0
    var rest = bytes[...]
    while let open = rest.firstIndex(of: UInt8(ascii: "<")) {
      rest = rest[open...]
      let close =
        rest.starts(with: "<!--".utf8) ? "-->" : rest.starts(with: "<![CDATA[".utf8) ? "]]>" : ">"
      guard let end = rest.firstRange(of: close.utf8)?.upperBound else { break }
      let opens = rest.starts(with: "<\(name)".utf8)
      if opens { start = open }
      if rest.starts(with: "</\(name)".utf8) || (opens && bytes[end - 2] == UInt8(ascii: "/")) {
        ranges.append(start..<end)
      }
      rest = rest[end...]
    }
    return ranges
  }
}
