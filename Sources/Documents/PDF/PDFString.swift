import Bytes
import Platform

/// Mends an entry of a PDF's Info that was written in UTF-8, which poppler reads as PDFDocEncoding.
enum PDFString {
  /// PDFDocEncoding from 0x80 to 0xA0. Above that it is Latin-1, except that 0xAD is undefined too.
  private static let upperHalf = Array("•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž\u{FFFD}€".unicodeScalars)
  private static let undefined: [UInt8] = [0x9F, 0xAD]
  private static let searchLimit = 256 << 20

  /// Nil if the entry is UTF-8 of which poppler has lost a byte that cannot be found in the file.
  static func mended(_ text: String, key: String, in path: Path) -> String? {
    let bytes = text.unicodeScalars.compactMap { scalar in
      upperHalf.firstIndex(of: scalar).map { UInt8(0x80 + $0) }
        ?? ((0x80...0xA0).contains(scalar.value) ? nil : UInt8(exactly: scalar.value))
    }
    // After 0xED, 0x9F is the valid one of the two; after 0xE0, 0xAD is.
    let guesses = undefined.map { guess in bytes.map { $0 == undefined[0] ? guess : $0 } }
    guard bytes.count == text.unicodeScalars.count, guesses.contains(where: { decoded($0) != nil })
    else { return text }
    guard bytes.contains(undefined[0]) else { return decoded(bytes) }
    let file = (try? path.read(limit: searchLimit)) ?? []
    return file.ranges(of: Array("/\(key)".utf8)).suffix(100).reversed().lazy
      .map { unescaped(file[$0.upperBound...].prefix(bytes.count * 4 + 16)).prefix(bytes.count) }
      .first {
        $0.elementsEqual(bytes) { $0 == $1 || undefined.contains($0) && undefined.contains($1) }
      }
      .flatMap { decoded(Array($0)) }
  }

  private static func decoded(_ bytes: [UInt8]) -> String? {
    String(validating: bytes.trimmingPrefix([0xEF, 0xBB, 0xBF]), as: UTF8.self)
  }

  /// The bytes of the literal or hexadecimal string that `source` begins with, and what follows it.
  private static func unescaped(_ source: ArraySlice<UInt8>) -> [UInt8] {
    var rest = source.drop(while: \.isASCIIWhitespace)
    let isHexadecimal = rest.popFirst() == UInt8(ascii: "<")
    var bytes: [UInt8] = []
    while !rest.isEmpty {
      let isEscaped = !isHexadecimal && rest.first == UInt8(ascii: "\\")
      if isEscaped { rest.removeFirst() }
      let digits =
        isHexadecimal
        ? rest.prefix(2) : rest.prefix(isEscaped ? 3 : 0).prefix(while: \.isASCIIDigit)
      if let byte = UInt8(String(utf8: digits), radix: isHexadecimal ? 16 : 8) {
        bytes.append(byte)
        rest = rest.dropFirst(digits.count)
      } else if let byte = rest.popFirst() {
        bytes.append(byte)
      }
    }
    return bytes
  }
}
