import Bytes

/// Metadata is overwritten where it is, because the boxes refer to the picture by its offset.
extension AVIF {
  static func withoutMetadata(_ bytes: [UInt8]) throws(ImageError) -> [UInt8] {
    let boxes = try boxes(in: bytes.indices, of: bytes)
    guard let last = boxes.last, boxes.contains(where: { $0.type == "meta" }) else {
      throw .damaged
    }
    var eraser = Eraser(bytes: bytes, result: Array(bytes[..<last.content.upperBound]))
    for box in boxes {
      let isNeeded = ["ftyp", "meta", "moov", "mdat"].contains(box.type)
      if isNeeded { try eraser.clean(box, depth: 0) } else { try eraser.free(box) }
    }
    return eraser.result
  }

  private struct Eraser {
    let bytes: [UInt8]
    var result: [UInt8]
    private(set) var erasedCount = 0

    private static let pictureItems = ["av01", "hvc1", "grid", "iden", "iovl", "tmap"]
    /// Descriptions, times and other programs' data.
    private static let unwanted = [
      "udta", "uuid", "xml ", "bxml", "free", "skip", "udes", "altt", "crtt", "mdft", "ilst",
    ]

    mutating func clean(_ box: Box, depth: Int) throws(ImageError) {
      if Self.unwanted.contains(box.type) { return try free(box) }
      if ["mvhd", "tkhd", "mdhd"].contains(box.type) {
        // When it was made and changed.
        return try erase(box.content.dropFirst(4).prefix(bytes[box.content].first == 1 ? 16 : 8))
      }
      guard ["meta", "moov", "trak", "mdia", "iprp", "ipco"].contains(box.type) else { return }
      guard depth < 8 else { throw .damaged }
      let inner = try boxes(in: box.content.dropFirst(box.type == "meta" ? 4 : 0), of: bytes)
      if box.type == "meta" { try eraseItems(among: inner) }
      for box in inner { try clean(box, depth: depth + 1) }
    }

    mutating func free(_ box: Box) throws(ImageError) {
      result.replaceSubrange(box.start + 4..<box.start + 8, with: "free".utf8)
      try erase(box.content)
    }

    private mutating func erase(_ range: Range<Int>) throws(ImageError) {
      // Ranges that overlap could take time that grows with the square of the size.
      erasedCount += range.count + 1
      guard range.upperBound <= result.count, erasedCount <= 4 * bytes.count else { throw .damaged }
      result.replaceSubrange(range, with: repeatElement(0, count: range.count))
    }

    /// EXIF and XMP are items. Each gets a type that decoders pass over, and loses its data.
    private mutating func eraseItems(among boxes: [Box]) throws(ImageError) {
      guard let list = boxes.first(where: { $0.type == "iinf" })?.content else { return }
      var items: Set<Int> = []
      for (_, item, _) in try AVIF.boxes(
        in: list.dropFirst(bytes[list].first == 0 ? 6 : 8), of: bytes)
      {
        let idWidth = bytes[item].first == 3 ? 4 : 2
        let type = item.dropFirst(6 + idWidth).prefix(4)
        guard type.count == 4, let id = bytes.number(at: item.lowerBound + 4, bytes: idWidth) else {
          throw .damaged
        }
        if Self.pictureItems.contains(String(utf8: bytes, type)) { continue }
        items.insert(id)
        result.replaceSubrange(type, with: "free".utf8)
        try erase(type.upperBound..<item.upperBound)
      }
      guard !items.isEmpty, let locations = boxes.first(where: { $0.type == "iloc" }) else {
        return
      }
      let inline = boxes.first { $0.type == "idat" }?.content.lowerBound
      try erase(items, locatedBy: locations.content, inlineStart: inline)
    }

    private mutating func erase(_ items: Set<Int>, locatedBy table: Range<Int>, inlineStart: Int?)
      throws(ImageError)
    {
      var rest = table
      let bytes = bytes
      func next(_ width: Int) throws(ImageError) -> Int {
        guard width <= rest.count, let value = bytes.number(at: rest.lowerBound, bytes: width)
        else { throw .damaged }
        rest = rest.dropFirst(width)
        return value
      }
      let (version, widths) = (try next(4) >> 24, try next(2))
      guard widths >> 8 & 15 > 0 else { throw .damaged }
      for _ in 0..<(try next(version < 2 ? 2 : 4)) {
        let (id, method) = (try next(version < 2 ? 2 : 4), try next(version > 0 ? 2 : 0) & 15)
        let (_, base) = (try next(2), try next(widths >> 4 & 15))
        for _ in 0..<(try next(2)) {
          _ = try next(version > 0 ? widths & 15 : 0)
          let (offset, length) = (try next(widths >> 12), try next(widths >> 8 & 15))
          guard items.contains(id) else { continue }
          guard length > 0, let origin = method == 0 ? 0 : method == 1 ? inlineStart : nil else {
            throw .damaged
          }
          try erase(origin + base + offset..<origin + base + offset + length)
        }
      }
    }
  }
}
