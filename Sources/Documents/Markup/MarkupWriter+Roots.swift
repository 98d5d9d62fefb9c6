import Bytes
import Formats

extension MarkupWriter {
  /// The elements that stand for a chapter's `html` and `body`. They are not `div`s, which the
  /// book's own rules would match.
  static let (htmlTag, bodyTag) = ("hb-html", "hb-body")

  /// - Parameter name: Among the resources; nil for an image that was left out.
  static func page(showingImage name: String?) -> [UInt8] {
    var html: [UInt8] = []
    for tag in [htmlTag, bodyTag] { html.append("<\(tag) class=\"\(tag)\">") }
    if let name {
      html.append("<img class=\"hb-page\" src=\"\(ResourceList.folder + name)\" alt=\"\">")
    }
    html.append("</\(bodyTag)></\(htmlTag)>")
    return html
  }

  /// - Parameter svg: The root of a chapter that is an SVG document.
  mutating func chapter(svg: Int?) -> WrittenMarkup {
    let root = svg == nil ? tree.first("html") : nil
    let body = svg == nil ? tree.first("body") : nil
    beginWrapper(Self.htmlTag, for: root)
    let language = root.flatMap {
      tree.value("lang", of: $0) ?? tree.value("lang", prefix: "xml", of: $0)
    }
    if language == nil, let language = links?.source.spine.language {
      writeAttribute("lang", language)
    }
    output.html.append(">")
    beginWrapper(Self.bodyTag, for: body, class: svg == nil ? nil : "hb-svg")
    output.passages.beginBlock(at: output.html.count)
    output.html.append(">")
    // From the root, because a flawed chapter has text outside its body.
    var node = svg ?? 0
    while node < (svg.map { $0 + 1 } ?? tree.nodes.count) {
      write(node, in: Nesting())
      node = tree.nodes[node].end
    }
    output.html.append("</\(Self.bodyTag)></\(Self.htmlTag)>")
    output.passages.finish()
    return output
  }

  /// An SVG document of its own, which is empty if the tree holds none.
  mutating func image(styles: [UInt8]) -> [UInt8] {
    let root = tree.first("svg")
    output.html.append("<svg xmlns=\"http://www.w3.org/2000/svg\"")
    if let root { writeAttributes(of: root, rule: .span, in: .svg) }
    output.html.append("><style>")
    output.html.append(escaping: styles, styles.indices)
    output.html.append("</style>")
    if let root { writeChildren(of: root, in: Nesting(vocabulary: .svg)) }
    output.html.append("</svg>\n")
    return output.html
  }

  private mutating func beginWrapper(_ tag: String, for element: Int?, class own: String? = nil) {
    output.html.append("<" + tag)
    let classes = element.flatMap { tree.value("class", of: $0) }?.words.map(\.outsideReadersNames)
    writeAttribute(
      "class", ([tag, own].compactMap(\.self) + (classes ?? [])).joined(separator: " "))
    if let element { writeAttributes(of: element, rule: .span, in: .html, but: "class") }
  }
}
