import Bytes

/// The words in the HTML that libcmark or the sanitiser wrote. It runs for every book, where
/// libxml2 would cost too much: docs/contributing/architecture.md has the figures.
package enum PlainText {
  private static let entities: [(name: String, byte: UInt8)] = [
    ("&amp;", 0x26), ("&lt;", 0x3C), ("&gt;", 0x3E), ("&quot;", 0x22), ("&#39;", 0x27),
  ]

  /// One line, of about `limit` bytes at most, without what `details` elements keep closed.
  package static func of(html: [UInt8], limit: Int = .max) -> String {
    var text = [UInt8](repeating: 0, count: min(html.count, limit) + 4)
    var count = 0
    var index = 0
    var isAfterSpace = true
    // Past the limit, only the rest of a character is taken.
    while index < html.count,
      count < limit || (UTF8.isContinuation(html[index]) && count + 1 < text.count)
    {
      var (byte, length) = (html[index], 1)
      if byte == UInt8(ascii: "<") {
        var end = min(html.index(from: index) { $0 == UInt8(ascii: ">") } + 1, html.count)
        if end - index > 8, html[index...].starts(with: "<details".utf8) {
          end = endOfDetails(in: html, from: end)
        }
        guard separatesWords(html[index..<end]) else {
          index = end
          continue
        }
        (byte, length) = (0x20, end - index)
      } else if byte == UInt8(ascii: "&") {
        (byte, length) = entity(atStartOf: html[index...])
      }
      index += length
      // Spaces come too irregularly for a branch, so a surplus one is written and not counted.
      text[count] = max(byte, 0x20)
      count += (byte > 0x20 ? 1 : 0) | (isAfterSpace ? 0 : 1)
      isAfterSpace = byte <= 0x20
    }
    return String(utf8: text, 0..<(isAfterSpace ? max(0, count - 1) : count))
  }

  /// `text` cut at a word to at most `limit` bytes, with an ellipsis if anything was cut.
  package static func summary(of text: String, limit: Int) -> String {
    guard text.utf8.count > limit else { return text }
    let space = text.withBytes { $0[limit / 2...limit].lastIndex(of: 0x20) }
    return text.prefix(bytes: space ?? limit) + "…"
  }

  private static func endOfDetails(in html: [UInt8], from start: Int) -> Int {
    let closing = "</details>".utf8
    var depth = 1
    for index in start..<html.count where html[index] == UInt8(ascii: "<") {
      if html[index...].starts(with: "<details".utf8) { depth += 1 }
      if html[index...].starts(with: closing) { depth -= 1 }
      if depth == 0 { return index + closing.count }
    }
    return html.count
  }

  /// Of the tags that may stand inside a line, only `<br>`, `<p>`, `<li>` and their like do.
  private static func separatesWords(_ tag: ArraySlice<UInt8>) -> Bool {
    let name = tag.dropFirst(tag.dropFirst().first == UInt8(ascii: "/") ? 2 : 1)
    return name.starts(with: "br".utf8) || name.first.map("plhdt".utf8.contains) == true
  }

  private static func entity(atStartOf html: ArraySlice<UInt8>) -> (byte: UInt8, length: Int) {
    for (name, byte) in entities where html.starts(with: name.utf8) {
      return (byte, name.utf8.count)
    }
    return (UInt8(ascii: "&"), 1)
  }
}
