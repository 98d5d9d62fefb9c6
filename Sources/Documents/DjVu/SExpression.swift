import Bytes

/// The notation in which DjVuLibre's programs answer.
enum SExpression: Equatable {
  case symbol(String)
  case text([UInt8])
  case list([SExpression])

  /// Deeper lists are merged into the one around them.
  private static let depthLimit = 32

  static func all(in bytes: [UInt8]) -> [SExpression] {
    var open: [[SExpression]] = [[]]
    var (index, excess) = (0, 0)
    while index < bytes.count {
      let start = index
      index += 1
      switch Unicode.Scalar(bytes[start]) {
      case "(" where open.count > depthLimit: excess += 1
      case "(": open.append([])
      case ")" where excess > 0: excess -= 1
      case ")":
        if open.count > 1, let list = open.popLast() { open[open.count - 1].append(.list(list)) }
      case "\"": open[open.count - 1].append(.text(text(in: bytes, from: &index)))
      case "\0"..." ": continue
      default:
        index = bytes.index(from: index) { $0 <= 0x20 || "()\"".utf8.contains($0) }
        open[open.count - 1].append(.symbol(String(utf8: bytes, start..<index)))
      }
    }
    return open[0]
  }

  /// Reads up to the closing quote, with C's escapes.
  private static func text(in bytes: [UInt8], from index: inout Int) -> [UInt8] {
    var text: [UInt8] = []
    while index < bytes.count {
      let byte = bytes[index]
      index += 1
      if byte == UInt8(ascii: "\"") { break }
      guard byte == UInt8(ascii: "\\"), index < bytes.count else {
        text.append(byte)
        continue
      }
      let digits = bytes[index...].prefix(3).prefix { (0x30...0x37).contains($0) }
      text.append(
        digits.isEmpty
          ? escapes[Unicode.Scalar(bytes[index])] ?? bytes[index]
          : digits.reduce(0) { $0 &* 8 &+ $1 &- 0x30 })
      index += max(digits.count, 1)
    }
    return text
  }

  private static let escapes: [Unicode.Scalar: UInt8] = [
    "a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13,
  ]

  var items: [SExpression] { if case .list(let items) = self { items } else { [] } }

  var bytes: [UInt8]? { if case .text(let bytes) = self { bytes } else { nil } }

  var string: String? {
    if case .symbol(let name) = self { name } else { bytes.map { String(utf8: $0) } }
  }
}
