import Bytes
import Formats

/// A chapter's body as safe HTML, and what was learnt in writing it.
struct WrittenMarkup: Sendable {
  var html: [UInt8] = []
  var passages = Passages()
  /// For each id, the part of `html` with its element, or with the block around an inline one.
  var blocks: [String: Range<Int>] = [:]
  /// For an id whose block holds only a label, such as a note's number, the block after that.
  var labelledBlocks: [String: Range<Int>] = [:]
  /// The notes that it refers to.
  var notes: [Location] = []
}

/// Writes a document out through the allow-lists of `ElementRule` and `AttributeRule`. It is the
/// one sanitiser, for a book's chapters and for `RichText` alike.
struct MarkupWriter {
  let tree: MarkupTree
  /// Nil for rich text, which loads nothing and keeps no attribute but the address of a link.
  let links: LinkResolver?
  var output = WrittenMarkup()
  /// The ids whose block has not ended.
  var openIDs: [String] = []
  /// The ids of a label that no block has followed yet, and the length of the text up to there.
  var label: (ids: [String], textLength: Int) = ([], 0)
  /// The `sup` that is being written.
  var superscript: Range<Int> = 0..<0
  /// By vocabulary, and then by the tree's names.
  let elementRules: [[ElementRule]]
  let attributeRules: [[AttributeRule?]]
  let idName: Int?
  let supName: Int?

  init(_ tree: MarkupTree, links: LinkResolver?) {
    self.tree = tree
    self.links = links
    elementRules = Vocabulary.allCases.map { vocabulary in
      tree.names.map { links == nil ? .unwrapped : ElementRule.named($0, in: vocabulary) }
    }
    attributeRules = Vocabulary.allCases.map { vocabulary in
      tree.names.map {
        links == nil && $0.local != "href" ? nil : AttributeRule.named($0, in: vocabulary)
      }
    }
    idName = tree.names.firstIndex { links != nil && $0.local == "id" && $0.prefix.isEmpty }
    supName = tree.names.firstIndex { $0.local == "sup" }
    output.html.reserveCapacity(tree.bytes.count + 8 * tree.nodes.count)
  }

  mutating func writeChildren(of parent: Int, in nesting: Nesting) {
    var child = parent + 1
    while child < tree.nodes[parent].end {
      write(child, in: nesting)
      child = tree.nodes[child].end
    }
  }

  mutating func write(_ node: Int, in nesting: Nesting) {
    guard let name = tree.nodes[node].name else {
      return writeText(tree.nodes[node].content, in: nesting)
    }
    var rule = nesting.admitting(
      links == nil
        ? tree.ruleInRichText(for: node) : elementRules[nesting.vocabulary.rawValue][name])
    if rule.kind == .object { rule = showsImage(node) ? .image : .unwrapped }
    if rule.kind == .dropped { return }
    if rule.kind == .unwrapped || rule.kind == .spaced {
      writeChildren(of: node, in: nesting)
      if rule.kind == .spaced { output.html.append(0x20) }
      return
    }
    if name == supName { superscript = node..<tree.nodes[node].end }

    let inner = nesting.entering(rule)
    let (start, outerIDs, knownIDs) = (output.html.count, openIDs.count, output.blocks.count)
    let labelIDs = rule.isBlock && !rule.isVoid ? takeLabelIDs() : []
    output.html.append(UInt8(ascii: "<"))
    output.html.append(rule.tag)
    if rule.isBlock { output.passages.beginBlock(at: output.html.count) }
    if rule.kind == .token || nesting.vocabulary == .svg { output.passages.separateWords() }
    writeAttributes(
      of: node, rule: rule, in: rule.kind == .token ? nesting.vocabulary : inner.vocabulary)
    output.html.append(UInt8(ascii: ">"))
    if rule.kind == .spoiler { output.html.append(RichText.spoilerSummary) }
    if rule.kind == .fenced {
      writeFenced(node, in: inner)
    } else if !rule.isVoid {
      // HTML drops a line break that begins a `pre`, so it is given one to drop.
      if rule.isBlock, rule.tag == "pre" { output.html.append(0x0A) }
      writeChildren(of: node, in: inner)
    } else if tree.name(of: node) != "object" {
      // The HTML parser does not know that `source` and `wbr` are empty.
      writeChildren(of: node, in: nesting)
    }
    if !rule.isVoid {
      output.html.append(UInt8(ascii: "<"))
      output.html.append(UInt8(ascii: "/"))
      output.html.append(rule.tag)
      output.html.append(UInt8(ascii: ">"))
    }
    guard rule.isBlock else { return }
    if openIDs.count > outerIDs, isLabel(node, rule: rule, size: output.html.count - start) {
      label = (Array(openIDs[outerIDs...]), output.passages.length)
    }
    endBlock(from: start, outerIDs: outerIDs)
    // A block with an id of its own is likely to be the next note.
    guard output.blocks.count == knownIDs else { return }
    for id in labelIDs { output.labelledBlocks[id] = start..<output.html.count }
  }

