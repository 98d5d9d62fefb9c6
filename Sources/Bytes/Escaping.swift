extension [UInt8] {
  /// Appends text that stays text in HTML and XML, inside elements and quoted attributes.
  package mutating func append(escapingMarkup text: String) {
    text.withBytes { bytes in
      // `<` and `>` differ in one bit, as do `&` and `'`.
      guard bytes.holds(where: { $0 | 2 == 0x3E || $0 | 1 == 0x27 || $0 == 0x22 }) else {
        return append(contentsOf: bytes)
      }
      var start = 0
      for index in bytes.indices {
        let entity: String
        switch bytes[index] {
        case UInt8(ascii: "&"): entity = "&amp;"
        case UInt8(ascii: "<"): entity = "&lt;"
        case UInt8(ascii: ">"): entity = "&gt;"
        case UInt8(ascii: "\""): entity = "&quot;"
        case UInt8(ascii: "'"): entity = "&#39;"
        default: continue
        }
        append(bytes, start..<index)
        append(entity)
        start = index + 1
      }
      append(bytes, start..<bytes.count)
    }
  }

  /// Appends the inside of a JSON string. `<` is escaped too, so it is safe in a script element.
  package mutating func append(escapingJSON text: String) {
    text.withBytes { bytes in
      guard bytes.holds(where: \.isEscapedInJSON) else { return append(contentsOf: bytes) }
      var start = 0
      for index in bytes.indices where bytes[index].isEscapedInJSON {
        let byte = bytes[index]
        append(bytes, start..<index)
        switch byte {
        case 0x22: append("\\\"")
        case 0x5C: append("\\\\")
        case 0x0A: append("\\n")
        default:
          append("\\u00")
          append((byte >> 4).hexDigit)
          append(byte.hexDigit)
        }
        start = index + 1
      }
      append(bytes, start..<bytes.count)
    }
  }

  /// Appends a JSON string with its quotes.
  package mutating func append(jsonString text: String) {
    append(0x22)
    append(escapingJSON: text)
    append(0x22)
  }

  package mutating func append(percentEncoded byte: UInt8) {
    append(UInt8(ascii: "%"))
    append((byte >> 4).upperCaseHexDigit)
    append(byte.upperCaseHexDigit)
  }
}

extension UInt8 {
  fileprivate var isEscapedInJSON: Bool {
    self < 0x20 || self == 0x22 || self == 0x5C || self == 0x3C
  }

  fileprivate var isPlainInURLPath: Bool {
    // `-`, `.` and `/` come just before the digits.
    self &- 0x2D < 13 || isASCIILetter || self == 0x5F || self == 0x7E
  }

  fileprivate var upperCaseHexDigit: UInt8 { self & 15 < 10 ? hexDigit : hexDigit - 0x20 }
}

extension String {
  /// This file path as a URL path: every byte but `/` and the unreserved ones is encoded.
  package var percentEncoded: String {
    let escapes = count(ofBytes: { !$0.isPlainInURLPath })
    guard escapes > 0 else { return self }
    return withBytes { bytes in
      String(unsafeUninitializedCapacity: bytes.count + 2 * escapes) { encoded in
        var count = 0
        for byte in bytes {
          encoded[count] = byte.isPlainInURLPath ? byte : UInt8(ascii: "%")
          count &+= 1
          if byte.isPlainInURLPath { continue }
          encoded[count] = (byte >> 4).upperCaseHexDigit
          encoded[count &+ 1] = byte.upperCaseHexDigit
          count &+= 2
        }
        return count
      }
    }
  }

  /// This URL path as a file path. A `%` that begins no escape stays.
  package var percentDecoded: String {
    withBytes { bytes in
      var decoded: [UInt8] = []
      var index = 0
      while index < bytes.count {
        if bytes[index] == UInt8(ascii: "%"), index + 2 < bytes.count,
          let high = bytes[index + 1].hexValue, let low = bytes[index + 2].hexValue
        {
          decoded.append(high << 4 | low)
          index += 3
        } else {
          decoded.append(bytes[index])
          index += 1
        }
      }
      return String(utf8: decoded)
    }
  }
}
