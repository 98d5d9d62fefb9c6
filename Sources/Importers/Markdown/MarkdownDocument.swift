import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// One file of a Markdown folder, and what its front matter says of who may see it.
struct MarkdownDocument: Sendable {
  let path: Path
  /// With those that Hugo, Zola and Obsidian's Kindle plugin keep under a key of their own.
  private(set) var fields: [Node.Member] = []
  let body: String
  let digest: Digest

  /// - Parameter bytes: UTF-8 with line feeds.
  init(_ bytes: [UInt8], at path: Path) throws(Diagnostic) {
    self.path = path
    digest = Digest(of: bytes)
    let matter = try FrontMatter(in: bytes, file: path.description)
    fields = Self.flattened(matter.fields)
    body = String(utf8: bytes[matter.end...]).withoutControlCharacters
  }

  /// By its squeezed name.
  subscript(key: String) -> Node? { fields.first { $0.key.squeezed == key }?.value }

  /// Whether this describes a Hugo or Zola section, and is not one of its pages.
  var isSection: Bool { path.stem == "_index" || path.stem.hasPrefix("_index.") }

  /// What a section gives to the pages below it. Whom a `cascade` is aimed at is not considered.
  var cascadedFields: [Node.Member] {
    let cascade = self["cascade"].map { $0.items ?? [$0] } ?? []
    return fields + cascade.flatMap(Self.flattened)
  }

  /// Whether it opts in, as Obsidian Publish and its like ask.
  var isMarkedPublic: Bool {
    ["publish", "dgpublish"].contains { self[$0]?.flag == true }
  }

  /// Whether it calls itself a book, by a type or a tag.
  var isMarkedAsBook: Bool {
    ["type", "layout", "tag", "tags", "category", "categories", "fileclass"].contains { key in
      self[key]?.labels.contains(where: Self.wordsForBook.contains) == true
    } || body.inlineTags(sparingCode: true).contains { Self.wordsForBook.contains($0.squeezed) }
  }

  private static func flattened(_ node: Node?) -> [Node.Member] {
    (node?.members ?? []).flatMap { member in
      ["params", "extra", "taxonomies", "kindle-sync"].contains(member.key.lowercased())
        ? member.value.members ?? [member] : [member]
    }
  }

  private static let wordsForBook = Set(
    spaced: "book books libro libros livre livres buch bucher libri livro livros boek boeken")
}

extension Node {
  /// Each tag or link in a value, and each level of a nested one, squeezed.
  fileprivate var labels: [String] {
    if let items { return items.flatMap(\.labels) }
    return NameList.split(text ?? "", at: ",/|#").map(\.squeezed)
  }
}
