import Bytes
import Diagnostics

extension FrontMatter {
  /// Reads YAML as people and their plugins write it, with no quotes around `Salt: A World History`.
  static func yaml(in bytes: [UInt8], file: String, firstLine: Int) throws(Diagnostic) -> Node {
    do {
      return try YAMLParser.parse(bytes, file: file, firstLine: firstLine)
    } catch {
      guard
        let node = try? YAMLParser.parse(quotingValues(in: bytes), file: file, firstLine: firstLine)
      else { throw error }
      return node
    }
  }

  /// Quotes each value that fills one line and is not YAML by itself.
  private static func quotingValues(in bytes: [UInt8]) -> [UInt8] {
    let lines = bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
    let indents = lines.map { $0.prefix { $0 == 0x20 }.count }
    var result: [UInt8] = []
    var blockIndent: Int?
    for (index, line) in lines.enumerated() {
      defer { result.append(0x0A) }
      if let outer = blockIndent, indents[index] <= outer, indents[index] < line.count {
        blockIndent = nil
      }
      guard blockIndent == nil, let colon = line.firstRange(of: ": ".utf8) else {
        result += line
        continue
      }
      let value = String(utf8: line[colon.upperBound...]).trimmed
      let goesOn = index + 1 < lines.count && indents[index + 1] > indents[index]
      if goesOn, value.hasPrefix("|") || value.hasPrefix(">") { blockIndent = indents[index] }
      let isYAML = (try? YAMLParser.parse(Array("a: \(value)".utf8), file: "")) != nil
      guard !goesOn, !isYAML, isText(value) else {
        result += line
        continue
      }
      result += line[..<colon.upperBound] + "'\(value.replacing("'", with: "''"))'".utf8
    }
    return result
  }

  /// Not a list that is left open, nor two lines run together, as in `title: Emma draft: true`.
  private static func isText(_ value: String) -> Bool {
    let last = value.split(separator: ": ").dropFirst().last.map(String.init) ?? ""
    let isOpen =
      (value.hasPrefix("[") && !value.contains("]"))
      || (value.hasPrefix("{") && !value.contains("}"))
    return !isOpen && !["true", "false", "yes", "no"].contains(last)
      && !value.contains(" audience: ")
  }
}
