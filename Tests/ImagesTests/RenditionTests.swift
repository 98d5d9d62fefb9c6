import Bytes
import TestSupport
import Testing

@testable import Images

struct RenditionTests {
  /// The nearest named colour at the middle of each quarter of both renditions, row by row.
  private func expectQuarters(of image: [UInt8], toBe expected: String) throws {
    let names: [UInt32: String] = [
      0xFF0000: "R", 0x00FF00: "G", 0x0000FF: "B", 0: "K", 0xFFFFFF: "W", 0x8080FF: "b",
    ]
    let (small, large) = try Rendition.pair(from: image)
    for bitmap in [try WebP.decode(small.bytes), try JPEG.decode(large.bytes, within: large.size)] {
      let (width, height) = (bitmap.size.width, bitmap.size.height)
      var quarters: [String] = []
      for (x, y) in [(1, 1), (3, 1), (1, 3), (3, 3)] {
        let row: Int = y * height / 4
        let pixel = bitmap.pixels[row * width + x * width / 4]
        quarters.append(names.first { isNear(pixel, $0.key) }?.value ?? "?")
      }
      #expect(quarters.joined() == expected)
    }
  }

  private func isNear(_ first: UInt32, _ second: UInt32) -> Bool {
    func channels(_ pixel: UInt32) -> [Int] {
      [pixel, pixel >> 8, pixel >> 16].map { Int($0 & 255) }
    }
    return zip(channels(first), channels(second)).allSatisfy { abs($0 - $1) < 40 }
  }

  private func jpeg(orientation: UInt8, bigEndian: Bool) -> [UInt8] {
    let tiff: [UInt8] =
      bigEndian
      ? [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
      : [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0]
    let segment: [UInt8] = [0xFF, 0xE1, 0, 30] + Array("Exif\0\0".utf8) + tiff
    return [0xFF, 0xD8] + segment + SampleImages.jpeg.dropFirst(2)
  }

  @Test(
    arguments: zip(
      1...8 as ClosedRange<UInt8>, ["RGBK", "GRKB", "KBGR", "BKRG", "RBGK", "BRKG", "KGBR", "GKRB"])
  )
  func everyOrientationEndsUpright(orientation: UInt8, quarters: String) throws {
    for bigEndian in [true, false] {
      let image = jpeg(orientation: orientation, bigEndian: bigEndian)
      try expectQuarters(of: image, toBe: quarters)
      #expect(try Rendition.pair(from: image).large.size.width == (orientation < 5 ? 32 : 16))
    }
  }

  @Test func inksBecomeTheirColours() throws {
    try expectQuarters(of: SampleImages.cmykJPEG, toBe: "RGBK")
  }

  @Test(arguments: [SampleImages.alphaPNG, SampleImages.alphaWebP])
  func transparencyBecomesWhite(image: [UInt8]) throws {
    try expectQuarters(of: image, toBe: "RGbW")
  }

  @Test(arguments: [
    ([1200, 1800], [600, 900, 240, 360]), ([1301, 700], [600, 323, 240, 129]),
    ([300, 400], [300, 400, 240, 320]), ([100, 150], [100, 150, 100, 150]),
    ([1, 5000], [1, 900, 1, 360]),
  ])
  func coversKeepTheirShapeAndAreNeverEnlarged(source: [Int], expected: [Int]) throws {
    let size = PixelSize(width: source[0], height: source[1])
    let blue = Bitmap(size: size, pixels: Array(repeating: 0xFF00_00FF, count: size.area))
    let image = try JPEG.encode(blue, quality: 90)
    let (small, large) = try Rendition.pair(from: image)
    #expect([large.size, small.size].flatMap { [$0.width, $0.height] } == expected)
    try expectQuarters(of: image, toBe: "BBBB")
  }

  @Test(arguments: [
    (SampleImages.gif, ImageFormat.gif), (SampleImages.avif, .avif),
    (SampleImages.animatedWebP, .webp),
  ])
  func whatCannotBeResizedPassesThrough(image: [UInt8], format: ImageFormat) throws {
    let (small, large) = try Rendition.pair(from: image)
    #expect(try small.bytes == ImageMetadata.removed(from: image) && large.bytes == small.bytes)
    #expect(large.bytes.index(of: "cover") == nil)
    #expect(large.format == format && large.size == PixelSize(width: 32, height: 16))
  }

  @Test func aClaimOfHugeSizeIsRefusedBeforeDecoding() throws {
    var image = SampleImages.jpeg
    let frame = try #require(image.firstRange(of: [0xFF, 0xC2])).upperBound + 3
    image.replaceSubrange(frame..<frame + 4, with: [0xEA, 0x60, 0xEA, 0x60])
    let error = #expect(throws: ImageError.self) { try Rendition.pair(from: image) }
    #expect(error?.description == "60000 by 60000 pixels, past the limit of 100 million")
  }

  @Test(arguments: [SampleImages.jpeg, SampleImages.cmykJPEG], [1, 2])
  func aWholeJPEGNeedsNoEndMarker(image: [UInt8], missing: Int) throws {
    let cut = try Rendition.pair(from: image.dropLast(missing))
    #expect(try cut.large.bytes == Rendition.pair(from: image).large.bytes)
  }

  @Test func strayBytesInAJPEGAreForgiven() throws {
    var image = SampleImages.jpeg
    image.insert(
      contentsOf: [1, 2], at: try #require(image.firstRange(of: [0xFF, 0xDB])).lowerBound)
    try expectQuarters(of: image, toBe: "RGBK")
    #expect(throws: ImageError.self) { try Rendition.pair(from: image.dropLast(20)) }
  }

  @Test(arguments: [
    SampleImages.jpeg, SampleImages.cmykJPEG, SampleImages.alphaPNG, SampleImages.alphaWebP,
    SampleImages.animatedWebP, SampleImages.gif, SampleImages.avif,
  ])
  func damageIsRefusedOrHarmless(image: [UInt8]) {
    for length in 0..<image.count - 20 {
      #expect(throws: ImageError.self) { try Rendition.pair(from: Array(image.prefix(length))) }
    }
    var random = SeededGenerator(seed: image.count)
    for _ in 1...200 {
      var damaged = image
      damaged[random.pick(Array(image.indices))] = .random(in: 0...255, using: &random)
      if let clean = try? ImageMetadata.removed(from: damaged) {
        #expect(clean.count < image.count + 9)
      }
      if let pair = try? Rendition.pair(from: damaged) { #expect(pair.small.size.area > 0) }
    }
  }
}
