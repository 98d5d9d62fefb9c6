import Formats

/// An SVG file that a chapter loads. It can also be opened on its own, where no CSP protects it.
enum SVGImage {
  static func convert(_ entry: String, of source: EPUBSource) throws(DocumentError) -> [UInt8] {
    let tree = try source.tree(of: entry)
    let links = LinkResolver(source: source, entry: entry, isForResource: true)
    var styles = StyleSheetWriter(isForChapter: false)
    for node in tree.nodes.indices where tree.name(of: node) == "style" {
      try styles.write(tree.text(of: node), links: links)
    }
    var writer = MarkupWriter(tree, links: links)
    let image = writer.image(styles: styles.css)
    try source.count(written: image.count)
    return image
  }
}
