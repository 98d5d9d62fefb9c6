import Bytes

/// Takes elements out of an XML document, and leaves every other byte as it is. A parser and a
/// writer would lose the prefixes and declarations that Word insists on.
package struct XMLCutter: Sendable {
  private let removed: Set<String>
  private let unwrapped: Set<String>

  /// - Parameters:
  ///   - removed: The local names of elements that go with their content.
  ///   - unwrapped: Those of elements whose content stays.
  package init(removing removed: Set<String>, unwrapping unwrapped: Set<String> = []) {
    self.removed = removed
    self.unwrapped = unwrapped
  }

  package func cut(_ xml: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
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
      guard removed.contains(name) || unwrapped.contains(name) else { continue }
      result.append(xml, copied..<start)
      copied = next
      if removed.contains(name) { depth = max(change, 0) }
    }
    if depth == 0 { result.append(xml, copied..<xml.count) }
    return result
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
