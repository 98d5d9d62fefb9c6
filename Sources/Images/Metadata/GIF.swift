import Bytes

/// GIFs are never decoded, so only their blocks are read.
enum GIF {
  /// The size of a GIF whose first picture is whole.
  static func size(of bytes: [UInt8]) throws(ImageError) -> PixelSize {
    _ = try blocks(of: bytes)
    let sides = [6, 8].map { bytes.number(at: $0, bytes: 2, bigEndian: false) ?? 0 }
    return try .checked(width: sides[0], height: sides[1])
  }

  static func withoutMetadata(_ bytes: [UInt8]) throws(ImageError) -> [UInt8] {
    let blocks = try blocks(of: bytes)
    var result = Array(bytes[..<blocks[0].lowerBound])
    for block in blocks {
      // A picture, its timing, the number of loops, or a colour profile.
      let isDrawn =
        bytes[block.lowerBound] == picture || bytes[block.lowerBound + 1] == 0xF9
        || ["NETSCAPE2.0", "ANIMEXTS1.0", "ICCRGBG1012"].contains {
          bytes[block.lowerBound + 1] == 0xFF && bytes.has($0, at: block.lowerBound + 3)
        }
      if isDrawn { result.append(bytes, block) }
    }
    return result + [trailer]
  }

  private static let (picture, extensionBlock, trailer): (UInt8, UInt8, UInt8) = (0x2C, 0x21, 0x3B)

  /// Those that are whole, of which one at least is a picture.
  private static func blocks(of bytes: [UInt8]) throws(ImageError) -> [Range<Int>] {
    func paletteSize(flagsAt offset: Int) -> Int {
      let flags = bytes.number(at: offset, bytes: 1) ?? 0
      return flags & 0x80 == 0 ? 0 : 3 << (flags & 7 + 1)
    }
    var blocks: [Range<Int>] = []
    var start = 13 + paletteSize(flagsAt: 10)
    while start < bytes.count, bytes[start] == picture || bytes[start] == extensionBlock {
      var end = start + (bytes[start] == picture ? 11 + paletteSize(flagsAt: start + 9) : 2)
      while end < bytes.count, bytes[end] > 0 { end += 1 + Int(bytes[end]) }
      guard end < bytes.count else { break }
      blocks.append(start..<end + 1)
      start = end + 1
    }
    guard blocks.contains(where: { bytes[$0.lowerBound] == picture }) else { throw .damaged }
    return blocks
  }
}
