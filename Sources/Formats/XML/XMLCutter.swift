import Bytes
import Text

/// Takes elements out of an XML document, and leaves every other byte as it is. A parser and a
/// writer would lose the prefixes and declarations that Word insists on.
package struct XMLCutter: Sendable {
  /// Elements that go too, if they hold an empty one of the `marks` and are left with no `content`.
  /// The last of its siblings stays, since its parent may need one.
  package struct Blocks: Sendable {
    let names: Set<String>
    let marks: Set<String>
    let content: String

    package init(_ names: Set<String> = [], marks: Set<String> = [], content: String = "") {
      (self.names, self.marks, self.content) = (names, marks, content)
    }
  }

  private let removed: Set<String>
  private let unwrapped: Set<String>
  private let blocks: Blocks

  /// - Parameters:
  ///   - removed: The local names of elements that go with their content.
  ///   - unwrapped: Those of elements whose content stays.
  package init(
    removing removed: Set<String>, unwrapping unwrapped: Set<String> = [], blocks: Blocks = Blocks()
  ) {
    self.blocks = blocks
    self.removed = removed
    self.unwrapped = unwrapped
  }

  package func cut(_ xml: [UInt8]) -> [UInt8] {
    let encoding = TextEncoding(ofDocument: Array(xml.prefix(4)))
    guard encoding.isWide else { return cut(utf8: xml) }
    return encoding.encode(cut(utf8: encoding.decode(xml))) ?? xml
  }

  private func cut(utf8 xml: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    /// Each with where it starts in the result.
    var open: [(start: Int, isMarked: Bool)] = []
    var lastContent = -1
    var (copied, next) = (0, 0)
    /// Of the open elements, from the outermost one that is being removed.
    var depth = 0
    while let start = xml.firstIndex(ofByte: UInt8(ascii: "<"), in: next..<xml.count) {
      next = Self.endOfMarkup(in: xml, at: start)
      guard next > start + 2, !"!?".utf8.contains(xml[start + 1]) else { continue }
      let isEnd = xml[start + 1] == UInt8(ascii: "/")
      let change = isEnd ? -1 : xml[next - 2] == UInt8(ascii: "/") ? 0 : 1
      if depth > 0 {
        depth += change
        copied = next
        continue
      }
      let name = Self.localName(in: xml, at: start + (isEnd ? 2 : 1))
      let place = result.count + start - copied
      if name == blocks.content { lastContent = place }
      if change == 0, !open.isEmpty, blocks.marks.contains(name) {
        open[open.count - 1].isMarked = true
      }
      if blocks.names.contains(name) {
        if change > 0 { open.append((place, false)) }
        guard isEnd, let block = open.popLast(), block.isMarked, lastContent < block.start,
          Self.name(ofElementAt: next, in: xml) == name
        else { continue }
        result.append(xml, copied..<next)
        result.removeSubrange(block.start...)
        copied = next
        continue
      }
      guard removed.contains(name) || unwrapped.contains(name) else { continue }
      result.append(xml, copied..<start)
      copied = next
      if removed.contains(name) { depth = max(change, 0) }
    }
    if depth == 0 { result.append(xml, copied..<xml.count) }
    return result
  }

  /// Nil unless a start tag comes next.
  private static func name(ofElementAt place: Int, in xml: [UInt8]) -> String? {
    let start = xml.index(from: place) { !$0.isASCIIWhitespace }
    return xml.has("<", at: start) ? localName(in: xml, at: start + 1).nonEmpty : nil
  }

  private static func localName(in xml: [UInt8], at start: Int) -> String {
    let end = xml.index(from: start) {
      $0 <= 0x20 || $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: ">")
    }
    let colon = xml.firstIndex(ofByte: UInt8(ascii: ":"), in: start..<end)
    return String(utf8: xml, (colon.map { $0 + 1 } ?? start)..<end)
  }

  /// The index after a tag, a comment or a CDATA section.
  private static func endOfMarkup(in xml: [UInt8], at start: Int) -> Int {
    if xml.has("<!", at: start) {
      let end = xml.has("<!--", at: start) ? "-->" : xml.has("<![", at: start) ? "]]>" : ">"
      return xml.index(of: end, from: start).map { $0 + end.utf8.count } ?? xml.count
    }
    var quote: UInt8?
    let end = xml.index(from: start) { byte in
      if byte == quote {
        quote = nil
      } else if quote == nil, byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
        quote = byte
      }
      return quote == nil && byte == UInt8(ascii: ">")
    }
    return min(end + 1, xml.count)
  }
}
