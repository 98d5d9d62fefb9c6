import Bytes

/// Why a document was not read.
package struct MarkupError: Error {
  /// The rest of a sentence about the document.
  package let problem: String
  package var line: Int?
  package var isPastLimit = false
}

extension MarkupError {
  init(pastLimit problem: String) {
    self.init(problem: problem, isPastLimit: true)
  }
}

/// An XML or HTML document in a few flat arrays. A node is an index, and its descendants follow it.
///
/// Nothing outside the document is ever loaded, and libxml2 expands no entity that it declares.
package struct MarkupTree: Sendable {
  package struct Name: Sendable {
    /// These two are in lower case, because libxml2's HTML parser keeps no other.
    package let prefix: String
    package let local: String
    /// `local` in its own case.
    package let written: String
    /// Empty if none is declared.
    package let namespace: String
  }

  package struct Node: Sendable {
    /// An index into `names`; nil for text.
    package let name: Int?
    /// An element's part of `attributes`, or a text's part of `bytes`.
    package internal(set) var content: Range<Int>
    /// The node after its last descendant.
    package internal(set) var end: Int
    var line: Int32 = 0
  }

  package struct Attribute: Sendable {
    /// An index into `names`.
    package let name: Int
    /// A part of `bytes`.
    package let value: Range<Int>
  }

  package internal(set) var names: [Name] = []
  package internal(set) var nodes: [Node] = []
  package internal(set) var attributes: [Attribute] = []
  /// All text and values, in UTF-8.
  package internal(set) var bytes: [UInt8] = []

  /// The first element with this local name.
  package func first(_ local: String) -> Int? {
    guard names.contains(where: { $0.local == local }) else { return nil }
    return nodes.indices.first { name(of: $0) == local }
  }

  /// An element's local name.
  package func name(of node: Int) -> String? { nodes[node].name.map { names[$0].local } }

  package func children(of node: Int) -> some Sequence<Int> {
    sequence(state: node + 1) { next in
      next < nodes[node].end ? exchange(&next, with: nodes[next].end) : nil
    }
  }

  package func value(_ local: String, prefix: String = "", of element: Int) -> String? {
    attributes[nodes[element].content].first {
      names[$0.name].local == local && names[$0.name].prefix == prefix
    }.map { String(utf8: bytes, $0.value) }
  }

  /// All the text inside a node.
  package func text(of node: Int) -> [UInt8] {
    nodes[node..<nodes[node].end].reduce(into: []) { text, node in
      if node.name == nil { text.append(bytes, node.content) }
    }
  }
}
