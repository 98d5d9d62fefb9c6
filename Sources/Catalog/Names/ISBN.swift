import Bytes

/// The arithmetic of ISBNs, which are given as ASCII without hyphens.
package enum ISBN {
  package static func isValid(_ isbn: [UInt8]) -> Bool {
    let body = isbn.dropLast()
    let hasPrefix = isbn.starts(with: "978".utf8) || isbn.starts(with: "979".utf8)
    return (isbn.count == 10 || (isbn.count == 13 && hasPrefix)) && body.allSatisfy(\.isASCIIDigit)
      && isbn.last == checkDigit(after: Array(body))
  }

  /// The same edition's ISBN of the other length, if it has one.
  package static func otherForm(of isbn: [UInt8]) -> [UInt8]? {
    let prefix = Array("978".utf8)
    guard isValid(isbn), isbn.count == 10 || isbn.starts(with: prefix) else { return nil }
    let body = isbn.count == 10 ? prefix + isbn.dropLast() : Array(isbn[3..<12])
    return body + [checkDigit(after: body)]
  }

  /// - Parameter body: Nine or twelve digits.
  private static func checkDigit(after body: [UInt8]) -> UInt8 {
    let isShort = body.count == 9
    let sum = body.enumerated().reduce(0) { sum, digit in
      sum + Int(digit.element - 0x30) * (isShort ? digit.offset + 1 : digit.offset % 2 * 2 + 1)
    }
    let value = isShort ? sum % 11 : (10 - sum % 10) % 10
    return value == 10 ? UInt8(ascii: "X") : 0x30 + UInt8(value)
  }
}

extension String {
  /// Equal for both forms of an ISBN, which differ in the prefix 978 and the check digit.
  package var isbnKey: Substring { dropFirst(count == 13 && hasPrefix("978") ? 3 : 0).dropLast() }
}
