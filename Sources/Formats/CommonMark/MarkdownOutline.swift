import Bytes
import CCmark

/// Where libcmark finds the blocks of a text. Lines and columns count from 0.
struct MarkdownOutline {
  /// A paragraph or a heading.
  struct Prose {
    let column: Int
    let beginsItem: Bool
    let beginsQuotation: Bool
  }

  /// By first line.
  private(set) var prose: [Int: Prose] = [:]
  private(set) var firstLines: Set<Int> = []
  /// The lines of code and HTML blocks, in which no extension holds.
  private(set) var verbatimLines: Set<Int> = []

  init(of text: [UInt8]) {
    guard let document = CommonMark.parse(text[...]) else { return }
    defer { cmark_node_free(document) }
    var pending = CommonMark.children(of: document)
    while let node = pending.popLast() {
      let first = Int(cmark_node_get_start_line(node)) - 1
      firstLines.insert(first)
      switch cmark_node_get_type(node) {
      case CMARK_NODE_PARAGRAPH, CMARK_NODE_HEADING:
        let begun = cmark_node_get_type(
          cmark_node_previous(node) == nil ? cmark_node_parent(node) : nil)
        prose[first] = Prose(
          column: Int(cmark_node_get_start_column(node)) - 1, beginsItem: begun == CMARK_NODE_ITEM,
          beginsQuotation: begun == CMARK_NODE_BLOCK_QUOTE)
      case CMARK_NODE_CODE_BLOCK:
        verbatimLines.formUnion(first...max(first, Int(cmark_node_get_end_line(node)) - 1))
      case CMARK_NODE_HTML_BLOCK:
        // libcmark's own end is a line short for a comment.
        verbatimLines.formUnion(
          first..<first + CommonMark.literal(of: node).count(ofBytes: { $0 == 0x0A }))
      default: pending += CommonMark.children(of: node)
      }
    }
  }
}

extension CommonMark {
  /// The lines of code and HTML blocks, from 0. There are none in text that nests too deep to convert.
  package static func verbatimLines(in markdown: String) -> Set<Int> {
    (try? checkNesting(of: markdown)) == nil
      ? [] : MarkdownOutline(of: Array(markdown.utf8)).verbatimLines
  }
}
