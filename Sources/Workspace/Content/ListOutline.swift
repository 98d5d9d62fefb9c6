import Bytes
import Formats

/// A list's Markdown, cut into prose and the items that name books.
///
/// Those are the numbered items, or the bulleted ones in a file that has none.
struct ListOutline {
  enum Block {
    case prose(Passage)
    /// Its first line, without the marker, and the lines after that.
    case item(heading: String, rest: String, line: Int)
  }

  private(set) var blocks: [Block] = []
  private let file: MarkdownFile
  /// The definitions of reference links and footnotes, by their labels.
  private var definitions: [String: Substring] = [:]

  init(of file: MarkdownFile) {
    self.file = file
    let text = file.body.replacing("\r\n", with: "\n").replacing("\r", with: "\n")
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    for (index, line) in lines.enumerated() where line.hasPrefix("[") {
      guard let end = line.firstRange(of: "]:") else { continue }
      // A footnote goes on in the indented lines below it.
      let rest = lines[(index + 1)...].prefix {
        line.hasPrefix("[^") && $0.first?.isWhitespace != false
      }
      definitions[line[..<end.lowerBound].dropFirst().lowercased()] =
        text[line.startIndex..<(rest.last ?? line).endIndex]
    }
    let all = CommonMark.outerItems(in: text)
    var next = 0
    for item in all.contains(where: \.isNumbered) ? all.filter(\.isNumbered) : all {
      let start = item.lines.lowerBound - 1
      guard (next..<lines.count).contains(start) else { continue }
      addProse(lines[next..<start])
      next = min(item.lines.upperBound, lines.count)
      addItem(lines[start..<next])
    }
    addProse(lines[next...])
  }

  /// With the definitions that it uses, since each passage is converted alone.
  func passage(_ text: String, atBodyLine line: Int) -> Passage {
    let labels =
      definitions.isEmpty ? [] : text.split(separator: "[").map { $0.prefix { $0 != "]" } }
    let used = Set(labels.compactMap { definitions[$0.lowercased()] }).sorted()
    return Passage(
      text: ([text[...]] + used).joined(separator: "\n\n"), path: file.path,
      firstLine: file.firstLine + line - 1)
  }

  private mutating func addProse(_ lines: ArraySlice<Substring>) {
    let text = lines.joined(separator: "\n")
    if !text.trimmed.isEmpty {
      blocks.append(.prose(passage(text, atBodyLine: lines.startIndex + 1)))
    }
  }

  private mutating func addItem(_ lines: ArraySlice<Substring>) {
    let first = lines[lines.startIndex]
    let marker: Substring = first.drop { $0.isWhitespace }.prefix { !$0.isWhitespace }
    let heading: Substring = first[marker.endIndex...].drop { $0.isWhitespace }
    let indent = first.count - heading.count
    let rest = lines.dropFirst().map { line in
      line.hasPrefix("\t")
        ? line.dropFirst() : line.dropFirst(line.prefix(indent).prefix { $0 == " " }.count)
    }
    blocks.append(
      .item(
        heading: String(heading).trimmed, rest: rest.joined(separator: "\n"),
        line: lines.startIndex + 1))
  }
}
