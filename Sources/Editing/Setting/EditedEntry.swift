import Catalog
import Formats
import Importers

/// One book's lines in `edits.yaml`, as assignments leave them.
struct EditedEntry {
  struct Line {
    let name: String
    let key: EditKey?
    /// Nil for a line that goes.
    var value: Node?
    var isChanged = false
  }

  /// Those that the file has, in their order, and then the new ones.
  private(set) var lines: [Line]

  init(_ members: [Node.Member], key: (String) -> EditKey?) {
    lines = members.map { Line(name: $0.key, key: key($0.key), value: $0.value) }
  }

  var fields: [(name: String, value: Node)] {
    lines.compactMap { line in line.value.map { (line.name, $0) } }
  }

  mutating func apply(_ assignment: Assignment) {
    let (target, operation) = (assignment.key.target, assignment.key.operation)
    guard operation != .set else {
      set(assignment.key, to: assignment.value)
      set(EditKey(target, .add), to: nil)
      return set(EditKey(target, .remove), to: nil)
    }
    let named = (assignment.value.items ?? []).compactMap(\.text)
    let slugs = Set(named.map(Slug.unique))
    let opposite = EditKey(target, operation == .add ? .remove : .add)
    let opposed = names(under: opposite)
    let left = opposed.filter { !slugs.contains(Slug.unique(for: $0)) }
    if left != opposed { set(opposite, to: left.isEmpty ? nil : Node(left)) }
    let others = names(under: assignment.key).filter { !slugs.contains(Slug.unique(for: $0)) }
    set(assignment.key, to: Node(others + named))
  }

  private func names(under key: EditKey) -> [String] {
    guard let line = lines.first(where: { $0.key == key }), let value = line.value else {
      return []
    }
    return (line.key ?? key).names(in: value)
  }

  private mutating func set(_ key: EditKey, to value: Node?) {
    if let index = lines.firstIndex(where: { $0.key == key }) {
      guard lines[index].value?.asYAML != value?.asYAML else { return }
      (lines[index].value, lines[index].isChanged) = (value, true)
    } else if value != nil {
      lines.append(Line(name: key.text, key: key, value: value, isChanged: true))
    }
  }
}
