import Bytes

/// Shortens the built-in styles and scripts. It is safe only for those, which hold no string that
/// spans lines, so an owner's files are left as they are.
enum Minifier {
  /// Without comments, and the spaces and line ends after punctuation.
  static func styleSheet(_ bytes: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    for line in withoutComments(bytes).lines {
      if line.first == UInt8(ascii: "}"), result.last == UInt8(ascii: ";") { result.removeLast() }
      let hasString = line.contains { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "'") }
      for byte in line {
        if byte == 0x20, !hasString, ":,".utf8.contains(result.last ?? 0) { continue }
        result.append(byte)
      }
      if result.suffix(2).elementsEqual(" {".utf8) { result.remove(at: result.count - 2) }
      if !";,{}".utf8.contains(line.last ?? 0) { result.append(0x0A) }
    }
    return result
  }

  /// Without indentation, or comments that begin a line.
  private static func withoutComments(_ bytes: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var isInComment = false
    for line in bytes.lines {
      var text = line.drop(while: \.isASCIIWhitespace)
      if isInComment || bytes.has("/*", at: text.startIndex) {
        let end = text.indices.first { text[$0] == UInt8(ascii: "*") && bytes.has("*/", at: $0) }
        isInComment = end == nil
        text = text[(end.map { $0 + 2 } ?? text.endIndex)...]
      }
      if text.isEmpty || bytes.has("//", at: text.startIndex) { continue }
      result.append(bytes, text.indices)
      result.append(0x0A)
    }
    return result
  }

  /// Without comments, type casts, and the spaces and line ends around punctuation.
  static func script(_ bytes: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    let text = withoutComments(bytes)
    result.reserveCapacity(text.count)
    var start = 0
    while start < text.count {
      var end = start + 1
      switch Unicode.Scalar(text[start]) {
      case " ", "\n":
        // eslint holds every statement to its semicolon, so a line end means no more than a space.
        guard isJoining(result.last), end < text.count, isJoining(text[end]) else {
          start = end
          continue
        }
      case "}" where ";,".utf8.contains(result.last ?? 0):
        result.removeLast()
      case "/" where text[start...].starts(with: "/** @type".utf8):
        start = text.index(from: end) { $0 == UInt8(ascii: "/") } + 1
        continue
      case "/", "`", "'":
        // Only a parser could tell where a regular expression or a template ends.
        end = min(text.index(from: end) { $0 == 0x0A } + 1, text.count)
      case "\"":
        end = min(start + lengthOfString(beginning: text[start...]), text.count)
      default:
        end = text.index(from: end) { !$0.isInJavaScriptName }
      }
      result.append(text, start..<end)
      start = end
    }
    return result
  }

  /// Whether two such bytes would be read as one token.
  private static func isJoining(_ byte: UInt8?) -> Bool {
    guard let byte else { return false }
    return byte.isInJavaScriptName || byte == UInt8(ascii: "+") || byte == UInt8(ascii: "-")
  }

  private static func lengthOfString(beginning text: ArraySlice<UInt8>) -> Int {
    var end = text.startIndex + 1
    while end < text.endIndex, text[end] != UInt8(ascii: "\"") {
      end += text[end] == UInt8(ascii: "\\") ? 2 : 1
    }
    return end + 1 - text.startIndex
  }
}
