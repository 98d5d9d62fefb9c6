import Bytes
import Formats

/// Markdown without the comments of Obsidian, HTML and Liquid, which their writer expects nobody to see.
package struct Uncommented {
  package let text: String
  /// A comment that is never closed, and so runs to the end.
  package private(set) var openComment: (line: Int, opening: String, closing: String)?

  private static let marks = [
    ("%%", "%%"), ("<!--", "-->"), ("{% comment", "endcomment %}"),
    ("{%- comment", "endcomment -%}"), ("{%comment", "endcomment%}"),
  ].map { (opening: Array($0.utf8), closing: Array($1.utf8)) }

  /// - Parameter isForeign: Whether another program renders the text too. Otherwise code keeps what
  ///   looks like a comment, such as `printf("%%")`, and HTML's comments are left to CommonMark.
  package init(_ markdown: String, isForeign: Bool = false) {
    guard markdown.contains(byte: UInt8(ascii: "%")) || isForeign
    else {
      text = markdown
      return
    }
    let bytes = Array(markdown.utf8)
    var kept: [UInt8] = []
    var start = 0
    for code in (isForeign ? [] : CodeRanges(in: bytes).all) + [bytes.count..<bytes.count] {
      while start < code.lowerBound {
        guard (isForeign ? "%<{" : "%{").utf8.contains(bytes[start]),
          let mark = Self.marks.first(where: { bytes[start...].starts(with: $0.opening) })
        else {
          kept.append(bytes[start])
          start += 1
          continue
        }
        let end = bytes[(start + mark.opening.count)...].firstRange(of: mark.closing)?.upperBound
        if end == nil {
          let line = 1 + bytes[..<start].count { $0 == 0x0A }
          openComment = (line, String(utf8: mark.opening), String(utf8: mark.closing))
        }
        // A comment on lines of its own leaves them blank, so that messages still count lines rightly.
        if let end, (kept.last ?? 0x0A) == 0x0A, (bytes[end...].first ?? 0x0A) == 0x0A {
          kept += bytes[start..<end].filter { $0 == 0x0A }
        }
        start = end ?? bytes.count
      }
      // What looked like code may have begun inside a comment.
      if start > code.lowerBound, start < code.upperBound { continue }
      kept += bytes[min(start, code.upperBound)..<code.upperBound]
      start = max(start, code.upperBound)
    }
    text = String(utf8: kept)
  }
}

/// Where Markdown has fenced code and code spans.
struct CodeRanges {
  private(set) var all: [Range<Int>] = []

  init(in bytes: [UInt8]) {
    var fence: (run: ArraySlice<UInt8>, start: Int)?
    for line in bytes.split(separator: 0x0A) {
      let content = line.drop(while: " \t>".utf8.contains)
      let run = content.prefix { $0 == content.first && "`~".utf8.contains($0) }
      if let open = fence {
        guard run.starts(with: open.run) else { continue }
        all.append(open.start..<line.endIndex)
        fence = nil
      } else if run.count >= 3, !content[run.endIndex...].contains(UInt8(ascii: "`")) {
        fence = (run, line.startIndex)
      } else {
        addSpans(in: line)
      }
    }
  }

  /// Only within a line, so that a stray backtick cannot shelter a comment below it.
  private mutating func addSpans(in line: ArraySlice<UInt8>) {
    let runs = line.split { $0 != UInt8(ascii: "`") }
    var open: ArraySlice<UInt8>?
    for run in runs {
      if let start = open, start.count == run.count {
        all.append(start.startIndex..<run.endIndex)
        open = nil
      } else if open == nil {
        open = run
      }
    }
  }
}

extension Node {
  package var withoutComments: Node {
    guard case .text(let text) = content, text.contains(byte: UInt8(ascii: "%")) else {
      return self
    }
    return Node(content: .text(Uncommented(text).text), position: position)
  }
}
