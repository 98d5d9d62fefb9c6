import Bytes
import Formats
import Images
import Text

/// What a Mobipocket file says of itself, which is in clear even if the book has DRM. mobitool
/// prints only some of it, and would open a book that has the oldest kind of DRM.
struct MOBIHeader {
  /// The kinds of record in the extended header.
  private enum Key: Int {
    case author = 100
    case publisher = 101
    case description = 103
    case isbn = 104
    case date = 106
    case cover = 201
    case title = 503
    case language = 524
    case pageDirection = 527
  }

  /// By Windows' numbers for them, which older books have in place of a tag.
  private static let languages =
    [""]
      + """
      ar bg ca zh cs da de el en es fi fr he hu is it ja ko nl no pl pt rm ro ru hr sk sq sv th tr ur
      id uk be sl et lv lt
      """.words

  private let file: [UInt8]
  /// The records of the Palm database that the file is.
  private let records: [Range<Int>]
  private let first: [UInt8]
  private var extended: [Key: [[UInt8]]] = [:]

  /// Nil if the file is damaged or cut short.
  init?(_ file: [UInt8]) {
    guard let count = file.number(at: 76, bytes: 2), count > 0 else { return nil }
    let starts = (0..<count).compactMap { file.number(at: 78 + 8 * $0, bytes: 4) }
    let ends = starts.dropFirst() + [file.count]
    guard starts.count == count, zip(starts, ends).allSatisfy(<=) else { return nil }
    self.file = file
    records = zip(starts, ends).map { $0..<$1 }
    first = Array(file[records[0]])
    guard let start = field(at: 20).map({ 16 + $0 }), first.has("EXTH", at: start) else { return }
    var offset = start + 12
    for _ in 0..<(first.number(at: start + 8, bytes: 4) ?? 0) {
      guard let kind = first.number(at: offset, bytes: 4),
        let size = first.number(at: offset + 4, bytes: 4), size >= 8, offset + size <= first.count
      else { return }
      if let key = Key(rawValue: kind) {
        extended[key, default: []].append(Array(first[(offset + 8)..<(offset + size)]))
      }
      offset += size
    }
  }

  /// The older PalmDOC has the reader's position in this place.
  var isEncrypted: Bool {
    let kind = first.number(at: 12, bytes: 2)
    return kind == 1 || (kind == 2 && file.has("BOOKMOBI", at: 60))
  }

  /// KF8 is an EPUB in other packing. A file for all Kindles has it after a boundary.
  var isKF8: Bool {
    field(at: 36) ?? 0 >= 8 || records.contains { file.has("BOUNDARY", at: $0.lowerBound) }
  }

  var isRightToLeft: Bool { texts(.pageDirection) == ["rtl"] }

  var hasObfuscatedFont: Bool {
    records.contains { record in
      file.has("FONT", at: record.lowerBound)
        && (file.number(at: record.lowerBound + 8, bytes: 4) ?? 0) & 2 != 0
    }
  }

  var facts: DocumentFacts {
    var facts = DocumentFacts()
    facts.add("title", (texts(.title) + [fullName].compactMap(\.self)).map(Self.withoutEntities))
    // One record may hold several names.
    facts.add("author", texts(.author).map(Self.withoutEntities).joined(separator: "; "))
    facts.add("publisher", texts(.publisher).map(Self.withoutEntities))
    for (field, key) in [
      ("description", Key.description), ("isbn", .isbn), ("year", .date), ("language", .language),
    ] {
      facts.add(field, texts(key))
    }
    facts.add("language", field(at: 92).flatMap { Self.languages.dropFirst($0 & 0xFF).first })
    return facts
  }

  /// The cover's place among the images.
  var coverIndex: Int? { extended[.cover]?.first?.number(at: 0, bytes: 4) }

  /// Nil for a BMP, which the oldest books have.
  var cover: [UInt8]? {
    coverIndex.flatMap(image).flatMap { ImageFormat(of: $0) == nil ? nil : $0 }
  }

  /// Of the records from the first image on.
  var imageIndices: Range<Int> { 0..<max(0, records.count - (field(at: 108) ?? records.count)) }

  func image(at index: Int) -> [UInt8]? {
    guard let start = field(at: 108), imageIndices.contains(index) else { return nil }
    return Array(file[records[start + index]])
  }

  private func field(at offset: Int) -> Int? {
    first.has("MOBI", at: 16) ? first.number(at: offset, bytes: 4) : nil
  }

  /// A PalmDOC has only the name of its database, which may have been cut at 31 bytes.
  private var fullName: String? {
    guard let start = field(at: 84), let size = field(at: 88) else {
      return file.prefix(31).contains(0) ? text(Array(file.prefix(31))) : nil
    }
    return text(Array(first.dropFirst(start).prefix(size)))
  }

  private func texts(_ key: Key) -> [String] { (extended[key] ?? []).map(text) }

  private func text(_ bytes: [UInt8]) -> String {
    String(utf8: TextDecoding.utf8(from: Array(bytes.prefix { $0 != 0 })))
  }

  private static func withoutEntities(_ text: String) -> String {
    guard text.contains("&"),
      let tree = try? MarkupTree(html: Array(text.replacing("<", with: "&lt;").utf8)),
      !tree.nodes.isEmpty
    else { return text }
    return String(utf8: tree.text(of: 0))
  }
}
