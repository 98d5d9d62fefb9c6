import Bytes
import Images

/// Makes what mobitool would of the text of a book from before KF8. mobitool gives up on a whole
/// book for one link that leads past its end, or for a damaged index.
struct RawMOBI {
  private static let (link, image) = ("filepos=", " recindex=")

  private(set) var files: [String: [UInt8]] = [:]

  /// - Parameter text: As it is stored: a link gives an offset in it, and an image a record.
  init(text: [UInt8], header: MOBIHeader) {
    var changes: [(place: Range<Int>, text: String)] = []
    var targets: Set<Int> = []
    for (place, offset) in Self.numbers(after: Self.link, in: text) where offset < text.count {
      changes.append((place, "href=\"#\(Self.id(offset))\""))
      targets.insert(offset)
    }
    for target in targets.sorted() {
      let start = Self.startOfTag(around: target, in: text)
      changes.append((start..<start, "<a id=\"\(Self.id(target))\"></a>"))
    }
    var names: [Int: String] = [:]
    for index in header.imageIndices {
      guard let bytes = header.image(at: index), let format = ImageFormat(of: bytes) else {
        continue
      }
      let name = "resource\(index).\(format.rawValue)"
      (names[index + 1], files[name]) = (name, bytes)
    }
    for (place, number) in Self.numbers(after: Self.image, in: text) {
      if let name = names[number] { changes.append((place, " src=\"\(name)\"")) }
    }
    var (html, copied): ([UInt8], Int) = ([], 0)
    changes.sort { ($0.place.lowerBound, $0.place.count) < ($1.place.lowerBound, $1.place.count) }
    for (place, new) in changes where place.lowerBound >= copied {
      html.append(text, copied..<place.lowerBound)
      html.append(new)
      copied = place.upperBound
    }
    files[LegacyMOBI.textName] = html + text[copied...]
  }

  /// Ten digits, as mobitool writes them.
  private static func id(_ offset: Int) -> String {
    String(String(10_000_000_000 + offset).dropFirst())
  }

  /// Each attribute that begins so and holds a number, which may be in quotes.
  private static func numbers(after start: String, in text: [UInt8]) -> [(Range<Int>, Int)] {
    var found: [(Range<Int>, Int)] = []
    var next = 0
    while let place = text.index(of: start, from: next) {
      let value = place + start.utf8.count
      next = text.index(from: value) { !$0.isASCIIDigit && !"\"'".utf8.contains($0) }
      if let number = Int(String(utf8: text[value..<next].filter(\.isASCIIDigit))) {
        found.append((place..<next, number))
      }
    }
    return found
  }

  /// An anchor cannot go inside a tag, or inside a character.
  private static func startOfTag(around offset: Int, in text: [UInt8]) -> Int {
    let before = text[...offset].suffix(1024)
    if let mark = before.dropLast().lastIndex(where: "<>".utf8.contains),
      text[mark] == UInt8(ascii: "<")
    {
      return mark
    }
    return before.lastIndex { !UTF8.isContinuation($0) } ?? offset
  }
}
