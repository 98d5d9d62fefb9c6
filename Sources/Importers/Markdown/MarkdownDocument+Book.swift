import Bytes
import Catalog
import Formats
import Platform
import Text

extension MarkdownDocument {
  /// The front matter as a plain catalog would write it. A review is private writing, as the body is.
  func bookFields(rules: CatalogRules, files: LinkedFiles) -> [Node.Member] {
    let keys = Set(fields.map(\.key.squeezed))
    return fields.compactMap { field in
      var field = field
      let key = field.key.squeezed
      if rules.choice(for: field.key) == nil {
        if rules.field(of: field.key) == .notes, !rules.options.publishesNotes, !isMarkedPublic {
          return nil
        }
        switch key {
        // Beside these, the plain names are a review's.
        case "title" where keys.contains("booktitle"), "author" where keys.contains("bookauthor"),
          "publishdate" where !keys.isDisjoint(with: ["date", "draft"]),
          // Hugo's `url` and `aliases` are paths on another site, and Obsidian's are other titles.
          "url" where field.value.cellText.hasPrefix("/"), "aliases":
          field.key = "the page's \(field.key)"
        // As the Book Search plugin for Obsidian writes them.
        case "publish"
        where field.value.flag == nil && field.value.cellText.first?.isNumber == true:
          field.key = "publish date"
        case "totalpage": field.key = "total pages"
        default: break
        }
      }
      // Jekyll, whose pages have a layout, parts the tags in one text with spaces.
      if ["tags", "categories"].contains(key), keys.contains("layout"), let text = field.value.text,
        !text.contains(",")
      {
        field.value.content = .text(text.replacing(" ", with: ","))
      }
      field.value = plain(field.value, for: rules.field(of: field.key), files: files)
      return field
    }
  }

  /// For a file that states no title.
  var impliedTitle: String { (path.stem == "index" ? path.parent.name : path.stem).composed }

  private func plain(_ written: Node, for field: BookField?, files: LinkedFiles) -> Node {
    var node = field == .imageURL ? written["image"] ?? written["src"] ?? written : written
    // YAML takes a link without quotes for a list in a list.
    if let inner = node.items?.first?.items, node.items?.count == 1,
      inner.allSatisfy({ $0.text != nil })
    {
      node.content = .text("[[\(inner.compactMap(\.text).joined(separator: ", "))]]")
    }
    if let items = node.items {
      node.content = .list(items.map { plain($0, for: field, files: files) })
    }
    guard case .text(let commented) = node.content else { return node }
    let text = Uncommented(commented, isForeign: true).text
    switch field {
    case .imageURL, .pdfURL, .files:
      node.content = .text(files.reference(for: text, from: path))
    case .tags:
      let tags = WikiLink.replacing(in: text, with: \.label)
      node.content = .text(
        tags.hasPrefix("#") ? String(tags.dropFirst()).replacing(" #", with: ",") : tags)
    default:
      node.content = .text(WikiLink.replacing(in: text, with: \.label))
    }
    return node
  }

}
