import Bytes

/// Bounds what libxml2 may be given. Its time grows with the square of one element's attributes,
/// before any callback could stop it.
enum XMLLimits {
  static let size = 256 << 20
  /// Elements, attributes and texts in a `MarkupTree`, and in one that is to be an `XMLElement`.
  static let (nodes, nodesAsElement) = (2_000_000, 500_000)
  static let attributesOfOneElement = 1_000
  /// The HTML parser searches the open elements at each end tag.
  static let openElements = 1_000
  /// Of deeper elements only the text is kept, so that walking a tree cannot exhaust the stack.
  static let depth = 100

  private static let tooManyAttributes = MarkupError(
    pastLimit: "has an element with more than \(attributesOfOneElement.grouped) attributes")

  /// - Parameter bytes: In UTF-8.
  static func check(xml bytes: [UInt8]) throws(MarkupError) {
    /// Nil outside a start tag.
    var attributeCount: Int?
    var quote: UInt8?
    for index in bytes.indices.dropLast() {
      switch (Unicode.Scalar(bytes[index]), attributeCount) {
      case ("<", _):
        let next = Unicode.Scalar(bytes[index + 1])
        // Every element would be given each attribute that has a default.
        if next == "!", bytes[index...].starts(with: "<!ATTLIST".utf8) {
          throw MarkupError(problem: "declares attributes in a DTD")
        }
        (attributeCount, quote) = (next == "/" || next == "!" ? nil : 0, nil)
      case (">", _) where quote == nil:
        attributeCount = nil
      case ("\"", let count?), ("'", let count?):
        guard quote == nil else {
          if quote == bytes[index] { quote = nil }
          continue
        }
        guard count < attributesOfOneElement else { throw tooManyAttributes }
        (attributeCount, quote) = (count + 1, bytes[index])
      default:
        continue
      }
    }
  }

  /// HTML's attributes need neither quotes nor values, so `check(xml:)` does not see them all.
  static func check(html bytes: [UInt8]) throws(MarkupError) {
    var next = 0
    while let start = bytes.firstIndex(ofByte: UInt8(ascii: "<"), in: next..<bytes.count) {
      next = start + 1
      guard next < bytes.count, bytes[next].isASCIILetter else { continue }
      next = try end(ofHTMLStartTagAt: next, in: bytes)
    }
  }

  private static func end(ofHTMLStartTagAt start: Int, in bytes: [UInt8]) throws(MarkupError) -> Int
  {
    var (count, quote, previous): (Int, UInt8?, UInt8) = (0, nil, 0)
    for index in start..<bytes.count {
      let byte = bytes[index]
      guard count <= 2 * attributesOfOneElement else { throw tooManyAttributes }
      if quote != nil {
        if byte == quote { (quote, count) = (nil, count + 1) }
      } else if previous == UInt8(ascii: "="), byte == 0x22 || byte == 0x27 {
        quote = byte
      } else if byte == UInt8(ascii: ">") {
        return index
      } else if byte.isASCIIWhitespace, !previous.isASCIIWhitespace {
        count += 1
      }
      if !byte.isASCIIWhitespace || previous != UInt8(ascii: "=") { previous = byte }
    }
    return bytes.count
  }
}
