import Bytes
import Diagnostics
import Formats

extension EditableText {
  /// Replaces, appends or removes a key at the top of this YAML. Other lines, and all comments, stay.
  mutating func setYAMLKey(_ key: String, to value: Node?, file: String) throws(Diagnostic) {
    let root = try YAMLParser.parse(bytes, file: file)
    let (members, layout) = (root.members ?? [], YAMLLayout(bytes))
    let line = value.map { ["\(key.asYAML): \($0.asYAML)"] } ?? []
    var expected = members.map { [$0.key, $0.value.asYAML] }
    if let index = members.firstIndex(where: { $0.key == key }) {
      guard members[index].value.asYAML != value?.asYAML else { return }
      let start = layout.offset(of: members[index].keyPosition)
      let next = members.dropFirst(index + 1).first.map { layout.offset(of: $0.keyPosition) }
      var end = max(start, layout.endOfContent(before: max(start, next ?? bytes.count)))
      let lines = layout.comments(in: start..<end) + line
      if lines.isEmpty, bytes[end...].starts(with: lineEnd.utf8) { end += lineEnd.utf8.count }
      let separator = lineEnd + (indentation(before: start) ?? "")
      bytes.replaceSubrange(start..<end, with: lines.joined(separator: separator).utf8)
      expected.replaceSubrange(index...index, with: value.map { [[key, $0.asYAML]] } ?? [])
    } else if let value {
      if root.members?.isEmpty == true {
        let start = layout.offset(of: root.position)
        bytes.removeSubrange(start..<max(start, layout.endOfContent(before: bytes.count)))
      }
      insert(lines: line)
      expected.append([key, value.asYAML])
    }
    let result = try? YAMLParser.parse(bytes, file: file)
    guard result.map({ ($0.members ?? []).map { [$0.key, $0.value.asYAML] } }) == expected else {
      throw .error(
        "this file cannot be changed safely, because of how it is laid out",
        at: SourceLocation(file: file), remedy: "set \(key.quoted) by hand")
    }
  }
}
