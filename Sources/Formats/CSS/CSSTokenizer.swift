import Bytes

/// Reads CSS into component values, by the rules of CSS Syntax Level 3. It never fails.
package struct CSSTokenizer {
  /// A place where a sheet names a file.
  package struct Reference {
    package let address: String
    /// Of the `url()` or the string.
    package let range: Range<Int>
    /// Where the `@import` before it begins.
    package let importStart: Int?
  }

  private static let depthLimit = 24

  private let bytes: [UInt8]
  private var index = 0
  private var references: [Reference] = []

  package static func values(in css: [UInt8]) -> [CSSValue] {
    var tokenizer = CSSTokenizer(bytes: css)
    return tokenizer.values(until: nil, depth: 0)
  }

  /// In the order that they are written.
  package static func references(in css: [UInt8]) -> [Reference] {
    var tokenizer = CSSTokenizer(bytes: css)
    _ = tokenizer.values(until: nil, depth: 0)
    return tokenizer.references
  }

  private init(bytes: [UInt8]) {
    self.bytes = bytes
  }

  /// Zero past the end.
  private func peek(_ offset: Int = 0) -> UInt8 {
    index + offset < bytes.count ? bytes[index + offset] : 0
  }

  private mutating func skip(_ text: String) -> Bool {
    guard bytes[index...].starts(with: text.utf8) else { return false }
    index += text.utf8.count
    return true
  }

  private mutating func values(until closing: Unicode.Scalar?, depth: Int) -> [CSSValue] {
    var values: [CSSValue] = []
    var importStart: Int?
    while index < bytes.count {
      if peek() == UInt8(ascii: "/"), skip("/*") {
        index = bytes[index...].firstRange(of: "*/".utf8)?.upperBound ?? bytes.count
        continue
      }
      let (start, known) = (index, references.count)
      let value = next(depth: depth)
      switch value {
      case .string(let address) where importStart != nil:
        references.append(.init(address: address, range: start..<index, importStart: importStart))
      case .url(let address):
        references[known...] = [
          .init(address: address, range: start..<index, importStart: importStart)
        ]
      default: break
      }
      if value != .space { importStart = value == .atKeyword("import") ? start : nil }
      if let closing, value == .delimiter(closing) { break }
      if value != .space || values.last != .space { values.append(value) }
    }
    return values
  }

  private mutating func next(depth: Int) -> CSSValue {
    let first = Unicode.Scalar(peek())
    if peek() <= 0x20 {
      index = bytes.index(from: index) { $0 > 0x20 }
      return .space
    }
    // Styles were once hidden from old browsers in comments, and from XML in CDATA sections.
    if first == "<" || first == "-", skip("<!--") || skip("-->") || skip("<![CDATA[") {
      return .space
    }
    if let number = number() {
      return .number(number, unit: startsName ? name() : skip("%") ? "%" : "")
    }
    if startsName { return nameOrFunction(depth: depth) }
    index += 1
    switch first {
    case "\"", "'": return string(until: first)
    case "#" where peek().isCSSName || startsEscape(): return .hash(name())
    case "@" where startsName: return .atKeyword(name().lowercased())
    case ")", "]", "}": return .delimiter(first)
    default:
      guard let closing = first.closingBracket else { return .delimiter(first) }
      guard depth < Self.depthLimit else { return .invalid }
      return .block(opening: first, values(until: closing, depth: depth + 1))
    }
  }

  private mutating func nameOrFunction(depth: Int) -> CSSValue {
    let name = name()
    guard skip("(") else { return .identifier(name) }
    guard depth < Self.depthLimit else { return .invalid }
    let isURL = name.lowercased() == "url"
    if isURL { index = bytes.index(from: index) { $0 > 0x20 } }
    if isURL, peek() != 0x22, peek() != 0x27 {
      let url = text { $0 != UInt8(ascii: ")") }
      return skip(")") ? .url(url.trimmed) : .invalid
    }
    let arguments = values(until: ")", depth: depth + 1)
    guard isURL else { return .function(name.lowercased(), arguments) }
    if case .string(let url) = arguments.first { return .url(url) } else { return .invalid }
  }

  private mutating func number() -> String? {
    var end = peek() == UInt8(ascii: "+") || peek() == UInt8(ascii: "-") ? 1 : 0
    let start = end
    while peek(end).isASCIIDigit { end += 1 }
    if peek(end) == UInt8(ascii: "."), peek(end + 1).isASCIIDigit {
      repeat { end += 1 } while peek(end).isASCIIDigit
    }
    guard end > start else { return nil }
    defer { index += end }
    return String(utf8: bytes, index..<index + end)
  }

  private mutating func string(until quote: Unicode.Scalar) -> CSSValue {
    let text = text { $0 != UInt8(ascii: quote) && $0 != 0x0A }
    return skip(String(quote)) ? .string(text) : .invalid
  }

  private func startsEscape(at offset: Int = 0) -> Bool {
    peek(offset) == 0x5C && peek(offset + 1) >= 0x20
  }

  private var startsName: Bool {
    let offset = peek() == UInt8(ascii: "-") ? 1 : 0
    return peek(offset).isCSSNameStart || startsEscape(at: offset)
      || (offset == 1 && peek(1) == UInt8(ascii: "-"))
  }

  private mutating func name() -> String { text(while: \.isCSSName) }

  /// Reads escapes, and the bytes that pass a test.
  private mutating func text(while test: (UInt8) -> Bool) -> String {
    var text: [UInt8] = []
    while index < bytes.count, test(peek()) || startsEscape() {
      let byte = peek()
      index += 1
      guard byte == 0x5C else {
        text.append(byte)
        continue
      }
      let digits = bytes[index...].prefix(6).prefix { $0.hexValue != nil }
      index += digits.count
      if let code = UInt32(String(utf8: digits), radix: 16) {
        text.append(String(Unicode.Scalar(code) ?? "\u{FFFD}"))
        if !skip("\r\n"), peek().isASCIIWhitespace { index += 1 }
      } else if index < bytes.count, !skip("\r\n"), !skip("\n") {
        text.append(peek())
        index += 1
      }
    }
    return String(utf8: text)
  }
}
