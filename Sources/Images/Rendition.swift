import Bytes

/// An encoded image, not yet stored.
struct Rendition {
  let bytes: [UInt8]
  let format: ImageFormat
  let size: PixelSize

  private static let smallBox = PixelSize(width: 240, height: 360)
  private static let largeBox = PixelSize(width: 600, height: 900)

  /// Makes a cover's two sizes with one decode: the small one is shrunk from the large one.
  ///
  /// - Parameter isDrawn: Whether hbsite had the image drawn, so that it has no metadata to strip and
  ///   the right quality already.
  static func pair(from bytes: [UInt8], isDrawn: Bool = false) throws(ImageError) -> (
    small: Rendition, large: Rendition
  ) {
    guard let format = ImageFormat(of: bytes) else { throw .unknownFormat }
    func unresized(_ size: PixelSize) throws(ImageError) -> (Rendition, Rendition) {
      let original = Rendition(
        bytes: try ImageMetadata.removed(from: bytes), format: format, size: size)
      return (original, original)
    }
    let decoded: Bitmap
    switch format {
    case .gif: return try unresized(GIF.size(of: bytes))
    case .avif: return try unresized(AVIF.size(of: bytes))
    case .jpeg:
      if isDrawn, let size = try? JPEG.size(of: bytes), size.fitted(within: largeBox) == size {
        let small = try thumbnail(JPEG.decode(bytes, within: smallBox))
        return (small, Rendition(bytes: bytes, format: .jpeg, size: size))
      }
      decoded = try JPEG.decode(bytes, within: largeBox)
    case .png: decoded = try PNG.decode(bytes).upright(from: PNGChunks(bytes).orientation)
    case .webp:
      if let size = try WebP.sizeIfAnimated(bytes) { return try unresized(size) }
      decoded = try WebP.decode(bytes).upright(from: WebPChunks(bytes).orientation)
    }
    let large = try decoded.resized(to: decoded.size.fitted(within: largeBox))
    let small = try large.resized(to: large.size.fitted(within: smallBox))
    return (
      try thumbnail(small),
      Rendition(bytes: try JPEG.encode(large, quality: 80), format: .jpeg, size: large.size)
    )
  }

  private static func thumbnail(_ bitmap: Bitmap) throws(ImageError) -> Rendition {
    Rendition(bytes: try WebP.encode(bitmap, quality: 75), format: .webp, size: bitmap.size)
  }
}
