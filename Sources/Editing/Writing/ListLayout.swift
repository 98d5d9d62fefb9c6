import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform

/// A list's body as it is written, cut into the items that name books and the prose between them.
package struct ListLayout {
  package struct Block {
    package let text: String
    /// The line of the file on which it starts.
    package let line: Int
    package let isItem: Bool

    /// Whether it holds a comment that no page shows.
    package var hasPrivateText: Bool { Uncommented(text).text != text }
  }

  package enum Entry {
    /// One of `blocks`, as it is but for its number.
    case block(Int)
    case book(BookID, comment: String)
    case prose(String)
  }

  package private(set) var blocks: [Block] = []
  /// Nil where the items are numbered.
  private var bullet: String?

  package init(of file: EditableMarkdown) throws(Diagnostic) {
    let lines = file.body.split(separator: "\n", omittingEmptySubsequences: false)
    let shown = Uncommented(file.body).text
    let all = CommonMark.outerItems(in: shown)
    let isNumbered = all.contains(where: \.isNumbered)
    var next = 0
    for item in all where item.isNumbered == isNumbered {
      let start = item.lines.lowerBound - 1
      guard (next..<lines.count).contains(start) else { continue }
      add(lines[next..<start], isItem: false, of: file)
      next = min(item.lines.upperBound, lines.count)
      add(lines[start..<next], isItem: true, of: file)
    }
    add(lines[next...], isItem: false, of: file)
    if !isNumbered {
      bullet = blocks.first(where: \.isItem).map { String($0.text.trimmed.prefix(1)) }
    }
    // Moving half of a comment would publish the other half.
    guard shown.utf8.count(where: { $0 == 0x0A }) == lines.count - 1,
      blocks.allSatisfy({ Uncommented($0.text).openComment == nil })
    else {
      throw .error(
        "this list cannot be rearranged safely, because a private comment runs across its lines",
        at: SourceLocation(file.path),
        remedy: "put the comment on lines of its own, or edit by hand")
    }
  }

  /// The body of a list with these entries, numbered afresh.
  package func body(with entries: [Entry]) -> String {
    var (body, number, followsItem) = ("", 0, false)
    for entry in entries {
      let (text, isItem) = parts(of: entry)
      guard !text.isEmpty else { continue }
      if !body.isEmpty, !(isItem && followsItem) { body += "\n" }
      if isItem { number += 1 }
      body += (isItem ? Self.item(text, marker: bullet ?? "\(number).") : text) + "\n"
      followsItem = isItem
    }
    return body
  }

  /// An item's text has neither its marker nor the indentation that goes with it.
  private func parts(of entry: Entry) -> (text: String, isItem: Bool) {
    switch entry {
    case .prose(let text): return (text.trimmed, false)
    case .book(let id, let comment):
      let name = id.text == id.slug ? id.text : "<book:\(id.text.percentEncoded)>"
      return (name + (comment.trimmed.nonEmpty.map { " - " + $0 } ?? ""), true)
    case .block(let index):
      guard blocks[index].isItem else { return (blocks[index].text, false) }
      let lines = blocks[index].text.split(separator: "\n", omittingEmptySubsequences: false)
      let marker: Substring = lines[0].drop { $0.isWhitespace }.prefix { !$0.isWhitespace }
      let heading: Substring = lines[0][marker.endIndex...].drop { $0.isWhitespace }
      let width = lines[0].count - heading.count
      let rest = lines.dropFirst().map { line -> Substring in
        line.dropFirst(line.hasPrefix("\t") ? 1 : line.prefix(width).prefix { $0 == " " }.count)
      }
      return (([heading] + rest).joined(separator: "\n"), true)
    }
  }

  private static func item(_ text: String, marker: String) -> String {
    let indentation = String(repeating: " ", count: marker.count + 1)
    return text.split(separator: "\n", omittingEmptySubsequences: false).enumerated()
      .map { $0 == 0 ? "\(marker) \($1)" : $1.isEmpty ? "" : indentation + $1 }
      .joined(separator: "\n")
  }

  private mutating func add(_ lines: ArraySlice<Substring>, isItem: Bool, of file: EditableMarkdown)
  {
    func hasText(_ line: Substring) -> Bool { !line.allSatisfy(\.isWhitespace) }
    guard let first = lines.firstIndex(where: hasText), let last = lines.lastIndex(where: hasText)
    else { return }
    blocks.append(
      Block(
        text: lines[first...last].joined(separator: "\n"), line: file.firstLine + first,
        isItem: isItem))
  }
}
