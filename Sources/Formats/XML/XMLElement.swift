import Bytes
import Text

/// An element of a small XML document, as a value that is easy to query. Names have no prefix.
package struct XMLElement: Sendable {
  package enum Child: Sendable {
    case element(XMLElement)
    case text(String)
  }

  package let name: String
  package let line: Int
  package let children: [Child]
  private let attributes: [(name: String, value: String)]

  package init(xml document: [UInt8]) throws(MarkupError) {
    try self.init(TextEncoding(ofDocument: document).decode(document), as: .xml)
  }

  /// Reads XML that was written by hand or as if it were HTML, as reading apps do.
  package init(flawedXML document: [UInt8]) throws(MarkupError) {
    let text = TextEncoding(ofDocument: document).decode(document)
    try self.init(MarkupTree.escapingText(in: text), as: .flawedXML)
  }

  /// Reads a document that is too large to be held whole, such as a spreadsheet. It calls `body`
  /// with each child of the elements that `parents` names, until that returns false. The parent
  /// comes with its attributes, but without children.
  package static func stream(
    _ document: [UInt8], childrenOf parents: Set<String>,
    _ body: (_ child: XMLElement, _ parent: XMLElement) -> Bool
  ) throws(MarkupError) {
    try withoutActuallyEscaping(body) { body throws(MarkupError) in
      let parser = MarkupParser(.xml, nodeLimit: XMLLimits.nodesAsElement)
      parser.stream = (
        parents, { body(XMLElement($0, $1), XMLElement($0, $2, hasChildren: false)) }
      )
      defer { parser.stream = nil }
      _ = try parser.tree(TextEncoding(ofDocument: document).decode(document))
    }
  }

  private init(_ text: [UInt8], as syntax: MarkupParser.Syntax) throws(MarkupError) {
    let tree = try MarkupParser(syntax, nodeLimit: XMLLimits.nodesAsElement).tree(text)
    guard tree.nodes.first?.name != nil else { throw MarkupError(problem: "holds no XML") }
    self.init(tree, 0)
  }

  private init(_ tree: MarkupTree, _ element: Int, hasChildren: Bool = true) {
    name = tree.nodes[element].name.map { tree.names[$0].written } ?? ""
    line = Int(tree.nodes[element].line)
    attributes = tree.attributes[tree.nodes[element].content].map {
      (tree.names[$0.name].written, String(utf8: tree.bytes, $0.value).streamSafe)
    }
    children = tree.children(of: element).prefix(hasChildren ? .max : 0).map { child in
      tree.nodes[child].name == nil
        ? .text(String(utf8: tree.bytes, tree.nodes[child].content).streamSafe)
        : .element(XMLElement(tree, child))
    }
  }

  package subscript(attribute: String) -> String? {
    attributes.first { $0.name == attribute }?.value
  }

  package var elements: [XMLElement] {
    children.compactMap { if case .element(let element) = $0 { element } else { nil } }
  }

  /// The first child of a name.
  package func first(_ name: String) -> XMLElement? {
    for case .element(let element) in children where element.name == name { return element }
    return nil
  }

  /// The outermost elements of a name, at any depth.
  package func all(_ name: String) -> [XMLElement] {
    elements.flatMap { $0.name == name ? [$0] : $0.all(name) }
  }

  /// All the text inside.
  package var text: String {
    children.reduce(into: "") { whole, child in
      switch child {
      case .element(let element): whole += element.text
      case .text(let text): whole += text
      }
    }
  }
}
