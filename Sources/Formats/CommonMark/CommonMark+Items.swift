import CCmark

extension CommonMark {
  /// An item of a list that is inside no other block.
  package struct Item: Sendable {
    /// From 1.
    package let lines: ClosedRange<Int>
    package let isNumbered: Bool
  }

  package static func outerItems(in markdown: String) -> [Item] {
    guard let document = parse(ArraySlice(markdown.utf8)) else { return [] }
    defer { cmark_node_free(document) }
    return children(of: document).filter { cmark_node_get_type($0) == CMARK_NODE_LIST }
      .flatMap { list in
        children(of: list).map { item in
          let first = Int(cmark_node_get_start_line(item))
          return Item(
            lines: first...max(first, Int(cmark_node_get_end_line(item))),
            isNumbered: cmark_node_get_list_type(list) == CMARK_ORDERED_LIST)
        }
      }
  }
}
