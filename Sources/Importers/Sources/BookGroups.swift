import Bytes
import Catalog
import Formats

/// Takes the books out of the groups that a JSON or YAML catalog keeps them in. A group gives its
/// books its year, its name as a tag, and its other facts.
struct BookGroups {
  private let rules: CatalogRules
  private var mappings: [[String]: ColumnMapping] = [:]

  init(rules: CatalogRules) {
    self.rules = rules
  }

  /// What the key of a list says about the books in it, as in `2024:` or `fiction:`.
  static func facts(inKey key: String, isOneOfSeveral: Bool) -> [Node.Member] {
    let isYear = key.utf8.count == 4 && Int(key) != nil
    guard isYear || (isOneOfSeveral && !key.isWrapperName) else { return [] }
    return Node(fields: [isYear ? ("year", Node(key)) : ("tags", Node([key]))]).members ?? []
  }

  mutating func isGroup(_ node: Node) -> Bool { !contents(of: node).isEmpty }

  mutating func books(in nodes: [Node], inheriting facts: [Node.Member] = []) -> [Node] {
    nodes.flatMap { node -> [Node] in
      let contents = contents(of: node)
      guard let members = node.members, !contents.isEmpty else { return [adding(facts, to: node)] }
      let columns = mapping(of: members).all.filter { !contents.contains($0.index) }
      return contents.flatMap { index -> [Node] in
        let (key, content) = (members[index].key, members[index].value)
        let own =
          content.members == nil
          ? columns.flatMap { Self.facts(in: members[$0.index], as: $0) }
            + Self.facts(inKey: key, isOneOfSeveral: contents.count > 1 || members.count == 1)
          : columns.map { members[$0.index] }
        let whole = adding(facts, to: Node(content: .object(own), position: node.position))
        return books(
          in: content.items?.map(Self.titled) ?? [content], inheriting: whole.members ?? [])
      }
    }
  }

  /// The indices of the members that hold a group's books; none for a book.
  private mutating func contents(of node: Node) -> [Int] {
    guard let members = node.members, members.contains(where: { $0.value.text == nil }) else {
      return []
    }
    let mapping = mapping(of: members)
    let isTitled = mapping.column(for: .title).map { members[$0.index].value.text != nil } ?? false
    // An omnibus may list the books that it binds.
    if isTitled, mapping.hasPlainTitle,
      mapping.all.filter({ !$0.hidesBooks }).stateBookFacts
    {
      return []
    }
    return mapping.all.filter { column in
      let value = members[column.index].value
      if value.members != nil {
        return !isTitled && (members.count == 1 || column.role == .field(.title))
          && (rules.hasTitle(value.keys) || isGroup(value))
      }
      guard value.text == nil else { return false }
      if column.name.meansBooks { return true }
      guard let items = value.items else { return false }
      // What has a title and `items` is a shelf only if those are plainly books.
      let isShelf =
        !mapping.hasPlainTitle
        || (column.name.isWrapperName
          && rules.mapping(of: items.first?.keys ?? []).all.stateBookFacts)
      return (!isTitled || (isShelf && !mapping.all.stateBookFacts))
        && rules.wrapsBooks(column.name, first: items.first)
    }.map(\.index)
  }

  /// A group's description, links and files are its own, and reach its books only as `extra`.
  private static func facts(in member: Node.Member, as column: Column) -> [Node.Member] {
    guard case .field(let field) = column.role else { return [member] }
    switch field {
    case .title:
      return member.value.text.map { facts(inKey: $0, isOneOfSeveral: true) } ?? []
    case .authors, .tags, .year, .series, .status, .language, .publisher, .license, .favourite,
      .added, .audience, .hidden:
      return [member]
    default:
      var renamed = member
      renamed.key = "group_" + member.key
      return [renamed]
    }
  }

  /// Tags add up. For anything else, what the node itself says wins.
  private mutating func adding(_ facts: [Node.Member], to node: Node) -> Node {
    guard !facts.isEmpty, let members = node.members else { return node }
    let stated = mapping(of: members).all.filter {
      let value = members[$0.index].value
      return !(value.items ?? [value]).allSatisfy { $0.isBlank && $0.members == nil }
    }
    let inherited = mapping(of: facts).all.filter { fact in
      guard case .field(let field) = fact.role else {
        return !stated.contains { $0.name == fact.name }
      }
      return field == .tags || !stated.contains { $0.role == fact.role }
    }.map { facts[$0.index] }
    let kept = members.filter { member in
      !(member.value.isBlank && member.value.items == nil && member.value.members == nil
        && inherited.contains { $0.key == member.key })
    }
    return Node(content: .object(kept + inherited), position: node.position)
  }

  /// A group may list its books by title alone.
  private static func titled(_ item: Node) -> Node {
    guard item.text != nil else { return item }
    return Node(content: Node(fields: [("title", item)]).content, position: item.position)
  }

  private mutating func mapping(of members: [Node.Member]) -> ColumnMapping {
    let names = members.map(\.key)
    if let known = mappings[names] { return known }
    let mapping = rules.mapping(of: names)
    mappings[names] = mapping
    return mapping
  }
}
