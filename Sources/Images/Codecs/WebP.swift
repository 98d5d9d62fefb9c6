import Bytes
import CWebP

/// WebP through libwebp.
enum WebP {
  /// The size of an animation, which cannot be resized; nil for a still image.
  static func sizeIfAnimated(_ bytes: [UInt8]) throws(ImageError) -> PixelSize? {
    let features = try features(of: bytes)
    guard features.has_animation != 0 else { return nil }
    guard let length = bytes.number(at: 4, bytes: 4, bigEndian: false), length + 8 <= bytes.count
    else { throw .damaged }
    return try .checked(width: features.width, height: features.height)
  }

  static func decode(_ bytes: [UInt8]) throws(ImageError) -> Bitmap {
    let features = try features(of: bytes)
    let size = try PixelSize.checked(width: features.width, height: features.height)
    var bitmap = try Bitmap(size: size) {
      WebPDecodeBGRAInto(bytes, bytes.count, $0, size.area * 4, features.width * 4) != nil
    }
    if features.has_alpha != 0 { bitmap.removeTransparency() }
    return bitmap
  }

  static func encode(_ bitmap: Bitmap, quality: Float) throws(ImageError) -> [UInt8] {
    var config = WebPConfig()
    guard WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, quality) != 0 else { throw .damaged }
    config.method = 2
    var writer = WebPMemoryWriter()
    WebPMemoryWriterInit(&writer)
    defer { WebPMemoryWriterClear(&writer) }
    return try bitmap.withPicture { picture in
      withUnsafeMutablePointer(to: &writer) { writer in
        picture.writer = WebPMemoryWrite
        picture.custom_ptr = UnsafeMutableRawPointer(writer)
        guard WebPEncode(&config, &picture) != 0 else { return nil }
        return Array(UnsafeBufferPointer(start: writer.pointee.mem, count: writer.pointee.size))
      }
    }
  }

  private static func features(of bytes: [UInt8]) throws(ImageError) -> WebPBitstreamFeatures {
    var features = WebPBitstreamFeatures()
    guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else { throw .damaged }
    return features
  }
}

extension Bitmap {
  /// Shrinks an opaque image with libwebp's vectorised rescaler, which averages areas.
  func resized(to target: PixelSize) throws(ImageError) -> Bitmap {
    guard target != size else { return self }
    return try withPicture { picture in
      guard WebPPictureRescale(&picture, Int32(target.width), Int32(target.height)) != 0 else {
        return nil
      }
      return Bitmap(
        size: target, pixels: Array(UnsafeBufferPointer(start: picture.argb, count: target.area)))
    }
  }

  /// Lends the pixels without copying them. libwebp writes only to pixels that are not opaque.
  fileprivate func withPicture<Result>(_ body: (inout WebPPicture) -> Result?) throws(ImageError)
    -> Result
  {
    var picture = WebPPicture()
    guard WebPPictureInit(&picture) != 0 else { throw .damaged }
    defer { WebPPictureFree(&picture) }
    picture.use_argb = 1
    picture.width = Int32(size.width)
    picture.height = Int32(size.height)
    picture.argb_stride = picture.width
    let result = pixels.withUnsafeBufferPointer { pixels in
      picture.argb = UnsafeMutablePointer(mutating: pixels.baseAddress)
      return body(&picture)
    }
    guard let result else { throw .damaged }
    return result
  }
}
