import Bytes
import Formats

/// Writes an SVG again with only its drawing: no comments, descriptions or editor's data.
struct SVG {
  private static let namespace = "http://www.w3.org/2000/svg"
  private static let linkNamespace = "http://www.w3.org/1999/xlink"
  /// With what a `foreignObject` may show.
  private static let drawnNamespaces = [
    "", namespace, "http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML",
  ]

  private let tree: MarkupTree
  private var result: [UInt8] = []
  private var hasLostAny = false

  static func withoutMetadata(_ bytes: [UInt8]) throws(ImageError) -> [UInt8] {
    guard let tree = try? MarkupTree(expandingEntitiesOf: bytes), tree.name(of: 0) == "svg" else {
      throw bytes.index(of: "<svg") == nil ? .unknownFormat : .damaged
    }
    var svg = SVG(tree: tree)
    svg.write(0, within: "")
    // The tree has no comments, DTD or instructions to lose. Wide characters would hide them.
    let mayHaveMore =
      bytes.index(of: "<!") != nil || bytes.index(of: "<?", from: 4) != nil || bytes.contains(0)
    return svg.hasLostAny || mayHaveMore ? svg.result + [0x0A] : bytes
  }

  private mutating func write(_ node: Int, within outer: String) {
    guard let name = tree.nodes[node].name.map({ tree.names[$0] }) else {
      return write(text: tree.nodes[node].content)
    }
    guard Self.drawnNamespaces.contains(name.namespace),
      name.prefix.isEmpty || !name.namespace.isEmpty,
      !["metadata", "title", "desc"].contains(name.local)
    else {
      hasLostAny = true
      return
    }
    let namespace = name.namespace.nonEmpty ?? Self.namespace
    result.append("<" + name.written)
    if namespace != outer { result.append(" xmlns=\"\(namespace)\"") }
    if node == 0 { result.append(" xmlns:xlink=\"\(Self.linkNamespace)\"") }
    for attribute in tree.attributes[tree.nodes[node].content] {
      guard let written = keptName(of: attribute, in: name.local) else {
        hasLostAny = true
        continue
      }
      result.append(" \(written)=\"")
      write(text: attribute.value)
      result.append("\"")
    }
    result.append(">")
    for child in tree.children(of: node) { write(child, within: namespace) }
    result.append("</\(name.written)>")
  }

  private func keptName(of attribute: MarkupTree.Attribute, in element: String) -> String? {
    let name = tree.names[attribute.name]
    if name.local == "href" {
      // A linked file is not shown in an image, and its path may name its owner.
      let url = String(utf8: tree.bytes, attribute.value).trimmed
      let isPath = !url.hasPrefix("#") && !url.hasPrefix("data:") && WebAddress.link(url) == nil
      if isPath, element != "use" || WebAddress.scheme(of: url) != nil { return nil }
      if name.namespace == Self.linkNamespace || name.prefix == "xlink" { return "xlink:href" }
    }
    if name.prefix == "xml", ["space", "lang"].contains(name.local) { return "xml:" + name.local }
    // draw.io keeps the whole diagram, hidden layers too, in `content`.
    let isEditors = !name.prefix.isEmpty || name.local.hasPrefix("data-") || name.local == "content"
    return isEditors ? nil : name.written
  }

  private mutating func write(text range: Range<Int>) {
    let text = Array(tree.bytes[range])
    let clean = ImageMetadata.removed(fromDataURLsIn: text)
    if clean != text { hasLostAny = true }
    result.append(escapingMarkup: String(utf8: clean))
  }
}
