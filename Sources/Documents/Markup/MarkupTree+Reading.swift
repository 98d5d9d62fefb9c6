import Bytes
import Formats

extension MarkupTree {
  /// What an element is to the book, by its `epub:type` or its ARIA role: `toc`, `noteref`.
  func semantics(of element: Int) -> [String] {
    (value("type", prefix: "epub", of: element)?.words ?? [])
      + (value("role", of: element)?.words ?? []).map { String($0.trimmingPrefix("doc-")) }
  }

  /// The text of some nodes as one short line, without the readings of ruby.
  func title(from range: Range<Int>) -> String {
    var text: [UInt8] = []
    var node = range.lowerBound
    while node < range.upperBound, text.count < 1 << 14 {
      let name = name(of: node)
      if name == nil { text.append(bytes, nodes[node].content) }
      if name == "br" { text.append(0x20) }
      if name == "img" { text.append(value("alt", of: node) ?? "") }
      node = name == "rt" || name == "rp" ? nodes[node].end : node + 1
    }
    return String(utf8: text).singleLine.prefix(bytes: 400)
  }

  /// The first heading, or else the document's `title`.
  var heading: String {
    let headings =
      ["h1", "h2", "h3"].compactMap(first).sorted() + [first("title")].compactMap(\.self)
    return headings.lazy.map { title(from: $0..<nodes[$0].end) }.first { !$0.isEmpty } ?? ""
  }
}
