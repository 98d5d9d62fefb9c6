import Bytes

/// A JPEG's segments up to its end marker, without stray bytes between them or anything after it.
struct JPEGSegments {
  private struct Segment {
    let marker: UInt8
    /// From the marker on, and for a scan with the coded data after it.
    let whole: Range<Int>
    let content: Range<Int>
  }

  private static let (startOfScan, endOfImage): (UInt8, UInt8) = (0xDA, 0xD9)
  private static let (jfif, exif, profile, adobe): (UInt8, UInt8, UInt8, UInt8) = (
    0xE0, 0xE1, 0xE2, 0xEE
  )

  private let bytes: [UInt8]
  private var segments: [Segment] = []

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    var next = nextMarker(from: 2)
    while let start = next, bytes[start + 1] != Self.endOfImage,
      let length = bytes.number(at: start + 2, bytes: 2)
    {
      let content = (start + 4..<bytes.count).prefix(max(0, length - 2))
      next = nextMarker(from: content.upperBound)
      let end = bytes[start + 1] == Self.startOfScan ? next ?? bytes.count : content.upperBound
      segments.append(Segment(marker: bytes[start + 1], whole: start..<end, content: content))
    }
  }

  /// Coded data, restart markers and padding are passed over.
  private func nextMarker(from start: Int) -> Int? {
    var next = start
    while let index = bytes.firstIndex(ofByte: 0xFF, in: next..<bytes.count),
      index + 1 < bytes.count
    {
      let code = bytes[index + 1]
      if code >= 0xC0, code != 0xFF, !(0xD0...0xD8).contains(code) { return index }
      next = index + 1
    }
    return nil
  }

  private func begins(_ segment: Segment, with signature: String) -> Bool {
    bytes[segment.content].starts(with: signature.utf8)
  }

  var orientation: Int {
    segments.first { $0.marker == Self.exif && begins($0, with: EXIF.signature) }
      .map { EXIF.orientation(in: bytes[$0.content]) } ?? 1
  }

  var isFromAdobe: Bool {
    segments.contains { $0.marker == Self.adobe && begins($0, with: "Adobe") }
  }

  /// Whether the scans bring every coefficient of every component to its full precision.
  var hasAllScans: Bool {
    let coefficientCount = 64
    let frame = segments.last { (0xC0...0xC2).contains($0.marker) }
    guard let componentCount = frame.flatMap({ bytes[$0.content].dropFirst(5).first }) else {
      return false
    }
    var finished: [UInt8: Set<UInt8>] = [:]
    for scan in segments where scan.marker == Self.startOfScan {
      let header = Array(bytes[scan.content])
      guard let count = header.number(at: 0, bytes: 1), count <= 4, header.count == 4 + 2 * count
      else { continue }
      let (first, last) = (header[header.count - 3], header[header.count - 2])
      let droppedBits = header[header.count - 1] & 15
      guard droppedBits == 0, first <= last, last < coefficientCount else { continue }
      for index in 0..<count {
        finished[header[1 + 2 * index], default: []].formUnion(first...last)
      }
    }
    return finished.values.count { $0.count == coefficientCount } == componentCount
  }

  func withoutMetadata() throws(ImageError) -> [UInt8] {
    guard segments.contains(where: { $0.marker == Self.startOfScan }) else { throw .damaged }
    var result: [UInt8] = [0xFF, 0xD8]
    func append(_ marker: UInt8, _ content: [UInt8]) {
      result += [0xFF, marker]
      result.append(content.count + 2, bytes: 2)
      result += content
    }
    var turn = EXIF.block(orientation: orientation)
    for segment in segments {
      let content = bytes[segment.content]
      switch segment.marker {
      // A thumbnail may follow the density, and show what was later cropped away.
      case Self.jfif where begins(segment, with: "JFIF\0"):
        append(Self.jfif, content.prefix(12) + [0, 0])
      case Self.exif:
        if let block = turn.take() { append(Self.exif, Array(EXIF.signature.utf8) + block) }
      case Self.adobe where begins(segment, with: "Adobe"):
        append(Self.adobe, Array(content.prefix(12)))
      case Self.profile where begins(segment, with: "ICC_PROFILE\0"), ..<Self.jfif:
        result.append(bytes, segment.whole)
      default: continue
      }
    }
    return result + [0xFF, Self.endOfImage]
  }
}
