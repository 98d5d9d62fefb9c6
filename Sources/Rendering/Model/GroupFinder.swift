import Bytes
import Catalog
import Diagnostics
import Text
import Workspace

/// Finds the group that the owner means by a name or by its page's slug.
struct GroupFinder {
  private let groups: [Group]
  private let kind: GroupKind
  private let tagRules: TagRules
  private var bySlug: [String: Int] = [:]
  private var byWords: [String: [Int]] = [:]

  init(_ kind: GroupKind, in library: Library) {
    groups = library[kind].groups
    self.kind = kind
    tagRules = library.tagRules
    for (index, group) in groups.enumerated() {
      for slug in [group.slug] + group.otherSlugs { bySlug[slug] = index }
      let names =
        kind == .author
        ? [group.name, group.sortName, AuthorName.natural(group.name)] : [group.name]
      for words in Set(names.map(Slug.readable)) { byWords[words, default: []].append(index) }
    }
  }

  /// Punctuation counts only where it tells groups apart, so `fiction-fantasy` finds `Fiction/Fantasy`.
  func index(of text: String) -> Int? {
    let name = kind == .tag ? tagRules.resolved(text) : text
    if let index = bySlug[name.folded] ?? bySlug[Slug.unique(for: name)] { return index }
    return byWords[Slug.readable(name)].flatMap { $0.count == 1 ? $0.first : nil }
  }

  func suggestion(for text: String) -> String? {
    if let several = byWords[Slug.readable(text)] {
      return "use \(several.prefix(5).map { groups[$0].slug.quoted }.joined(separator: " or "))"
    }
    return Spelling.suggestion(for: text, among: groups.lazy.map(\.slug))
  }
}
