import Bytes

/// A kind of image, named by its usual extension.
package enum ImageFormat: String, Sendable {
  case jpeg = "jpg"
  case png, webp, gif, avif

  /// Reads the format from the bytes, because names and servers often lie.
  package init?(of bytes: [UInt8]) {
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if bytes.has("PNG\r\n", at: 1) {
      self = .png
    } else if bytes.has("RIFF", at: 0), bytes.has("WEBP", at: 8) {
      self = .webp
    } else if bytes.has("GIF8", at: 0) {
      self = .gif
    } else if bytes.has("ftyp", at: 4),
      stride(from: 8, to: 64, by: 4).contains(where: {
        bytes.has("avif", at: $0) || bytes.has("avis", at: $0)
      })
    {
      self = .avif
    } else {
      return nil
    }
  }

  var mediaType: String { self == .jpeg ? "image/jpeg" : "image/\(rawValue)" }
}

/// Why an image cannot be used.
package enum ImageError: Error, CustomStringConvertible {
  case unknownFormat
  case damaged
  case tooManyPixels(width: Int, height: Int)

  package var description: String {
    switch self {
    case .unknownFormat: "not a JPEG, PNG, WebP, GIF or AVIF image"
    case .damaged: "a damaged image"
    case .tooManyPixels(let width, let height):
      "\(width) by \(height) pixels, past the limit of \(PixelSize.limit / 1_000_000) million"
    }
  }
}
