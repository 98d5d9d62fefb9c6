import Bytes

/// Obsidian's `[[target|label]]`, or with a `!` before it, an embedded file.
struct WikiLink {
  /// Without the heading or block that it points to.
  let target: String
  let label: String
  let isEmbed: Bool
  /// All that is between the brackets.
  let inner: String

  static func replacing(in text: String, with replacement: (WikiLink) -> String) -> String {
    guard text.contains(byte: UInt8(ascii: "[")) else { return text }
    let bytes = Array(text.utf8)
    var (result, offset, isCode) = ([UInt8](), 0, false)
    while offset < bytes.count {
      if !isCode, bytes[offset...].starts(with: "[[".utf8),
        case let end = bytes.index(from: offset + 2, until: "[]\n".utf8.contains),
        bytes[end...].starts(with: "]]".utf8)
      {
        let isEmbed = offset > 0 && bytes[offset - 1] == UInt8(ascii: "!")
        if isEmbed { result.removeLast() }
        result +=
          replacement(WikiLink(String(utf8: bytes, offset + 2..<end), isEmbed: isEmbed)).utf8
        offset = end + 2
      } else {
        if bytes[offset] == UInt8(ascii: "`") { isCode.toggle() }
        result.append(bytes[offset])
        offset += 1
      }
    }
    return String(utf8: result)
  }

  private init(_ inner: String, isEmbed: Bool) {
    let parts = inner.split(separator: "|", maxSplits: 1, omittingEmptySubsequences: false)
    let target = parts[0].prefix { $0 != "#" }.trimmed
    self.inner = inner
    self.target = target
    self.isEmbed = isEmbed
    let name = target.split(separator: "/").last ?? parts[0].dropFirst()
    label = parts.count > 1 ? parts[1].trimmed : String(name)
  }
}
