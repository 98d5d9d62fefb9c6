import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

extension RecordMaker {
  /// - Parameter inherited: What its folder, and the sections above it, say of who may see it.
  mutating func add(
    _ document: MarkdownDocument, inheriting inherited: Visibility, files: LinkedFiles
  ) {
    guard case .local(_, let roots) = rules.origin else { return }
    rules.file = document.path.description
    rules.origin = .local(folder: document.path.parent, roots: roots)
    let start = Node.Position(line: 1, column: 1)
    var members = document.bookFields(rules: rules, files: files)
    if !members.contains(where: { rules.field(of: $0.key) == .title && !$0.value.texts.isEmpty }) {
      members.removeAll { $0.key == "title" }
      members.append(
        Node.Member(key: "title", keyPosition: start, value: Node(document.impliedTitle)))
    }
    var outer = inherited
    outer.addMarks(inText: document.body, of: document.path, rules: rules)

    let count = records.count
    add(at: start, plan: plan(of: members), inheriting: outer) { members[$0].value }
    guard records.count > count else { return }
    // A file that is renamed says what it said before.
    records[count].sourceKeys.append(document.digest.hex)
    guard rules.options.publishesNotes else { return }
    var record = records[count]
    let text = Node(content: .text(document.notes(files: files)), position: start)
    do {
      _ = try setNotes(of: &record, to: text.cellText, from: text)
    } catch {
      warn(about: "notes", error)
    }
    records[count] = record
  }
}
