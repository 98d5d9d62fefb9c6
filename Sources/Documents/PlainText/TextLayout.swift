import Bytes

/// Finds the paragraphs of plain text, and tells the line breaks that a typewriter or a printer
/// needed from those that the writer meant.
struct TextLayout {
  private struct Line {
    let text: String
    let indent: Int
    /// In characters, with the indent.
    let length: Int
  }

  /// Verse is seldom as long as the shortest of these, and no one wraps beyond the longest.
  private static let wrappingWidths = 56...100

  private let lines: [Line]
  /// Nil if no line was broken only because it was full.
  private let width: Int?
  private let isTypeset: Bool

  /// - Parameters:
  ///   - text: UTF-8 with line feeds.
  ///   - isTypeset: Whether it is a printed page, where lines have any width and may end in a word.
  init(_ text: [UInt8], isTypeset: Bool = false) {
    self.isTypeset = isTypeset
    lines = text.split(separator: 0x0A, omittingEmptySubsequences: false).map { bytes in
      let indent = bytes.prefix(while: \.isASCIIWhitespace).count
      let text = String(utf8: bytes).withoutControlCharacters.trimmed
      return Line(text: text, indent: indent, length: indent + text.unicodeScalars.count)
    }
    let lengths = lines.filter { !$0.text.isEmpty }.map(\.length).sorted()
    let usual = lengths.isEmpty ? 0 : lengths[lengths.count * 9 / 10]
    let isWrapped =
      Self.wrappingWidths.contains(usual) && lengths[lengths.count * 2 / 3] * 4 >= usual * 3
    width = isTypeset || isWrapped ? usual : nil
  }

  /// Each as its lines.
  var paragraphs: [[String]] {
    // Without empty lines between paragraphs, every break that was meant ends one.
    let isSpaced = lines.dropLast().count(where: \.text.isEmpty) * 50 > lines.count
    return lines.split(whereSeparator: \.text.isEmpty).flatMap { group -> [[String]] in
      let joined = unwrapped(group)
      let isProse = !isSpaced || (width == nil && joined.contains { $0.utf8.count > 200 })
      return isProse ? joined.map { [$0] } : [joined]
    }
  }

  private func unwrapped(_ group: ArraySlice<Line>) -> [String] {
    var joined: [String] = []
    var previous: Line?
    for line in group {
      defer { previous = line }
      guard let previous, let width, previous.length * 4 >= width * 3,
        line.indent <= previous.indent
      else {
        joined.append(line.text)
        continue
      }
      if isTypeset, previous.text.hasSuffix("-"), line.text.first?.isLowercase == true {
        joined[joined.count - 1].removeLast()
      } else {
        joined[joined.count - 1] += " "
      }
      joined[joined.count - 1] += line.text
    }
    return joined
  }
}
