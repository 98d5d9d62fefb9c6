import Bytes
import CCmark

/// Puts HTML in the place of the marks in a parsed text.
struct MarkedTree {
  private typealias Node = OpaquePointer

  private let scope: String
  /// The `~~` that waits for its end, by the node that it is in.
  private var openTildes: [Node: Node] = [:]
  private var references: [Node: String] = [:]
  /// Out of the tree until something refers to them, by label.
  private var footnotes: [String: Node] = [:]
  private var unused: [Node] = []

  static func replace(_ marks: [MarkdownMark], in document: OpaquePointer, scope: String) {
    var tree = MarkedTree(scope: scope)
    // Each is used once, so that writing its address by hand cannot repeat it.
    var pending = Dictionary(
      uniqueKeysWithValues: marks.enumerated().map { (MarkdownMark.scheme + String($0), $1) })
    for node in CommonMark.nodes(of: [CMARK_NODE_LINK], in: document) {
      if let mark = pending.removeValue(forKey: CommonMark.url(of: node)) {
        tree.replace(node, with: mark)
      }
    }
    tree.addFootnotes(to: document)
    for node in tree.unused + tree.footnotes.values { cmark_node_free(node) }
  }

  private init(scope: String) {
    self.scope = scope
  }

  private mutating func replace(_ node: Node, with mark: MarkdownMark) {
    guard let parent = cmark_node_parent(node) else { return }
    let container = cmark_node_parent(parent)
    switch mark {
    case .formula(let source, let isDisplayed):
      let span = Self.element(
        CommonMark.formulaOpening + (isDisplayed ? " display\" tabindex=\"0\">" : "\">"), "</span>")
      cmark_node_append_child(span, CommonMark.text(source))
      cmark_node_insert_before(node, span)
    case .tildes(let canOpen, let canClose):
      if canClose, let opener = openTildes.removeValue(forKey: parent) {
        cmark_node_insert_before(opener, Self.element("<del>", ""))
        discard(opener)
        cmark_node_insert_before(node, Self.element("", "</del>"))
      } else {
        let text = CommonMark.text("~~")
        cmark_node_insert_before(node, text)
        if canOpen { openTildes[parent] = text }
      }
    case .footnoteReference(let label):
      guard let reference = Self.element("", "") else { return }
      cmark_node_insert_before(node, reference)
      references[reference] = label
    case .footnote(let label):
      guard let item = container, cmark_node_get_type(item) == CMARK_NODE_ITEM,
        let list = cmark_node_parent(item)
      else { break }
      cmark_node_unlink(item)
      if footnotes[label] == nil { footnotes[label] = item } else { unused.append(item) }
      if cmark_node_first_child(list) == nil { discard(list) }
    case .task(let isDone):
      let box = "<input type=\"checkbox\" disabled\(isDone ? " checked" : "")>"
      let label = Self.element("<label class=\"task\">" + box, "</label>")
      while let next = cmark_node_next(node), cmark_node_append_child(label, next) != 0 {}
      cmark_node_insert_before(node, label)
    case .cell(let opening, let closing):
      retag(parent, opening, closing)
    case .callout(let kind, let isOpen):
      guard let quotation = container, cmark_node_get_type(quotation) == CMARK_NODE_BLOCK_QUOTE
      else { break }
      let (box, title) = isOpen == nil ? ("div", "p") : ("details", "summary")
      retag(parent, "<\(title) class=\"callout-title\">", "</\(title)>")
      retag(
        quotation,
        "<\(box) class=\"callout\" data-callout=\"\(kind)\"\(isOpen == true ? " open" : "")>",
        "</\(box)>")
    }
    discard(node)
  }

  /// Lists the footnotes that the text refers to, in that order, and then those that they refer to.
  private mutating func addFootnotes(to document: Node) {
    guard !references.isEmpty else { return }
    let list = Self.element("<ol class=\"footnotes\">", "</ol>", type: CMARK_NODE_CUSTOM_BLOCK)
    var (numbers, searched): ([String: Int], ArraySlice<Node>) = ([:], [document])
    while let root = searched.popFirst() {
      for node in CommonMark.nodes(of: [CMARK_NODE_CUSTOM_INLINE], in: root) {
        guard let label = references[node] else { continue }
        let number = numbers[label] ?? numbers.count + 1
        let (note, place) = ("footnote-\(scope)\(number)", "footnote-\(scope)\(number)-from")
        var id = ""
        if let item = footnotes.removeValue(forKey: label) {
          (numbers[label], id) = (number, " id=\"\(place)\"")
          let back = Self.element(" <a href=\"#\(place)\" role=\"doc-backlink\">↩\u{FE0E}</a>", "")
          let last = cmark_node_last_child(item)
          let isParagraph = cmark_node_get_type(last) == CMARK_NODE_PARAGRAPH
          cmark_node_append_child(list, item)
          let entry = retag(item, "<li id=\"\(note)\">", "</li>")
          cmark_node_append_child(isParagraph ? last : entry, back)
          if let entry { searched.append(entry) }
        }
        cmark_node_set_on_enter(
          node, "<sup><a href=\"#\(note)\"\(id) role=\"doc-noteref\">\(number)</a></sup>")
      }
    }
    cmark_node_append_child(document, list)
  }

  /// Moves a block's content between other tags.
  @discardableResult
  private mutating func retag(_ block: Node, _ opening: String, _ closing: String) -> Node? {
    let element = Self.element(opening, closing, type: CMARK_NODE_CUSTOM_BLOCK)
    for child in CommonMark.children(of: block) { cmark_node_append_child(element, child) }
    cmark_node_insert_before(block, element)
    discard(block)
    return element
  }

  /// It is freed only at the end, so that no new node can take the address of one that is still listed.
  private mutating func discard(_ node: Node) {
    cmark_node_unlink(node)
    unused.append(node)
  }

  private static func element(
    _ opening: String, _ closing: String, type: cmark_node_type = CMARK_NODE_CUSTOM_INLINE
  ) -> Node? {
    let node = cmark_node_new(type)
    cmark_node_set_on_enter(node, opening)
    cmark_node_set_on_exit(node, closing)
    return node
  }
}
