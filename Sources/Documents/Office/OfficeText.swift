import Bytes
import Formats

/// The paragraphs and headings in one part of an office document. Word, PowerPoint and ODF nest
/// them alike, and names are compared in lower case.
struct OfficeText {
  /// A second copy for older programs, the settings of a paragraph, descriptions of pictures, and
  /// the readings of ruby.
  private static let unseen = Set(
    "fallback ppr extlst title desc hidden-text automatic-styles binary-data rt ruby-text".words)

  private(set) var blocks: [TextBlock] = []
  private let tree: MarkupTree
  private let kind: OfficeDocument.Kind
  private let headingLevels: [String: Int]

  /// - Parameter headingLevels: By the id of a style of Word's.
  init(_ tree: MarkupTree, kind: OfficeDocument.Kind, headingLevels: [String: Int] = [:]) {
    (self.tree, self.kind, self.headingLevels) = (tree, kind, headingLevels)
    if !tree.nodes.isEmpty { addBlocks(in: 0, isTitle: false) }
  }

  private mutating func addBlocks(in node: Int, isTitle: Bool) {
    guard isSeen(node) else { return }
    guard isParagraph(node) else {
      let isTitle = isTitle || isTitleOfSlide(node)
      for child in tree.children(of: node) { addBlocks(in: child, isTitle: isTitle) }
      return
    }
    var (text, inner): ([UInt8], [Int]) = ([], [])
    addText(of: node, to: &text, inner: &inner)
    let lines = text.split(separator: 0x0A).compactMap { String(utf8: $0).singleLine.nonEmpty }
    if !lines.isEmpty {
      let level = isTitle ? 1 : level(ofHeading: node)
      blocks.append(
        level.map { .heading(lines.joined(separator: " "), level: $0) } ?? .paragraph(lines))
    }
    for paragraph in inner { addBlocks(in: paragraph, isTitle: false) }
  }

  /// - Parameter inner: Gains the paragraphs of its notes and text boxes.
  private func addText(of parent: Int, to text: inout [UInt8], inner: inout [Int]) {
    let holdsText = kind == .odt || tree.name(of: parent) == "t"
    for node in tree.children(of: parent) where isSeen(node) {
      switch tree.name(of: node) {
      case nil: if holdsText { text += tree.text(of: node).map { $0 == 0x0A ? 0x20 : $0 } }
      case "br", "cr", "line-break": text.append(0x0A)
      case "tab", "ptab", "s": text.append(0x20)
      case "nobreakhyphen": text.append("-")
      case "note-citation": text += [UInt8(ascii: "[")] + tree.text(of: node) + [UInt8(ascii: "]")]
      default:
        if isParagraph(node) {
          inner.append(node)
        } else {
          addText(of: node, to: &text, inner: &inner)
        }
      }
    }
  }

  private func isParagraph(_ node: Int) -> Bool {
    tree.name(of: node) == "p" || (kind == .odt && tree.name(of: node) == "h")
  }

  private func isSeen(_ node: Int) -> Bool {
    switch tree.name(of: node) {
    case nil: true
    case "r":
      tree.child("rpr", "vanish", of: node).map {
        ["0", "false"].contains(tree.value(ofAny: "val", of: $0))
      } ?? true
    case "section": tree.value(ofAny: "display", of: node) != "none"
    case let name?: !Self.unseen.contains(name)
    }
  }

  private func isTitleOfSlide(_ shape: Int) -> Bool {
    guard tree.name(of: shape) == "sp", let holder = tree.child("nvsppr", "nvpr", "ph", of: shape)
    else { return false }
    return ["title", "ctrTitle"].contains(tree.value("type", of: holder))
  }

  private func level(ofHeading paragraph: Int) -> Int? {
    if tree.name(of: paragraph) == "h" {
      return tree.value(ofAny: "outline-level", of: paragraph).flatMap { Int($0) } ?? 1
    }
    return tree.child("ppr", of: paragraph).flatMap { tree.setting("pstyle", of: $0) }
      .flatMap { headingLevels[$0] }
  }
}

extension MarkupTree {
  /// An attribute, whatever its prefix.
  func value(ofAny local: String, of element: Int) -> String? {
    attributes[nodes[element].content].first { names[$0.name].local == local }
      .map { String(utf8: bytes, $0.value) }
  }

  /// What Word writes as a child with the attribute `val`.
  func setting(_ name: String, of element: Int) -> String? {
    child(name, of: element).flatMap { value(ofAny: "val", of: $0) }
  }

  /// The first element at the end of a path.
  fileprivate func child(_ path: String..., of element: Int) -> Int? {
    path.reduce(element) { parent, local in
      parent.flatMap { children(of: $0).first { name(of: $0) == local } }
    }
  }
}
