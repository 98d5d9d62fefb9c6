import Bytes

/// The chunks of a WebP's RIFF container.
struct WebPChunks {
  private typealias Chunk = (type: String, content: Range<Int>)

  private static let (hasEXIF, hasXMP): (UInt8, UInt8) = (8, 4)

  private let bytes: [UInt8]
  private var chunks: [Chunk] = []

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    let length = bytes.number(at: 4, bytes: 4, bigEndian: false) ?? 0
    chunks = chunks(in: bytes.indices.prefix(length + 8).dropFirst(12))
  }

  private func chunks(in range: Range<Int>) -> [Chunk] {
    var (chunks, rest) = ([Chunk](), range)
    while rest.count >= 8,
      let length = bytes.number(at: rest.lowerBound + 4, bytes: 4, bigEndian: false)
    {
      chunks.append((String(utf8: bytes, rest.prefix(4)), rest.dropFirst(8).prefix(length)))
      rest = rest.dropFirst(8 + length + length % 2)
    }
    return chunks
  }

  var orientation: Int {
    chunks.first { $0.type == "EXIF" }.map { EXIF.orientation(in: bytes[$0.content]) } ?? 1
  }

  func withoutMetadata() throws(ImageError) -> [UInt8] {
    guard chunks.contains(where: { ["VP8 ", "VP8L", "ANMF"].contains($0.type) }) else {
      throw .damaged
    }
    let turn = EXIF.block(orientation: orientation)
    var content = Array("WEBP".utf8)
    for chunk in chunks {
      var own = Array(bytes[chunk.content])
      switch chunk.type {
      case "VP8X" where !own.isEmpty:
        own[0] &= ~(Self.hasXMP | (turn == nil ? Self.hasEXIF : 0))
      case "ANMF":
        // A frame's place and duration, and then chunks of its own.
        own = Array(own.prefix(16))
        for part in chunks(in: chunk.content.dropFirst(16))
        where ["ALPH", "VP8 ", "VP8L"].contains(part.type) {
          own += Self.chunk(part.type, Array(bytes[part.content]))
        }
      case "ICCP", "ANIM", "ALPH", "VP8 ", "VP8L": break
      default: continue
      }
      content += Self.chunk(chunk.type, own)
    }
    return Self.chunk("RIFF", content + (turn.map { Self.chunk("EXIF", $0) } ?? []))
  }

  private static func chunk(_ type: String, _ content: [UInt8]) -> [UInt8] {
    var chunk = Array(type.utf8)
    chunk.append(content.count, bytes: 4, bigEndian: false)
    return chunk + content + (content.count.isMultiple(of: 2) ? [] : [0])
  }
}
