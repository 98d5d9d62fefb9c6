import Bytes

/// AVIFs are never decoded, so only their boxes are read.
enum AVIF {
  typealias Box = (type: String, content: Range<Int>, start: Int)

  /// The size, as displayed, of an AVIF that has all its boxes.
  static func size(of bytes: [UInt8]) throws(ImageError) -> PixelSize {
    var boxes = try boxes(in: bytes.indices, of: bytes)
    guard boxes.contains(where: { $0.type == "mdat" }) else { throw .damaged }
    for (type, headerSize) in [("meta", 4), ("iprp", 0), ("ipco", 0)] {
      guard let parent = boxes.first(where: { $0.type == type }) else { throw .damaged }
      boxes = try self.boxes(in: parent.content.dropFirst(headerSize), of: bytes)
    }
    // Thumbnails and tiles have sizes too, but none as large as the picture's.
    var sizes: [PixelSize] = []
    for (type, content, _) in boxes where type == "ispe" {
      sizes.append(
        try .checked(
          width: bytes.number(at: content.lowerBound + 4, bytes: 4) ?? 0,
          height: bytes.number(at: content.lowerBound + 8, bytes: 4) ?? 0))
    }
    guard let size = sizes.max(by: { $0.area < $1.area }) else { throw .damaged }
    let quarterTurns = boxes.first { $0.type == "irot" }.flatMap { bytes[$0.content].first } ?? 0
    return quarterTurns.isMultiple(of: 2) ? size : size.transposed
  }

  static func boxes(in range: Range<Int>, of bytes: [UInt8]) throws(ImageError) -> [Box] {
    var boxes: [Box] = []
    var rest = range
    while rest.count >= 8, let stated = bytes.number(at: rest.lowerBound, bytes: 4) {
      // Zero means "to the end", and one that a 64-bit length follows the type.
      let headerSize = stated == 1 ? 16 : 8
      let length =
        stated == 0
        ? rest.count : stated == 1 ? bytes.number(at: rest.lowerBound + 12, bytes: 4) : stated
      guard let length, length >= headerSize, length <= rest.count else { throw .damaged }
      boxes.append(
        (
          String(utf8: bytes[rest.prefix(8).suffix(4)]), rest.prefix(length).dropFirst(headerSize),
          rest.lowerBound
        ))
      rest = rest.dropFirst(length)
    }
    return boxes
  }
}
