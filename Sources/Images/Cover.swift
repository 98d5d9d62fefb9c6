import Bytes
import Caching
import Platform

/// An image that is ready to publish.
package struct CoverImage: Hashable, Sendable {
  package let file: StoredFile
  package let fileExtension: String
  package let mediaType: String
  package let width: Int
  package let height: Int

  /// E-readers show neither AVIF nor WebP.
  package var suitsEReaders: Bool {
    [ImageFormat.jpeg, .png, .gif].contains { $0.rawValue == fileExtension }
  }
}

/// A book's cover in the two sizes that pages use; one and the same image if it cannot be resized.
package struct Cover: Hashable, Sendable {
  /// Of the images that a cover can be made from, the likeliest first.
  package static let endings = ["jpg", "jpeg", "png", "webp", "gif", "avif"]

  package let small: CoverImage
  package let large: CoverImage

  /// Cover services answer with a dot of an image for a book that they have no cover for.
  package var isPlaceholder: Bool { max(large.width, large.height) <= Self.placeholderSize }

  private static let placeholderSize = 3

  /// Whether an image is more than a placeholder.
  package static func isReal(_ image: [UInt8]) throws(ImageError) -> Bool {
    let size = try Rendition.pair(from: image).large.size
    return max(size.width, size.height) > placeholderSize
  }
}

extension Cover {
  /// The name holds a version: change it with the sizes or the encoders' settings.
  private static let namespace = "covers-2"

  /// Finds the cover that was made from an image with this content, and marks it as used.
  package init?(madeFrom source: Digest, in cache: Cache) {
    var reader = BinaryReader(cache.record(on: Self.namespace, key: source) ?? [])
    guard let small = CoverImage(&reader, cache), let large = CoverImage(&reader, cache) else {
      return nil
    }
    self.init(small: small, large: large)
  }

  /// Makes the cover of an image, and keeps it in the cache. Throws `ImageError` or `FileError`.
  ///
  /// - Parameter isDrawn: Whether it is a page that hbsite had drawn, which may serve as it is.
  package init(_ image: [UInt8], digest source: Digest, isDrawn: Bool, in cache: Cache) throws {
    func store(_ rendition: Rendition) throws -> CoverImage {
      CoverImage(
        try cache.store(blob: rendition.bytes), format: rendition.format, size: rendition.size)
    }
    let pair = try Rendition.pair(from: image, isDrawn: isDrawn)
    self.init(small: try store(pair.small), large: try store(pair.large))
    var record: [UInt8] = []
    for image in [small, large] {
      record.append(digest: image.file.digest)
      record.append(sized: image.fileExtension)
      record.append(integer: image.width)
      record.append(integer: image.height)
    }
    try cache.store(record: record, on: Self.namespace, key: source)
  }
}

extension CoverImage {
  init(_ file: StoredFile, format: ImageFormat, size: PixelSize) {
    self.init(
      file: file, fileExtension: format.rawValue, mediaType: format.mediaType, width: size.width,
      height: size.height)
  }

  fileprivate init?(_ reader: inout BinaryReader, _ cache: Cache) {
    guard let file = reader.digest().flatMap(cache.blob),
      let format = reader.text().flatMap(ImageFormat.init(rawValue:)),
      let width = reader.integer(), let height = reader.integer()
    else { return nil }
    self.init(file, format: format, size: PixelSize(width: width, height: height))
  }
}
