import Bytes
import Formats

/// Writes Mobipocket's HTML again as XHTML, with only the elements that the reader would keep.
struct XHTMLRewriter {
  /// Gives the new address for a link's, or nil if it leads nowhere.
  let address: (String) -> String?

  func write(_ tree: MarkupTree, to xml: inout XMLWriter) {
    let elements = tree.names.map { name in
      name.local == "metadata" || name.local == "guide"
        ? ElementRule.dropped : ElementRule.named(name, in: .html)
    }
    let attributes = tree.names.map { name in
      name.local == "id" || AttributeRule.named(name, in: .html)?.name == name.local
    }
    func write(_ nodes: Range<Int>) {
      var node = nodes.lowerBound
      while node < nodes.upperBound {
        let (name, content, end) = (
          tree.nodes[node].name, tree.nodes[node].content, tree.nodes[node].end
        )
        let children = (node + 1)..<max(end, node + 1)
        node = children.upperBound
        guard let rule = name.map({ elements[$0] }) else {
          xml.text(String(utf8: tree.bytes, content))
          continue
        }
        if rule.kind == .dropped { continue }
        if rule.kind != .unwrapped {
          let kept = tree.attributes[content].filter { attributes[$0.name] }
          xml.open(rule.tag, rewritten(kept, of: rule, in: tree), isEmpty: rule.isVoid)
        }
        write(children)
        if rule.kind != .unwrapped, !rule.isVoid { xml.close(rule.tag) }
      }
    }
    write(tree.nodes.indices)
  }

  private func rewritten(
    _ attributes: [MarkupTree.Attribute], of rule: ElementRule, in tree: MarkupTree
  ) -> [(String, String?)] {
    let all = attributes.map { attribute -> (String, String?) in
      let (name, value) = (
        tree.names[attribute.name].local, String(utf8: tree.bytes, attribute.value)
      )
      return switch name {
      case "href": (name, address(value))
      // On a paragraph these are Mobipocket's indent and margin.
      case "width", "height": (name, rule.kind == .image ? value : nil)
      default: (name, value)
      }
    }
    return all.count > 1 ? all.distinct(by: \.0).elements : all
  }
}
