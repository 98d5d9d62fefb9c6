import Bytes

extension CommonMark {
  /// Markdown that would take libcmark too long: it visits every open list and quote on each line,
  /// and every open bracket at each link.
  package struct NestingError: Error, CustomStringConvertible {
    /// From 1, in the text that was checked.
    package let line: Int
    package let problem: String
    package let remedy: String

    package var description: String { problem }
  }

  package static let blockDepthLimit = 200
  package static let openBracketLimit = 2_000

  /// Call this on any text from outside before converting it.
  package static func checkNesting(of markdown: String) throws(NestingError) {
    // Each level needs a mark: one of `)*+-.>[`. Most notes have too few to be worth a closer look.
    let marks = markdown.count(ofBytes: { $0 &- 0x29 < 6 || $0 == 0x3E || $0 == 0x5B })
    if marks > blockDepthLimit { try checkNesting(of: Array(markdown.utf8)) }
  }

  /// Counts without parsing, so the marks in a code block count too.
  package static func checkNesting(of text: [UInt8]) throws(NestingError) {
    var (start, line, deepest, brackets) = (0, 1, 0, 0)
    while start < text.count {
      let prefix = LinePrefix(of: text, from: start)
      // Indentation can only continue the lists that earlier lines opened, each by two columns.
      if prefix.markers > 0 {
        deepest = max(deepest, prefix.markers + min(prefix.indentation / 2, deepest))
      }
      guard deepest <= blockDepthLimit else {
        throw NestingError(
          line: line, problem: "lists and quotes nest more than \(blockDepthLimit) deep",
          remedy: "flatten them")
      }
      var mostBrackets = 0
      let end = text.index(from: prefix.end) { byte in
        if byte == UInt8(ascii: "[") {
          (brackets, mostBrackets) = (brackets + 1, max(mostBrackets, brackets + 1))
        }
        if byte == UInt8(ascii: "]"), brackets > 0 { brackets -= 1 }
        return byte.isLineBreak
      }
      guard mostBrackets <= openBracketLimit else {
        throw NestingError(
          line: line,
          problem: "a paragraph has more than \(openBracketLimit.grouped) open square brackets",
          remedy: "close them, or divide the paragraph with blank lines")
      }
      if end == prefix.end, prefix.markers == 0 { brackets = 0 }
      let isCRLF = end + 1 < text.count && text[end] == 0x0D && text[end + 1] == 0x0A
      (start, line) = (end + (isCRLF ? 2 : 1), line + 1)
    }
  }
}

/// The white space and the marks of lists and quotes that begin a line.
private struct LinePrefix {
  var markers = 0
  /// In columns, less the space that each marker takes.
  var indentation = 0
  var end: Int

  init(of text: [UInt8], from start: Int) {
    end = start
    while end < text.count {
      switch Unicode.Scalar(text[end]) {
      case " ": indentation += 1
      case "\t": indentation += 4
      case ">": markers += 1
      default:
        guard let space = Self.endOfListMarker(in: text, at: end) else { return }
        // `- - -` is a rule, however long it is.
        if markers == 0, Self.isRule(in: text, at: end) { return }
        markers += 1
        indentation -= 1
        end = space
        continue
      }
      end += 1
    }
  }

  private static func endOfListMarker(in text: [UInt8], at start: Int) -> Int? {
    let sign = text.index(from: start) { !$0.isASCIIDigit }
    guard sign + 1 < text.count, text[sign + 1].isASCIIWhitespace else { return nil }
    return (sign > start ? ".)" : "-+*").utf8.contains(text[sign]) ? sign + 1 : nil
  }

  private static func isRule(in text: [UInt8], at start: Int) -> Bool {
    let mark = text[start]
    let end = text.index(from: start) { $0 != mark && $0 != 0x20 }
    return "-*".utf8.contains(mark) && (end == text.count || text[end].isLineBreak)
  }
}
