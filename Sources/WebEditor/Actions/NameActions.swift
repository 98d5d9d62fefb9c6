import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Importers
import Text
import Workspace

/// Tags, authors and series: completing them, and renaming or merging them in every book.
enum NameActions {
  static let all = [Action(reading: "names", run: names), Action("names/rename", run: rename)]

  private static let fields: [GroupKind: BookField] = [
    .tag: .tags, .author: .authors, .series: .series, .status: .status,
  ]

  /// Those that hold `text`. With `ranked`, those that begin with it and the commonest come first.
  private static func names(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let text = call.text("text").trimmed.folded
    var groups = try library.snapshot.library[try kind(call).kind].groups.filter {
      text.isEmpty || $0.name.folded.contains(text)
    }
    if call.flag("ranked") {
      groups = groups.map {
        (rank: ($0.name.folded.hasPrefix(text) ? 0 : 1, -$0.books.count), group: $0)
      }
      .sorted { $0.rank < $1.rank }.map(\.group)
    }
    let shown = groups.prefix(max(0, call.number("limit") ?? 200)).map { group -> JSONObject in
      ["name": group.name, "count": group.books.count]
    }
    return ["total": groups.count, "names": shown]
  }

  /// To merge is to rename to a name that is there already. An empty one takes the old one away.
  private static func rename(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let (kind, field) = try kind(call)
    let (old, new) = (call.text("from"), call.text("to").singleLine)
    let grouping = snapshot.library[kind]
    guard let group = grouping.groups.firstIndex(where: { $0.name == old }) else {
      throw Diagnostic.error(
        "no book has \(old.quoted) any more", at: nil, remedy: "reload the page")
    }
    let depth = snapshot.settings.tagRules.levels(of: old).count
    func renamed(_ member: Int) -> String? {
      let name = grouping.groups[member].name
      if member == group { return new.nonEmpty }
      guard grouping.ancestors(of: member).contains(group) else { return name }
      let rules = snapshot.settings.tagRules
      return ([new].compactMap(\.nonEmpty) + rules.levels(of: name).dropFirst(depth))
        .joined(separator: rules.separator ?? "")
    }
    let corrections = grouping.groups[group].books.map { index in
      let (book, members) = (snapshot.books[index], grouping.groups(ofBook: index))
      let names = members.compactMap(renamed).distinct(by: \.self).elements
      var assignments = Assignments()
      if kind == .tag {
        assignments.change(field, from: grouping.names(ofBook: index), to: names, in: book)
      } else {
        assignments.append(
          EditKey(.field(field), .set), field.isList ? .list(names) : .text(names.first ?? ""))
      }
      return assignments.correction(of: [book])
    }
    let isMerge = grouping.groups.contains { $0.name == new }
    let key = new.isEmpty ? "step_removed_name" : isMerge ? "step_merged_name" : "step_renamed"
    return try library.change([key, old, "", new]) { transaction in
      try transaction.correct(corrections)
      try transaction.apply(
        .configure(settings(naming: grouping.groups[group], kind, as: new, in: snapshot)))
    }
  }

  /// The front page and the menu, where they name a group that is being renamed.
  private static func settings(
    naming group: Group, _ kind: GroupKind, as new: String, in snapshot: LibrarySnapshot
  ) -> [(key: String, value: Node?)] {
    [("front_page", snapshot.settings.frontPage), ("menu", snapshot.settings.menu)]
      .compactMap { key, choices in
        let old = (choices ?? []).map(\.part)
        let parts = old.compactMap { part -> SitePart? in
          guard case .named(let own, let name) = part, own == kind.partKind,
            [name, Slug.unique(for: name)].contains(group.slug) || name == group.name
          else { return part }
          return new.nonEmpty.map { .named(own, $0) }
        }
        return parts == old ? nil : (key, Node(parts.distinct(by: \.self).elements.map(\.text)))
      }
  }

  private static func kind(_ call: Call) throws(Diagnostic) -> (kind: GroupKind, field: BookField) {
    guard let (kind, field) = fields.first(where: { $0.value.name == call.text("field") }) else {
      throw .error("this field has no list of names", at: nil, remedy: "reload the page")
    }
    return (kind, field)
  }
}
