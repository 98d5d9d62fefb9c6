import Bytes
import Diagnostics

/// Takes out of an image whatever is not needed to draw it: who made it, where, when and with what.
/// The picture is not encoded again, and it keeps its orientation and its colour profile.
package enum ImageMetadata {
  package static let sizeLimit = 256 << 20

  /// Whether files with this ending are images, though perhaps not ones that can be cleaned.
  package static func applies(toEnding ending: String) -> Bool { endings.contains(ending) }

  private static let endings = Set(
    """
    jpg jpeg jpe jfif png apng gif webp avif svg heic heif hif tif tiff jxl jp2 psd svgz dng cr2 cr3 \
    nef arw raf orf rw2
    """.split(separator: " ").map(String.init))

  /// The same bytes for an image that has none.
  package static func removed(from image: [UInt8]) throws(ImageError) -> [UInt8] {
    switch ImageFormat(of: image) {
    case .jpeg: return try JPEGSegments(image).withoutMetadata()
    case .png: return try PNGChunks(image).withoutMetadata()
    case .webp: return try WebPChunks(image).withoutMetadata()
    case .gif: return try GIF.withoutMetadata(image)
    case .avif: return try AVIF.withoutMetadata(image)
    case nil:
      // HEIC has AVIF's boxes, and BMP has no place for metadata.
      if image.has("ftyp", at: 4) { return try AVIF.withoutMetadata(image) }
      if image.has("BM", at: 0) { return image }
      return try SVG.withoutMetadata(image)
    }
  }

  /// With each image in a `data:` URL cleaned, and emptied if it cannot be.
  package static func removed(fromDataURLsIn text: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    var (copied, next) = (0, 0)
    while let mark = text.index(of: ";base64,", from: next) {
      let start = mark + ";base64,".utf8.count
      next = text.index(from: start) {
        !$0.isASCIIAlphanumeric && !$0.isASCIIWhitespace && !"+/=%".utf8.contains($0)
      }
      let data = Base64.decode(String(utf8: text, start..<next).percentDecoded.utf8)
      let type = Array(text[..<mark].suffix(64).map(\.asciiLowercased))
      guard type.index(of: "data:image/") != nil || ImageFormat(of: data) != nil,
        !data.starts(with: [0, 0, 1, 0]),  // An icon.
        // A few bytes that are no image are an example in someone's prose.
        case let clean = (try? removed(from: data)) ?? (data.count < 64 ? data : []), clean != data
      else { continue }
      result += text[copied..<start] + Base64.encode(clean)
      copied = next
    }
    return copied == 0 ? text : result + text[copied...]
  }
}

extension Diagnostic {
  /// - Parameter kind: An `ImageError`'s description.
  package init(uncleanableImage kind: String, at location: SourceLocation) {
    self = .warning(
      "this file is not published, because its metadata cannot be removed (\(kind))",
      at: location, remedy: "save it again as JPEG, PNG or plain SVG")
  }
}
