import Bytes
import CCmark
import Platform

/// A memory-safe wrapper of libcmark.
package enum CommonMark {
  /// A link or an image in a document.
  package struct Reference {
    package let destination: String
    package let isImage: Bool
    package let line: Int
  }

  package enum Resolution {
    case keep
    case redirect(to: String)
    /// The same, and a link with no text but its address gets this one.
    case redirectAndLabel(to: String, label: String)
    /// Leaves nothing, not even the text.
    case omit
    /// Leaves the text, without the link or image.
    case drop
    /// Turns an image into a link to it.
    case link
  }

  /// Converts the owner's template, in which HTML is always allowed.
  package static func html(_ markdown: ArraySlice<UInt8>) throws(NestingError) -> [UInt8] {
    try checkNesting(of: Array(markdown))
    guard let document = parse(markdown) else { return [] }
    defer { cmark_node_free(document) }
    return render(document, options: CMARK_OPT_UNSAFE)
  }

  /// Converts a note that has passed `checkNesting`.
  ///
  /// - Parameter allowsRawHTML: If false, HTML shows as the text that it is, and comments vanish.
  package static func html(
    _ markdown: String, allowsRawHTML: Bool, extensions: Extensions? = nil,
    resolve: (Reference) -> Resolution
  ) -> [UInt8] {
    guard let (document, lines) = parse(markdown, extensions: extensions) else { return [] }
    defer { cmark_node_free(document) }
    if mayHoldReferences(markdown) {
      let types = referenceTypes + [CMARK_NODE_HTML_BLOCK, CMARK_NODE_HTML_INLINE]
      var freed: Set<OpaquePointer> = []
      for node in nodes(of: types, in: document) where !freed.contains(node) {
        if referenceTypes.contains(cmark_node_get_type(node)) {
          let resolution = resolve(reference(node, lines: lines))
          if case .omit = resolution { freed.formUnion(nodes(of: types, in: node)) }
          apply(resolution, to: node)
        } else if !allowsRawHTML {
          showAsText(node)
        }
      }
    }
    return render(document, options: allowsRawHTML ? CMARK_OPT_UNSAFE : CMARK_OPT_DEFAULT)
  }

  /// The links and images in a note, but for its wiki links.
  package static func references(in markdown: String) -> [Reference] {
    guard mayHoldReferences(markdown),
      let (document, lines) = parse(markdown, extensions: Extensions())
    else { return [] }
    defer { cmark_node_free(document) }
    return nodes(of: referenceTypes, in: document).map { reference($0, lines: lines) }
  }

  /// False if the text can hold no link, image or HTML, and so depends on nothing else.
  package static func mayHoldReferences(_ markdown: String) -> Bool {
    markdown.contains(byte: UInt8(ascii: "[")) || markdown.contains(byte: UInt8(ascii: "<"))
  }

  private static let referenceTypes = [CMARK_NODE_LINK, CMARK_NODE_IMAGE]

  /// - Returns: With it, the number that each of its lines had, if the text was rewritten.
  private static func parse(_ markdown: String, extensions: Extensions?) -> (
    document: OpaquePointer, lines: [Int]
  )? {
    guard let extensions, mayHoldExtensions(markdown) else {
      return markdown.withBytes { parse(view: $0) }.map { ($0, []) }
    }
    let rewriter = MarkdownRewriter(markdown, extensions: extensions)
    guard let document = parse(rewriter.text[...]) else { return nil }
    MarkedTree.replace(rewriter.inline.marks, in: document, scope: extensions.scope)
    return (document, rewriter.lines.map(\.number))
  }

  static func parse(_ bytes: ArraySlice<UInt8>) -> OpaquePointer? {
    bytes.withUnsafeBufferPointer { parse(view: $0) }
  }

  private static func parse(view bytes: ByteView) -> OpaquePointer? {
    bytes.withMemoryRebound(to: CChar.self) {
      cmark_parse_document($0.baseAddress, $0.count, CMARK_OPT_DEFAULT)
    }
  }

  private static func render(_ document: OpaquePointer, options: Int32) -> [UInt8] {
    guard let html = cmark_render_html(document, options) else { return [] }
    defer { free(html) }
    return UnsafeBufferPointer(start: html, count: strlen(html)).withMemoryRebound(
      to: UInt8.self, Array.init)
  }

  /// Gathered first, because the tree may not change under an iterator.
  static func nodes(of types: [cmark_node_type], in document: OpaquePointer) -> [OpaquePointer] {
    let iterator = cmark_iter_new(document)
    defer { cmark_iter_free(iterator) }
    var nodes: [OpaquePointer] = []
    while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
      guard event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(iterator) else { continue }
      if types.contains(cmark_node_get_type(node)) { nodes.append(node) }
    }
    return nodes
  }

  static func children(of node: OpaquePointer) -> [OpaquePointer] {
    guard let first = cmark_node_first_child(node) else { return [] }
    return Array(sequence(first: first) { cmark_node_next($0) })
  }

  static func literal(of node: OpaquePointer) -> String {
    cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
  }

  static func url(of node: OpaquePointer) -> String {
    cmark_node_get_url(node).map { String(cString: $0) } ?? ""
  }

  private static func reference(_ node: OpaquePointer, lines: [Int]) -> Reference {
    let line = max(1, Int(cmark_node_get_start_line(node)))
    return Reference(
      destination: url(of: node), isImage: cmark_node_get_type(node) == CMARK_NODE_IMAGE,
      line: line <= lines.count ? lines[line - 1] : line)
  }

  private static func apply(_ resolution: Resolution, to node: OpaquePointer) {
    // A link cannot hold another, so an image that is already in one leaves only its text.
    let isInLink = cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_LINK
    switch resolution {
    case .keep:
      return
    case .redirect(let url):
      cmark_node_set_url(node, url)
      return
    case .redirectAndLabel(let url, let label):
      if let child = cmark_node_first_child(node), cmark_node_get_type(child) == CMARK_NODE_TEXT,
        literal(of: child) == Self.url(of: node)
      {
        cmark_node_free(child)
      }
      if cmark_node_first_child(node) == nil { cmark_node_append_child(node, text(label)) }
      cmark_node_set_url(node, url)
      return
    case .omit:
      break
    case .link where !isInLink:
      let link = cmark_node_new(CMARK_NODE_LINK)
      cmark_node_set_url(link, cmark_node_get_url(node))
      while let child = cmark_node_first_child(node), cmark_node_append_child(link, child) != 0 {}
      if cmark_node_first_child(link) == nil {
        cmark_node_append_child(link, text(url(of: node)))
      }
      cmark_node_insert_before(node, link)
    case .link, .drop:
      while let child = cmark_node_first_child(node), cmark_node_insert_before(node, child) != 0 {}
    }
    cmark_node_free(node)
  }

  private static func showAsText(_ node: OpaquePointer) {
    defer { cmark_node_free(node) }
    let html = withoutComments(literal(of: node))
    guard !html.trimmed.isEmpty else { return }
    var replacement = text(html)
    if cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK {
      let paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH)
      cmark_node_append_child(paragraph, replacement)
      replacement = paragraph
    }
    cmark_node_insert_before(node, replacement)
  }

  private static func withoutComments(_ html: String) -> String {
    var rest = html[...]
    var kept = ""
    while let opening = rest.firstRange(of: "<!--") {
      kept += rest[..<opening.lowerBound]
      rest = rest[opening.upperBound...].firstRange(of: "-->").map { rest[$0.upperBound...] } ?? ""
    }
    return kept + rest
  }

  static func text(_ literal: String) -> OpaquePointer? {
    let node = cmark_node_new(CMARK_NODE_TEXT)
    cmark_node_set_literal(node, literal)
    return node
  }
}
