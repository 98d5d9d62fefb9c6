import Bytes
import Text

/// Apple's binary property list, as far as it is an array of strings.
///
/// `PropertyListDecoder` traps on some damaged files, and would make the program half as big again.
package enum BinaryPropertyList {
  static let signature = Array("bplist00".utf8)

  /// Nil unless the list is a well-formed array of strings.
  static func strings(in bytes: [UInt8]) -> [String]? {
    func number(at offset: Int, width: Int) -> Int? {
      width > 0 ? bytes.number(at: offset, bytes: width) : nil
    }
    let trailer = bytes.count - 32
    guard let offsetWidth = number(at: trailer + 6, width: 1),
      let referenceWidth = number(at: trailer + 7, width: 1),
      let top = number(at: trailer + 16, width: 8), let table = number(at: trailer + 24, width: 8)
    else { return nil }

    func object(_ reference: Int) -> (kind: Int, count: Int, start: Int)? {
      guard let offset = number(at: table + reference * offsetWidth, width: offsetWidth),
        let marker = number(at: offset, width: 1)
      else { return nil }
      guard marker & 15 == 15 else { return (marker >> 4, marker & 15, offset + 1) }
      guard let width = number(at: offset + 1, width: 1).map({ 1 << ($0 & 15) }) else { return nil }
      return number(at: offset + 2, width: width).map { (marker >> 4, $0, offset + 2 + width) }
    }

    guard let array = object(top), array.kind == arrayKind else { return nil }
    var strings: [String] = []
    var budget = bytes.count * 20
    for index in 0..<array.count {
      guard
        let item = number(at: array.start + index * referenceWidth, width: referenceWidth)
          .flatMap(object), item.kind == asciiKind || item.kind == utf16Kind,
        case let end = item.start + item.count * (item.kind == asciiKind ? 1 : 2),
        end <= bytes.count, item.count <= budget
      else { return nil }
      budget -= item.count
      let mark: [UInt8] = item.kind == asciiKind ? [] : [0xFE, 0xFF]
      strings.append(String(utf8: TextDecoding.utf8(from: mark + bytes[item.start..<end])))
    }
    return strings
  }

  package static func encode(_ strings: [String]) -> [UInt8] {
    var bytes = signature
    var offsets: [Int] = []
    func begin(kind: Int, count: Int) {
      offsets.append(bytes.count)
      bytes.append(kind << 4 | min(count, 15), bytes: 1)
      if count >= 15 { bytes.append(0x12 << 32 | count, bytes: 5) }
    }
    begin(kind: arrayKind, count: strings.count)
    for index in strings.indices { bytes.append(index + 1, bytes: 4) }
    for string in strings {
      let isASCII = string.utf8.allSatisfy { $0 < 0x80 }
      begin(kind: isASCII ? asciiKind : utf16Kind, count: string.utf16.count)
      for unit in string.utf16 { bytes.append(Int(unit), bytes: isASCII ? 1 : 2) }
    }
    let table = bytes.count
    for offset in offsets { bytes.append(offset, bytes: 4) }
    // The trailer: the two widths, the number of objects, the top one, and the table's place.
    for number in [0x0404, offsets.count, 0, table] { bytes.append(number, bytes: 8) }
    return bytes
  }

  private static let asciiKind = 5
  private static let utf16Kind = 6
  private static let arrayKind = 10
}
