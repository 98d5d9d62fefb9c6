import Bytes
import Formats
import Platform
import Synchronization

/// Converts each of a book's style sheets once, however many chapters use it.
final class StyleSheetCache: Sendable {
  struct Sheet: Sendable {
    /// Nil if nothing is left of it.
    let url: String?
    let writingModes: [WritingModeRule]
  }

  private let sheets = Mutex<[[String]: Sheet]>([:])

  /// A chapter's `link` and `style` elements, in order. Alternative style sheets are left out.
  func sheets(of tree: MarkupTree, links: LinkResolver) throws(DocumentError) -> [Sheet] {
    let isWanted = tree.names.map { $0.local == "link" || $0.local == "style" }
    var found: [Sheet] = []
    for node in tree.nodes.indices where tree.nodes[node].name.map({ isWanted[$0] }) == true {
      let media = tree.value("media", of: node) ?? ""
      let queries = CSSTokenizer.values(in: Array(media.utf8)).trimmed
      if tree.name(of: node) == "style" {
        let text = tree.text(of: node)
        let key = [Digest(of: text).hex, Path("/" + links.entry).parent.string, media]
        let forSheet = LinkResolver(source: links.source, entry: links.entry, isForResource: true)
        found.append(
          try sheet(key, of: links.source) { writer throws(DocumentError) in
            try writer.write(text, links: forSheet, media: queries)
          })
      } else if tree.value("rel", of: node)?.lowercased().words == ["stylesheet"],
        let entry = tree.value("href", of: node).flatMap(links.target),
        entry.lowercasedExtension != "xpgt"
      {
        found.append(
          try sheet([entry, media], of: links.source) { writer throws(DocumentError) in
            try writer.write(entry: entry, of: links.source, media: queries)
          })
      }
    }
    return found
  }

  private func sheet(
    _ key: [String], of source: EPUBSource,
    write: (inout StyleSheetWriter) throws(DocumentError) -> Void
  ) throws(DocumentError) -> Sheet {
    try sheets.withLock { sheets throws(DocumentError) in
      if let known = sheets[key] { return known }
      var writer = StyleSheetWriter(isForChapter: true)
      try write(&writer)
      try source.count(written: writer.css.count)
      let name = writer.css.isEmpty ? nil : source.resources.add(styleSheet: writer.css)
      let sheet = Sheet(
        url: name.map { ResourceList.folder + $0 }, writingModes: writer.writingModes)
      sheets[key] = sheet
      return sheet
    }
  }
}
