import Bytes

/// Cuts a converted chapter into parts that each stand alone. It relies on how `MarkupWriter` writes:
/// every element is closed, and `<`, `>` and `"` are escaped everywhere but in the tags' own syntax.
struct ChapterCutter {
  struct Part {
    var chapter: Publication.Chapter
    /// As the HTML spells them.
    var ids: [String] = []
  }

  private struct OpenElement {
    let name: String
    let tag: Range<Int>
    /// How many `li` it has had, for a list to go on counting.
    var items = 0
  }

  /// In bytes. A part ends at the first passage after this, or at a worse place if none comes.
  private static let partSize = 100_000
  /// What a tag counts for at most, since a picture in one costs nothing to lay out.
  private static let heaviestTag = 100
  private static let voidElements = Set("area br col hr img source track wbr".words)
  private static let lineElements = Set("br div li p tr".words)
  private static let uncutElements = Set("math ruby svg".words)

  private let whole: Publication.Chapter
  private let html: [UInt8]
  /// Its copies of notes, by the address that links to each.
  private let notes: [String: ArraySlice<UInt8>]
  private var parts: [Part] = []
  private var part: Part
  private var open: [OpenElement] = []
  private var linkedNotes: Set<String> = []
  private var copied = 0
  private var weight = 0
  private var nextPassage: Int

  /// Empty for a chapter that is short enough.
  static func parts(of chapter: Publication.Chapter) -> [Part] {
    guard chapter.html.count > 2 * partSize else { return [] }
    var cutter = ChapterCutter(chapter)
    cutter.read()
    return cutter.parts.count > 1 ? cutter.parts : []
  }

  private init(_ chapter: Publication.Chapter) {
    whole = chapter
    html = chapter.html
    nextPassage = chapter.firstPassage
    part = Self.emptyPart(of: chapter, from: chapter.firstPassage)
    notes = Self.notes(in: chapter.notes)
  }

  private mutating func read() {
    var index = 0
    var isAfterStartTag = true
    while index < html.count {
      guard html[index] == UInt8(ascii: "<") else {
        let end = html.index(from: index) { $0 == UInt8(ascii: "<") }
        if html[index..<end].contains(where: { !$0.isASCIIWhitespace }) { isAfterStartTag = false }
        readText(index..<end)
        index = end
        continue
      }
      let tag = index..<min(html.index(from: index) { $0 == UInt8(ascii: ">") } + 1, html.count)
      if html.has("</", at: index) {
        _ = open.popLast()
        isAfterStartTag = false
      } else {
        // An element stays with its first content, which its id is meant to lead to.
        isAfterStartTag = readStartTag(tag, mayCut: !isAfterStartTag)
      }
      weight += min(tag.count, Self.heaviestTag)
      index = tag.upperBound
    }
    endPart(at: html.count)
  }

  /// - Returns: Whether the element is left open.
  private mutating func readStartTag(_ tag: Range<Int>, mayCut: Bool) -> Bool {
    let nameEnd = html.index(from: tag.lowerBound) { $0 == 0x20 || $0 == UInt8(ascii: ">") }
    let name = String(utf8: html[tag.lowerBound + 1..<nameEnd])
    let beginsPassage = value(of: "data-passage", in: tag) != nil
    if mayCut, weight >= Self.partSize {
      let isGoodPlace =
        (beginsPassage && name != "td" && name != "th")
        || (weight >= Self.partSize * 5 / 4 && Self.lineElements.contains(name))
      if isGoodPlace || weight >= 2 * Self.partSize { cut(at: tag.lowerBound) }
    }
    if beginsPassage { nextPassage += 1 }
    if let id = value(of: "id", in: tag) { part.ids.append(id) }
    if !notes.isEmpty, let address = value(of: "href", in: tag), let note = notes[address],
      linkedNotes.insert(address).inserted
    {
      part.chapter.notes += note
    }
    if name == "li", !open.isEmpty { open[open.count - 1].items += 1 }
    if Self.voidElements.contains(name) { return false }
    open.append(OpenElement(name: name, tag: tag))
    return true
  }

  /// A run with no tags is cut at a line's end, or else between words, or else between characters.
  private mutating func readText(_ range: Range<Int>) {
    var start = range.lowerBound
    while weight + range.upperBound - start > 2 * Self.partSize {
      let from = start + max(Self.partSize - weight, 0)
      let window = html[from..<min(from + Self.partSize / 4, range.upperBound)]
      let space = window.firstIndex(of: 0x0A) ?? window.firstIndex(of: 0x20)
      let character = window.firstIndex { $0 >= 0xC0 || $0 == UInt8(ascii: "&") }
      let end = space.map { $0 + 1 } ?? character ?? window.endIndex
      count(start..<end)
      start = end
      guard cut(at: end) else { break }
    }
    count(start..<range.upperBound)
  }

  private mutating func count(_ text: Range<Int>) {
    weight += text.count
    part.chapter.length += html[text].count { $0 & 0xC0 != 0x80 }
  }

  /// - Returns: False inside what cannot be cut, or where too little is left.
  @discardableResult
  private mutating func cut(at offset: Int) -> Bool {
    guard html.count - offset > Self.partSize / 4,
      !open.contains(where: { Self.uncutElements.contains($0.name) })
    else { return false }
    endPart(at: offset)
    part = Self.emptyPart(of: whole, from: nextPassage)
    for element in open {
      var tag = Array(html[element.tag])
      if element.name == "ol" {
        // Of two attributes with one name, the first counts.
        let first = value(of: "start", in: element.tag).flatMap { Int32($0) } ?? 1
        tag.insert(contentsOf: " start=\"\(Int(first) + element.items)\"".utf8, at: "<ol".count)
      }
      // The ancestors of a hostile chapter could outweigh its parts many times.
      part.chapter.html += tag.count > 2_000 ? Array("<\(element.name)>".utf8) : tag
    }
    (weight, linkedNotes) = (0, [])
    return true
  }

  private mutating func endPart(at offset: Int) {
    part.chapter.html.append(html, copied..<offset)
    for element in open.reversed() { part.chapter.html.append("</\(element.name)>") }
    parts.append(part)
    copied = offset
  }

  private func value(of attribute: String, in tag: Range<Int>) -> String? {
    // `firstRange(of:)` prepares a table for each call, which is too slow for every tag of a book.
    let space = tag.first {
      html[$0] == 0x20 && html.has(attribute, at: $0 + 1)
        && html.has("=\"", at: $0 + 1 + attribute.utf8.count)
    }
    guard let start = space.map({ $0 + attribute.utf8.count + 3 }) else { return nil }
    return String(utf8: html[start..<tag.upperBound].prefix { $0 != UInt8(ascii: "\"") })
  }

  private static func emptyPart(of whole: Publication.Chapter, from passage: Int) -> Part {
    var chapter = whole
    (chapter.html, chapter.notes, chapter.length, chapter.firstPassage) = ([], [], 0, passage)
    return Part(chapter: chapter)
  }

  private static func notes(in templates: [UInt8]) -> [String: ArraySlice<UInt8>] {
    let starts = templates.ranges(of: Array("<template data-note=\"".utf8))
    let ends = starts.dropFirst().map(\.lowerBound) + [templates.count]
    let notes = zip(starts, ends).map { start, end in
      let address = templates[start.upperBound..<end].prefix { $0 != UInt8(ascii: "\"") }
      return (String(utf8: address), templates[start.lowerBound..<end])
    }
    return Dictionary(notes) { first, _ in first }
  }
}
