/// Base 64, as RFC 4648 has it.
package enum Base64 {
  private static let digits = Array(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
  private static let values = (0...255).map { digits.firstIndex(of: $0) }

  package static func encode(_ bytes: [UInt8]) -> [UInt8] {
    var text: [UInt8] = []
    for start in stride(from: 0, to: bytes.count, by: 3) {
      let count = min(3, bytes.count - start)
      let group = (bytes.number(at: start, bytes: count) ?? 0) << (24 - 8 * count)
      for place in 0...3 {
        text.append(place > count ? UInt8(ascii: "=") : digits[group >> (18 - 6 * place) & 63])
      }
    }
    return text
  }

  /// Passes over padding, line breaks and whatever else is no digit.
  package static func decode(_ text: some Sequence<UInt8>) -> [UInt8] {
    var bytes: [UInt8] = []
    var (pending, bits) = (0, 0)
    for digit in text {
      guard let value = values[Int(digit)] else { continue }
      (pending, bits) = ((pending << 6 | value) & 0xFFFF, bits + 6)
      guard bits >= 8 else { continue }
      bits -= 8
      bytes.append(UInt8(truncatingIfNeeded: pending >> bits))
    }
    return bytes
  }
}
