import Bytes
import Formats
import Text

/// A PDF's first page, as `pdftotext -bbox-layout` describes it.
struct TitlePage {
  private struct Line {
    var text = ""
    let top: Double
    let bottom: Double
    let size: Double
  }

  /// The horizontal ones, from the top.
  private let lines: [Line]
  private let height: Double

  init(layout: [UInt8]) {
    let page = (try? XMLElement(flawedXML: layout))?.all("page").first
    height = page?.number("height") ?? 0
    lines = (page?.all("line") ?? []).compactMap(Self.line).sorted { $0.top < $1.top }
  }

  /// The lines that could be a title by themselves.
  var shortLines: [String] { lines.prefix(20).map(\.text).filter { $0.utf8.count <= 100 } }

  /// The largest text, if it is in one piece near the top and clearly larger than the rest.
  var title: String? {
    let worded = lines.filter { $0.text.count(where: \.isLetter) >= 2 }
    guard let size = worded.map(\.size).max() else { return nil }
    let isLarge = { (line: Line) in line.size >= size * 0.92 && line.size <= size * 1.08 }
    let heading = lines.filter(isLarge)
    let others = worded.filter { !isLarge($0) }.sorted { $0.size < $1.size }
    let standsOut =
      others.isEmpty ? size >= 16 : size >= others[others.count / 2].size * 1.15
    guard standsOut, heading.count <= 5, let first = heading.first, first.top < height * 0.67,
      zip(heading, heading.dropFirst()).allSatisfy({
        (-0.5...1.2).contains(($1.top - $0.bottom) / size)
      })
    else { return nil }
    var title = heading.map(\.text).reduce("", Self.joining)
    while let last = title.last, "*∗†‡⋆ ".contains(last) { title.removeLast() }
    title = String(utf8: PDF.expandingLigatures(in: Array(title.utf8))).composed.singleLine
    return Self.readsAsTitle(title) ? title : nil
  }

  private static func line(_ element: XMLElement) -> Line? {
    let words = element.elements
    let sizes = words.map { $0.number("yMax") - $0.number("yMin") }.sorted()
    guard let tallest = sizes.last else { return nil }
    // Small capitals are lower than their line's size, and a dropped capital is far higher.
    let usual = sizes[(sizes.count - 1) / 2]
    var line = Line(
      top: element.number("yMin"), bottom: element.number("yMax"),
      size: tallest > usual * 1.5 ? usual : tallest)
    var right = -Double.infinity
    for word in words {
      // A word is cut wherever its font changes.
      line.text += (word.number("xMin") - right < line.size * 0.08 ? "" : " ") + word.text
      right = word.number("xMax")
    }
    line.text = line.text.singleLine
    let isUpright = element.number("xMax") - element.number("xMin") > line.bottom - line.top
    return isUpright && line.size > 0 ? line : nil
  }

  private static func joining(_ text: String, _ line: String) -> String {
    let isUnspaced = [text.unicodeScalars.last, line.unicodeScalars.first].allSatisfy {
      $0.map { (0x3000...0x9FFF).contains($0.value) } == true
    }
    return text + (text.isEmpty || text.hasSuffix("-") || isUnspaced ? "" : " ") + line
  }

  private static func readsAsTitle(_ text: String) -> Bool {
    let words = text.folded.split { !$0.isLetter }
    let isGarbled = text.unicodeScalars.contains { scalar in
      // Right-to-left words come with their letters in reverse.
      [0x0590...0x08FF, 0xE000...0xF8FF, 0xFB1D...0xFEFF, 0xFFFD...0xFFFD, 0x7F...0x9F]
        .contains { $0.contains(scalar.value) }
    }
    return !isGarbled && text.count <= 250 && text.count(where: \.isLetter) * 2 > text.count
      && !words.allSatisfy { partWords.contains($0) || $0.count == 1 }
  }

  /// A heading made only of these names a part of a document, or its kind.
  private static let partWords = Set(
    """
    abstract acknowledgements appendix article blank chapter confidential contents copyright draft
    foreword index intentionally introduction left of one original page paper part preface preprint
    report research review section summary table this untitled capítulo contenido índice
    introducción prólogo resumen chapitre sommaire einleitung inhalt inhaltsverzeichnis kapitel
    vorwort
    """.split(whereSeparator: \.isWhitespace))
}

extension XMLElement {
  fileprivate func number(_ attribute: String) -> Double {
    self[attribute].flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil } ?? 0
  }
}
