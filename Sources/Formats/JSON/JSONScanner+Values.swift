import Bytes
import Diagnostics

/// The JSON grammar, plus what people and their scripts add: comments, trailing commas and `NaN`.
extension JSONScanner {
  /// Parses a text that holds one value.
  package static func parse(_ bytes: [UInt8], file: String) throws(Diagnostic) -> Node {
    var scanner = JSONScanner(bytes, file: file)
    let value = try scanner.value()
    try scanner.expectEnd()
    return value
  }

  package mutating func value(depth: Int = 0) throws(Diagnostic) -> Node {
    let first = peek()
    let position = position
    guard depth <= Node.depthLimit else { throw .tooDeep(at: position.location(in: file)) }
    switch first {
    case "\"":
      return Node(content: .text(try string()), position: position)
    case "[":
      var items: [Node] = []
      try eachItem { scanner throws(Diagnostic) in items.append(try scanner.value(depth: depth + 1))
      }
      return Node(content: .list(items), position: position)
    case "{":
      var members: [Node.Member] = []
      members.reserveCapacity(depth == 0 ? 8 : 2)
      try eachItem { scanner throws(Diagnostic) in
        let keyPosition = scanner.position
        let key = try scanner.key()
        let value = try scanner.value(depth: depth + 1)
        members.append(Node.Member(key: key, keyPosition: keyPosition, value: value))
      }
      return Node(content: .object(members), position: position)
    default:
      return Node(content: try literal(), position: position)
    }
  }

  /// Walks the list or object that begins here. `body` must move past one item or member.
  @inline(__always)
  package mutating func eachItem(_ body: (inout JSONScanner) throws(Diagnostic) -> Void)
    throws(Diagnostic)
  {
    let close: Unicode.Scalar = peek() == "[" ? "]" : "}"
    offset += 1
    while !take(close) {
      try body(&self)
      guard take(",") || peek() == close else {
        throw unexpected(
          "a comma or \"\(close)\"",
          remedy: "add the missing comma or bracket, or write a quote inside text as \\\"")
      }
    }
  }

  /// Moves past a member's name and its colon.
  package mutating func key() throws(Diagnostic) -> String {
    guard peek() == "\"" else {
      throw unexpected("a field name", remedy: "put the name in straight double quotes")
    }
    let key = try string()
    guard take(":") else { throw unexpected("a colon", remedy: "write \"name\": value") }
    return key
  }

  package mutating func expectEnd() throws(Diagnostic) {
    guard peek() != nil else { return }
    throw unexpected("the end of the file", remedy: "remove what follows, or an early bracket")
  }

  package func unexpected(_ expected: String, remedy: String) -> Diagnostic {
    let location = position.location(in: file)
    guard offset < bytes.count else {
      return .error(
        "the JSON ends where \(expected) should come", at: location,
        remedy: "close its brackets, or get the file again if it was cut short")
    }
    let found = String(utf8: bytes[offset...].prefix(24).prefix { !$0.isLineBreak })
    return .error(
      "the JSON has \(found.quoted) where \(expected) should come", at: location, remedy: remedy)
  }

  private mutating func literal() throws(Diagnostic) -> Node.Content {
    let start = offset
    let word = String(utf8: bytes, skipWord())
    switch word {
    case "true", "True": return .flag(true)
    case "false", "False": return .flag(false)
    case "null", "None", "NaN": return .null
    case "Infinity", "-Infinity": return .text(word)
    case _ where word.isNumeral: return .number(word)
    default:
      offset = start
      throw unexpected("a value", remedy: "put text in straight double quotes")
    }
  }

  private mutating func string() throws(Diagnostic) -> String {
    let start = position
    guard let (content, hasEscapes) = skipString() else {
      throw .error(
        "this text has no closing quote on its line", at: start.location(in: file),
        remedy: "add the quote, and write a line break inside text as \\n")
    }
    guard hasEscapes else { return String(utf8: bytes, content).streamSafe }
    guard let text = unescaped(content) else {
      throw .error(
        "this text has a backslash that begins no JSON escape", at: start.location(in: file),
        remedy: "write a backslash as \\\\, or use / in paths")
    }
    return text.streamSafe
  }

  private func unescaped(_ content: Range<Int>) -> String? {
    var text: [UInt8] = []
    text.reserveCapacity(content.count)
    var rest = content
    while true {
      let end = bytes.firstIndex(ofByte: UInt8(ascii: "\\"), in: rest)
      text.append(bytes, rest.lowerBound..<(end ?? rest.upperBound))
      guard let end else { return String(utf8: text) }
      rest = end + 1..<rest.upperBound
      guard let scalar = escape(&rest) else { return nil }
      UTF8.encode(scalar) { text.append($0) }
    }
  }

  /// Takes what follows a backslash.
  private func escape(_ rest: inout Range<Int>) -> Unicode.Scalar? {
    guard let index = rest.popFirst() else { return nil }
    let letter = Unicode.Scalar(bytes[index])
    switch letter {
    case "\"", "\\", "/", "'": return letter
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "b": return "\u{8}"
    case "f": return "\u{C}"
    case "u":
      guard let unit = codeUnit(rest) else { return nil }
      rest = rest.dropFirst(4)
      guard (0xD800..<0xDC00).contains(unit), bytes[rest].starts(with: "\\u".utf8),
        let low = codeUnit(rest.dropFirst(2)), (0xDC00..<0xE000).contains(low)
      else { return Unicode.Scalar(unit) ?? "\u{FFFD}" }
      rest = rest.dropFirst(6)
      return Unicode.Scalar(0x10000 + (unit - 0xD800) << 10 + (low - 0xDC00))
    default: return nil
    }
  }

  private func codeUnit(_ digits: Range<Int>) -> UInt32? {
    guard digits.count >= 4 else { return nil }
    return digits.prefix(4).reduce(0 as UInt32?) { unit, index in
      guard let unit, let nibble = bytes[index].hexValue else { return nil }
      return unit << 4 | UInt32(nibble)
    }
  }
}

extension Diagnostic {
  package static func tooDeep(at location: SourceLocation) -> Diagnostic {
    .error(
      "lists and objects nest more than \(Node.depthLimit) deep", at: location,
      remedy: "flatten them")
  }
}
