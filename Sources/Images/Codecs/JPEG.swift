import CTurboJPEG
import Platform

/// JPEG through libjpeg-turbo.
enum JPEG {
  /// Decodes upright and fitted within `box`.
  static func decode(_ bytes: [UInt8], within box: PixelSize) throws(ImageError) -> Bitmap {
    guard let decoder = tjInitDecompress() else { throw .damaged }
    defer { tjDestroy(decoder) }
    let (full, colours) = try header(of: bytes, decoder)
    let segments = JPEGSegments(bytes)
    let wanted = full.fitted(within: segments.orientation >= 5 ? box.transposed : box)
    let scaled = cheapestSize(of: full, covering: wanted)
    let hasInks = [TJCS_CMYK, TJCS_YCCK].contains { $0.rawValue == colours }
    var bitmap = try Bitmap(size: scaled) { pixels in
      func decodesCleanly(_ bytes: [UInt8]) -> Bool {
        tjDecompress2(
          decoder, bytes, UInt(bytes.count), pixels, Int32(scaled.width), 0, Int32(scaled.height),
          (hasInks ? TJPF_CMYK : TJPF_BGRA).rawValue, TJFLAG_LIMITSCANS) == 0
      }
      if decodesCleanly(bytes) || hasOnlyHarmlessFault(bytes, decoder) { return true }
      // With an end marker added, the decoder notices a scan that is cut, but not a missing one.
      return segments.hasAllScans && decodesCleanly(bytes + [0xFF, 0xD9])
    }
    if hasInks { bitmap.convertFromInks(isInverted: segments.isFromAdobe) }
    return try bitmap.resized(to: wanted).upright(from: segments.orientation)
  }

  /// As stored, before any turning.
  static func size(of bytes: [UInt8]) throws(ImageError) -> PixelSize {
    guard let decoder = tjInitDecompress() else { throw .damaged }
    defer { tjDestroy(decoder) }
    return try header(of: bytes, decoder).size
  }

  private static func header(of bytes: [UInt8], _ decoder: tjhandle) throws(ImageError) -> (
    size: PixelSize, colours: Int32
  ) {
    var (width, height, sampling, colours): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
    // A failure leaves the size at zero, and a mere warning does no harm.
    tjDecompressHeader3(decoder, bytes, UInt(bytes.count), &width, &height, &sampling, &colours)
    return (try PixelSize.checked(width: width, height: height), colours)
  }

  static func encode(_ bitmap: Bitmap, quality: Int32) throws(ImageError) -> [UInt8] {
    guard let encoder = tjInitCompress() else { throw .damaged }
    var output: UnsafeMutablePointer<UInt8>?
    var count: UInt = 0
    defer {
      tjFree(output)
      tjDestroy(encoder)
    }
    let status = bitmap.pixels.withUnsafeBytes { pixels in
      tjCompress2(
        encoder, pixels.assumingMemoryBound(to: UInt8.self).baseAddress, Int32(bitmap.size.width),
        0,
        Int32(bitmap.size.height), TJPF_BGRA.rawValue, &output, &count, Int32(TJSAMP_420.rawValue),
        quality, TJFLAG_ACCURATEDCT)
    }
    guard status == 0 else { throw .damaged }
    return Array(UnsafeBufferPointer(start: output, count: Int(count)))
  }

  /// The decoder shrinks by halves for less than the cost of a full decode.
  private static func cheapestSize(of full: PixelSize, covering wanted: PixelSize) -> PixelSize {
    [8, 4, 2].lazy
      .map { PixelSize(width: (full.width + $0 - 1) / $0, height: (full.height + $0 - 1) / $0) }
      .first { $0.width >= wanted.width && $0.height >= wanted.height } ?? full
  }

  /// Stray bytes between segments are common and harmless; a missing end leaves a grey band.
  /// The decoder reports only its first warning, so the end is checked here.
  private static func hasOnlyHarmlessFault(_ bytes: [UInt8], _ decoder: tjhandle) -> Bool {
    let harmless: [String] = ["extraneous bytes", "Invalid SOS", "unknown JFIF", "Unknown Adobe"]
    let tail = bytes.suffix(256)
    return tjGetErrorCode(decoder) == TJERR_WARNING.rawValue
      && harmless.contains { strstr(tjGetErrorStr2(decoder), $0) != nil }
      && zip(tail, tail.dropFirst()).contains { $0 == (0xFF, 0xD9) }
  }
}
