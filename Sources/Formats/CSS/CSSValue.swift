import Bytes

/// A component value, as CSS Syntax Level 3 calls it: a token, or a bracket with what is in it.
/// Escapes are decoded, so a name is the one that a browser would see.
package enum CSSValue: Equatable, Sendable {
  case space
  case identifier(String)
  case atKeyword(String)
  case hash(String)
  case string(String)
  case url(String)
  /// The number as it was written, and `%`, a unit or nothing.
  case number(String, unit: String)
  case delimiter(Unicode.Scalar)
  case function(String, [CSSValue])
  case block(opening: Unicode.Scalar, [CSSValue])
  /// A broken string or URL, or a block that is nested too deeply.
  case invalid

  /// An identifier in lower case.
  package var keyword: String? {
    if case .identifier(let name) = self { name.lowercased() } else { nil }
  }
}

extension Collection<CSSValue> {
  package var trimmed: [CSSValue] {
    var values = Array(drop { $0 == .space })
    while values.last == .space { values.removeLast() }
    return values
  }

  /// The parts between commas.
  package var listItems: [[CSSValue]] {
    split(separator: .delimiter(","), omittingEmptySubsequences: false).map(\.trimmed)
  }
}

extension [UInt8] {
  /// Appends values so that a browser reads them back as the same ones.
  package mutating func append(css values: some Sequence<CSSValue>) {
    for value in values {
      switch value {
      case .space, .invalid: append(0x20)
      case .identifier(let name): append(cssName: name)
      case .atKeyword(let name): append(cssName: name, after: "@")
      case .hash(let name): append(cssName: name, after: "#")
      case .string(let text): append(cssString: text)
      case .url(let url):
        append("url(")
        append(cssString: url)
        append(")")
      case .number(let number, let unit):
        append(number)
        if unit == "%" { append("%") } else { append(cssName: unit) }
      case .delimiter(let sign):
        // A backslash would escape what follows, and `/*` would begin a comment.
        if sign == "*", last == UInt8(ascii: "/") { append(0x20) }
        append(sign == "\\" ? " " : String(sign))
      case .function(let name, let arguments):
        append(cssName: name, after: last?.isCSSName == true ? " " : "")
        append(css: arguments, between: "(", ")")
      case .block(let opening, let content):
        // A comment may have parted it from a name, with which it would make a function.
        if opening == "(" { append(0x20) }
        append(css: content, between: opening, opening.closingBracket ?? " ")
      }
    }
  }

  private mutating func append(
    css values: [CSSValue], between opening: Unicode.Scalar, _ closing: Unicode.Scalar
  ) {
    append(UInt8(ascii: opening))
    append(css: values)
    append(UInt8(ascii: closing))
  }

  private mutating func append(cssName name: String, after mark: String = "") {
    append(mark)
    for (index, byte) in name.utf8.enumerated() {
      let isPlain = byte.isCSSName && (index > 0 || !byte.isASCIIDigit || mark == "#")
      if isPlain { append(byte) } else { append(cssEscape: byte) }
    }
  }

  private mutating func append(cssString text: String) {
    append(0x22)
    for byte in text.utf8 {
      if byte < 0x20 || byte == 0x22 || byte == 0x5C {
        append(cssEscape: byte)
      } else {
        append(byte)
      }
    }
    append(0x22)
  }

  private mutating func append(cssEscape byte: UInt8) {
    self += [0x5C, (byte >> 4).hexDigit, byte.hexDigit, 0x20]
  }
}

extension UInt8 {
  var isCSSNameStart: Bool { isASCIILetter || self >= 0x80 || self == UInt8(ascii: "_") }
  var isCSSName: Bool { isCSSNameStart || isASCIIDigit || self == UInt8(ascii: "-") }
}

extension Unicode.Scalar {
  var closingBracket: Unicode.Scalar? {
    switch self {
    case "(": ")"
    case "[": "]"
    case "{": "}"
    default: nil
    }
  }
}