  private mutating func takeLabelIDs() -> [String] {
    defer { label.ids = [] }
    return label.textLength == output.passages.length ? label.ids : []
  }

  /// Whether a block is a heading, a term, or no more than a number, a letter or a sign.
  private func isLabel(_ block: Int, rule: ElementRule, size: Int) -> Bool {
    if rule.kind == .heading || rule.tag == "dt" { return true }
    guard size < 400 else { return false }
    let text = tree.title(from: block..<tree.nodes[block].end)
    let name = text.filter { $0.isLetter || $0.isNumber }.lowercased()
    return name.count <= 1
      || (name.count <= 6 && name.allSatisfy { $0.isNumber || "ivxl".contains($0) })
  }

  private mutating func endBlock(from start: Int, outerIDs: Int) {
    output.passages.endBlock()
    while openIDs.count > outerIDs, let id = openIDs.popLast() {
      output.blocks[id] = output.blocks[id] ?? start..<output.html.count
    }
  }

  private mutating func writeText(_ range: Range<Int>, in nesting: Nesting) {
    // Between MathML's elements, white space means nothing and is often most of the file.
    if nesting.vocabulary == .mathML,
      range.allSatisfy({ tree.bytes[$0].isASCIIWhitespace })
    {
      return
    }
    output.html.append(escaping: tree.bytes, range)
    if !nesting.isAnnotation { output.passages.add(tree.bytes, range) }
  }

  private func showsImage(_ object: Int) -> Bool {
    let reference = tree.value("data", of: object) ?? tree.value("src", of: object)
    guard let links else { return false }
    let kind = reference.flatMap(links.target).flatMap(links.source.spine.type)?.kind
    return kind == .image || kind == .svg
  }

  /// Writes out the brackets and separators that an `mfenced` stands for.
  private mutating func writeFenced(_ element: Int, in nesting: Nesting) {
    let separators = Array(
      (tree.value("separators", of: element) ?? ",").filter { !$0.isWhitespace })
    writeOperator(tree.value("open", of: element) ?? "(")
    let arguments = tree.children(of: element).filter { tree.nodes[$0].name != nil }
    for (index, argument) in arguments.enumerated() {
      if index > 0, !separators.isEmpty {
        writeOperator(String(separators[min(index, separators.count) - 1]))
      }
      write(argument, in: nesting)
    }
    writeOperator(tree.value("close", of: element) ?? ")")
  }

  private mutating func writeOperator(_ sign: String) {
    guard !sign.isEmpty else { return }
    output.html.append("<mo>")
    output.html.append(escapingMarkup: sign)
    output.html.append("</mo>")
  }
}

extension [UInt8] {
  /// Appends part of an array as the text of an element or of an attribute in double quotes.
  mutating func append(escaping bytes: [UInt8], _ range: Range<Int>) {
    var start = range.lowerBound
    for index in range {
      let byte = bytes[index]
      // `<` and `>` differ in one bit, as do `"` and `&`.
      guard byte | 2 == 0x3E || byte | 4 == 0x26 || (byte < 0x20 && byte &- 9 > 1) else { continue }
      append(bytes, start..<index)
      switch Unicode.Scalar(byte) {
      case "<": append("&lt;")
      case ">": append("&gt;")
      case "&": append("&amp;")
      case "\"": append("&quot;")
      default: append(0x20)
      }
      start = index + 1
    }
    append(bytes, start..<range.upperBound)
  }
}
