struct PixelSize: Hashable, Sendable {
  let width: Int
  let height: Int

  /// A small file can claim a huge size, and decoding takes four bytes a pixel.
  static let limit = 100_000_000

  var area: Int { width * height }
  var transposed: PixelSize { PixelSize(width: height, height: width) }

  /// The size that an image's header claims, if it is one that can be worked with.
  static func checked(width: some BinaryInteger, height: some BinaryInteger) throws(ImageError)
    -> PixelSize
  {
    let size = PixelSize(width: Int(clamping: width), height: Int(clamping: height))
    guard size.width > 0, size.height > 0 else { throw .damaged }
    guard size.width <= limit / size.height else {
      throw .tooManyPixels(width: size.width, height: size.height)
    }
    return size
  }

  /// The same shape, as large as `box` allows but no larger than it is.
  func fitted(within box: PixelSize) -> PixelSize {
    if width <= box.width, height <= box.height { return self }
    guard width * box.height >= height * box.width else {
      return transposed.fitted(within: box.transposed).transposed
    }
    return PixelSize(width: box.width, height: max(1, (height * box.width + width / 2) / width))
  }
}
