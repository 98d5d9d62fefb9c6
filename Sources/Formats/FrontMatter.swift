import Bytes
import Diagnostics

/// The fields at the top of a Markdown file.
package struct FrontMatter {
  /// Nil where the file has none.
  package let fields: Node?
  /// Where the rest of the file starts.
  package let end: Int

  /// Reads YAML between lines of `---`, or TOML between lines of `+++`.
  ///
  /// Broken front matter is an error and not text, because it may have been meant to hide the book.
  /// - Parameter bytes: UTF-8 with line feeds.
  package init(in bytes: [UInt8], file: String) throws(Diagnostic) {
    (fields, end) = try Self.parse(bytes, file: file)
  }

  private static func parse(_ bytes: [UInt8], file: String) throws(Diagnostic) -> (Node?, Int) {
    let text = bytes.drop(while: \.isASCIIWhitespace)
    guard let fence = ["---", "+++"].first(where: { text.starts(with: $0.utf8) }) else {
      return (nil, 0)
    }
    let isYAML = fence == "---"
    func isFence(_ line: ArraySlice<UInt8>) -> Bool {
      line.starts(with: fence.utf8) && line.dropFirst(3).allSatisfy(\.isASCIIWhitespace)
    }
    let lines = text.split(separator: 0x0A, omittingEmptySubsequences: false)
    // Without a key, a line of plus signs is only text.
    let hasKey = lines.dropFirst().prefix { !isFence($0) }.contains { $0.contains(0x3D) }
    guard isFence(lines[0]), isYAML || hasKey else { return (nil, 0) }
    guard lines.count > 2 || lines.count == 2 && !lines[1].allSatisfy(\.isASCIILetter) else {
      throw .error(
        "this file ends where its front matter has only begun",
        at: SourceLocation(file: file, line: 1),
        remedy: "restore the rest of it, or remove the line of \(fence)")
    }
    let firstLine = 1 + bytes[..<lines[1].startIndex].count { $0 == 0x0A }
    if let last = lines.dropFirst().first(where: isFence) {
      let inner = Array(bytes[lines[1].startIndex..<last.startIndex])
      let node =
        isYAML
        ? try yaml(in: inner, file: file, firstLine: firstLine)
        : try TOMLParser.parse(inner, file: file, firstLine: firstLine)
      let end = min(last.endIndex + 1, bytes.count)
      if case .object = node.content { return (node, end) }
      if case .null = node.content { return (nil, end) }
    }
    // Without a key after it, the first line is only a thematic break.
    let rest = lines[1].drop { $0.isASCIILetter || $0 == UInt8(ascii: "_") }
    guard rest.first == UInt8(ascii: ":") || !isYAML else { return (nil, 0) }
    throw .error(
      "this front matter cannot be read", at: SourceLocation(file: file, line: firstLine),
      remedy: isYAML
        ? "write \"key: value\" lines, with a space after each colon, and end them with a line of ---"
        : "end it with a line of +++")
  }
}
