import Bytes
import Formats

/// Reads the contents and the page list from EPUB 3's navigation document, or else from EPUB 2's NCX.
struct TableOfContents {
  private let tree: MarkupTree
  private let links: LinkResolver
  private var entries: [Publication.ContentsEntry] = []

  /// Empty if the book has neither. One that is damaged, or that leads to less than half as many
  /// chapters as another, is passed over.
  static func entries(of source: EPUBSource) -> [Publication.ContentsEntry] {
    let tables = tables(of: source, at: \.root)
    let reached = tables.map { Set($0.compactMap { $0.url?.prefix { $0 != "#" } }).count }
    return zip(tables, reached).first { $1 > 0 && 2 * $1 >= reached.max() ?? 0 }?.0 ?? []
  }

  /// The printed edition's page numbers, as titles.
  static func pages(of source: EPUBSource) -> [Publication.ContentsEntry] {
    tables(of: source, at: \.pageList).first { !$0.isEmpty } ?? []
  }

  private static func tables(of source: EPUBSource, at root: (Self) -> Int?)
    -> [[Publication.ContentsEntry]]
  {
    source.spine.contents.distinct { $0.lowercased() }.elements.prefix(4).map { entry in
      guard !source.isEncrypted(entry), let tree = try? source.tree(of: entry) else { return [] }
      var table = TableOfContents(tree: tree, links: LinkResolver(source: source, entry: entry))
      if let root = root(table) { table.addItems(in: root, depth: 1) }
      return table.entries
    }
  }

  private init(tree: MarkupTree, links: LinkResolver) {
    self.tree = tree
    self.links = links
  }

  private var root: Int? {
    let lists = tree.nodes.indices.filter { tree.name(of: $0) == "nav" }
    return lists.first { tree.semantics(of: $0).contains("toc") }
      ?? lists.first {
        Set(tree.semantics(of: $0)).isDisjoint(with: ["landmarks", "page-list", "pagelist"])
      }
      ?? tree.first("navmap")
  }

  private var pageList: Int? {
    tree.nodes.indices.first {
      tree.name(of: $0) == "nav" && tree.semantics(of: $0).contains("page-list")
    } ?? tree.first("pagelist")
  }

  private mutating func addItems(in parent: Int, depth: Int) {
    for node in tree.children(of: parent) where entries.count < ConversionLimits.contentsEntries {
      let isItem = ["li", "navpoint", "pagetarget"].contains(tree.name(of: node))
      // Some books have links and no list.
      if isItem || (depth == 1 && tree.name(of: node) == "a") { addItem(node, depth: depth) }
      addItems(in: node, depth: isItem ? depth + 1 : depth)
    }
  }

  private mutating func addItem(_ item: Int, depth: Int) {
    let own = (item..<tree.nodes[item].end).prefix {
      $0 == item || !["ol", "ul", "navpoint"].contains(tree.name(of: $0))
    }
    let link = own.first { ["a", "content"].contains(tree.name(of: $0)) }
    let label = own.first { ["a", "navlabel"].contains(tree.name(of: $0)) }
    let title = tree.title(from: label.map { $0..<tree.nodes[$0].end } ?? own)
    let reference = link.flatMap { tree.value("href", of: $0) ?? tree.value("src", of: $0) }
    guard !title.isEmpty else { return }
    entries.append(
      .init(title: title, url: reference.flatMap(links.location)?.url, depth: depth))
  }
}
