import Bytes
import CZlib

/// A PNG's chunks up to its end, or as far as they go in one that is cut short.
struct PNGChunks {
  /// The picture, its animation and its colours.
  private static let drawn = Set(
    "IHDR PLTE IDAT IEND tRNS acTL fcTL fdAT gAMA cHRM sRGB iCCP cICP mDCV cLLI sBIT bKGD pHYs CgBI"
      .split(separator: " ").map(String.init))

  private let bytes: [UInt8]
  /// Each has its length and its type before its content, and a checksum after.
  private var chunks: [(type: String, whole: Range<Int>)] = []

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    var rest = bytes.indices.dropFirst(8)
    while rest.count >= 8, chunks.last?.type != "IEND",
      let length = bytes.number(at: rest.lowerBound, bytes: 4)
    {
      chunks.append((String(utf8: bytes, rest.prefix(8).suffix(4)), rest.prefix(length + 12)))
      rest = rest.dropFirst(length + 12)
    }
  }

  var orientation: Int {
    chunks.first { $0.type == "eXIf" }.map { EXIF.orientation(in: bytes[$0.whole.dropFirst(8)]) }
      ?? 1
  }

  func withoutMetadata() throws(ImageError) -> [UInt8] {
    guard chunks.contains(where: { $0.type == "IDAT" }) else { throw .damaged }
    var result = Array(bytes.prefix(8))
    var turn = EXIF.block(orientation: orientation)
    for (type, whole) in chunks {
      if Self.drawn.contains(type) { result.append(bytes, whole) }
      guard type == "eXIf", let block = turn.take() else { continue }
      let checked = Array(type.utf8) + block
      result.append(block.count, bytes: 4)
      result += checked
      result.append(Int(crc32(0, checked, UInt32(checked.count))), bytes: 4)
    }
    return result
  }
}
