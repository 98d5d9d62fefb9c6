import Bytes
import Formats

/// A piece of a book that has nothing but text.
enum TextBlock: Equatable {
  /// With a level from 1.
  case heading(String, level: Int)
  /// Its lines. There are several only where the breaks matter, as in verse.
  case paragraph([String])
  case pageBreak
}

extension EPUBDraft {
  /// A chapter begins at each page break, and at each heading of the two highest levels.
  init(_ blocks: [TextBlock], facts: DocumentFacts = DocumentFacts()) {
    self.init(facts: facts)
    var (isAtBreak, hasText) = (true, false)
    for block in blocks {
      if case .heading(_, ...2) = block, hasText { isAtBreak = true }
      if block == .pageBreak {
        isAtBreak = true
      } else if isAtBreak {
        chapters.append(Chapter())
        (isAtBreak, hasText) = (false, false)
      }
      let last = chapters.count - 1
      switch block {
      case .heading(let title, let level):
        let (id, depth) = ("h\(contents.count)", min(max(level, 1), 6))
        chapters[last].body.element("h\(depth)", ["id": id], text: title)
        contents.append(
          .init(title: title, url: Self.address(ofChapter: last, id: id), depth: depth))
      case .paragraph(let lines):
        chapters[last].body.paragraph(lines: lines) { $0.text($1) }
        hasText = true
      case .pageBreak: continue
      }
    }
  }
}

extension XMLWriter {
  mutating func paragraph<Line>(lines: [Line], _ write: (inout XMLWriter, Line) -> Void) {
    element("p", ["dir": "auto"]) { $0.lines(lines, write) }
  }

  /// With a line break between each two.
  mutating func lines<Line>(_ lines: [Line], _ write: (inout XMLWriter, Line) -> Void) {
    for (index, line) in lines.enumerated() {
      if index > 0 { emptyElement("br") }
      write(&self, line)
    }
  }
}
