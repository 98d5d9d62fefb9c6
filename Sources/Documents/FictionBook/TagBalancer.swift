import Bytes

/// Makes the tags of an FB2 that was edited by hand pair up. After one that does not, libxml2's
/// recovery closes the wrong elements, and may lose the rest of the book.
struct TagBalancer {
  private struct Tag {
    let name: String
    let range: Range<Int>
    let isEnd: Bool
    let isEmpty: Bool
  }

  /// As deep as the parser goes.
  private static let depthLimit = 1_000
  /// None of these can lie within a line.
  private static let blocks = Set("p v section subtitle title body binary".words)

  private var result: [UInt8] = []
  private var open: [String] = []

  /// - Parameter xml: UTF-8.
  static func balanced(_ xml: [UInt8]) -> [UInt8] {
    var balancer = TagBalancer()
    let tags = tags(in: xml)
    let closed = Set(tags.lazy.filter(\.isEnd).map(\.name))
    var copied = 0
    for tag in tags {
      balancer.result.append(xml, copied..<tag.range.lowerBound)
      copied = tag.range.upperBound
      if tag.isEnd {
        balancer.close(tag.name)
      } else if tag.isEmpty || closed.contains(tag.name) {
        balancer.begin(tag, in: xml)
      } else if ["br", "empty-line", "image"].contains(tag.name) {
        balancer.result.append(xml, tag.range.dropLast())
        balancer.result.append("/>")
      } else {
        // What is never closed is text, such as an address in angle brackets.
        balancer.result.append("&lt;")
        copied = tag.range.lowerBound + 1
      }
    }
    return balancer.result + xml[copied...]
  }

  private mutating func begin(_ tag: Tag, in xml: [UInt8]) {
    for line in ["p", "v"] where Self.blocks.contains(tag.name) { close(line) }
    guard open.count < Self.depthLimit else { return }
    result.append(xml, tag.range)
    if !tag.isEmpty { open.append(tag.name) }
  }

  /// Along with all that is open inside it. One that is not open is passed over.
  private mutating func close(_ name: String) {
    guard let depth = open.lastIndex(of: name) else { return }
    for name in open[depth...].reversed() { result.append("</\(name)>") }
    open.removeSubrange(depth...)
  }

  private static func tags(in xml: [UInt8]) -> [Tag] {
    var tags: [Tag] = []
    var next = 0
    while let start = xml.firstIndex(ofByte: UInt8(ascii: "<"), in: next..<xml.count) {
      if xml.has("<!--", at: start) || xml.has("<![CDATA[", at: start) {
        let end = xml.has("<!--", at: start) ? "-->" : "]]>"
        next = xml.index(of: end, from: start) ?? xml.count
        continue
      }
      if xml.has("<?", at: start) || xml.has("<!", at: start) {
        next = start + 1
        continue
      }
      let stop = xml.index(from: start + 1) { "<>".utf8.contains($0) }
      let isWhole = xml.has(">", at: stop)
      let isEnd = isWhole && xml.has("</", at: start)
      let name = xml[(start + (isEnd ? 2 : 1))..<stop].prefix {
        !$0.isASCIIWhitespace && $0 != UInt8(ascii: "/")
      }
      let isNamed = isWhole && name.first?.isASCIILetter == true
      next = isNamed ? stop + 1 : start + 1
      tags.append(
        Tag(
          name: isNamed ? String(utf8: name) : "", range: start..<next, isEnd: isNamed && isEnd,
          isEmpty: isNamed && xml.has("/", at: stop - 1)))
    }
    return tags
  }
}
