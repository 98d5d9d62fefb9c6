import Bytes
import Formats

/// Someone else's HTML, reduced to text with simple formatting and safe links.
package struct RichText: Sendable {
  /// Safe to put in a page as it is.
  package let html: String
  /// The same words but for spoilers, with a blank line between paragraphs.
  package let text: String

  static let spoilerSummary = "<summary>Spoiler</summary>"

  /// Reads HTML, or plain text whose line breaks matter. Nil if it has no words, or is past a limit.
  package init?(html source: String) {
    guard let tree = try? Self.tree(of: source), !tree.nodes.isEmpty else { return nil }
    var writer = MarkupWriter(tree, links: nil)
    var words: [UInt8] = []
    for root in sequence(
      first: 0, next: { tree.nodes[$0].end < tree.nodes.count ? tree.nodes[$0].end : nil })
    {
      writer.write(root, in: Nesting())
      tree.appendRichText(of: root, to: &words)
    }
    let paragraphs = String(utf8: words).withoutControlCharacters.split(separator: "\n\n").map {
      $0.split(separator: "\n").compactMap { String($0).singleLine.nonEmpty }.joined(
        separator: "\n")
    }
    text = paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
    html =
      String(utf8: writer.output.html).replacing("'", with: "&#39;").withoutControlCharacters
      .trimmed
    guard !text.isEmpty || html.contains(Self.spoilerSummary) else { return nil }
  }

  /// The limit that some HTML is past, as the rest of a sentence about it; nil for most.
  package static func limit(passedBy source: String) -> String? {
    do { _ = try tree(of: source) } catch { return error.problem }
    return nil
  }

  private static func tree(of source: String) throws(MarkupError) -> MarkupTree {
    let lines = source.withoutControlCharacters.split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let html = "<body><div>" + lines.joined(separator: hasMarkup(source) ? "\n" : "<br>")
    return try MarkupTree(html: Array(html.utf8))
  }

  /// Whether the text has a closing tag or a line break tag, as plain text hardly ever does.
  package static func hasMarkup(_ text: String) -> Bool {
    guard text.contains(byte: UInt8(ascii: "<")) else { return false }
    let bytes = text.utf8.map(\.asciiLowercased)
    return ["</", "<br", "<p>"].contains { bytes.index(of: $0) != nil }
  }

  /// Whether the text has the tag with which reading sites hide part of a review.
  package static func hasSpoiler(_ text: String) -> Bool {
    text.contains(byte: UInt8(ascii: "<")) && text.lowercased().contains("<spoiler>")
  }

  /// Safe HTML, closed until a reader opens it.
  package static func spoiler(around html: String) -> String {
    "<details>\(spoilerSummary)\(html)</details>"
  }
}

/// Which of a chapter's elements rich text keeps.
extension MarkupTree {
  private static let dropped = Set(
    "script style head title iframe object embed svg math template noscript textarea select button xml"
      .words)
  private static let inline = Set("b strong i em u s del sub sup code cite q small br".words)
  private static let blocks = Set("blockquote pre ul ol li dl dt dd".words)
  /// What becomes a paragraph, unless it holds paragraphs already.
  private static let divisions = Set("p div h1 h2 h3 h4 h5 h6 tr".words)

  func ruleInRichText(for element: Int) -> ElementRule {
    guard let name = nodes[element].name.map({ names[$0] }), !name.isForeign else {
      return .unwrapped
    }
    if Self.dropped.contains(name.local) { return .dropped }
    if isSpoiler(element) { return ElementRule("details", .spoiler) }
    let isLink =
      name.local == "a" && value("href", of: element).flatMap { WebAddress.link($0.trimmed) } != nil
    if isLink || Self.inline.contains(name.local) { return .named(name, in: .html) }
    guard isBlock(element) else {
      return ["td", "th"].contains(name.local) ? ElementRule("", .spaced) : .unwrapped
    }
    guard !String(utf8: text(of: element)).trimmed.isEmpty else { return .dropped }
    if Self.blocks.contains(name.local) { return .named(name, in: .html) }
    // A paragraph cannot hold a spoiler either.
    let holdsBlocks = (element + 1..<nodes[element].end).contains { isBlock($0) || isSpoiler($0) }
    return holdsBlocks ? .unwrapped : ElementRule("p")
  }

  /// The words but for spoilers, with a line feed for a break and two around a block.
  fileprivate func appendRichText(of node: Int, to words: inout [UInt8]) {
    guard nodes[node].name != nil else {
      words += bytes[nodes[node].content].map { $0 == 0x0A ? 0x20 : $0 }
      return
    }
    let kind = ruleInRichText(for: node).kind
    guard kind != .dropped, kind != .spoiler else {
      return words.append(kind == .spoiler ? " " : "")
    }
    let edge = isBlock(node) ? "\n\n" : ""
    words.append(name(of: node) == "br" ? "\n" : edge)
    for child in children(of: node) { appendRichText(of: child, to: &words) }
    words.append(kind == .spaced ? " " : edge)
  }

  private func isBlock(_ node: Int) -> Bool {
    guard let name = nodes[node].name.map({ names[$0] }), !name.isForeign else { return false }
    return Self.blocks.contains(name.local) || Self.divisions.contains(name.local)
  }

  private func isSpoiler(_ node: Int) -> Bool {
    guard let name = name(of: node) else { return false }
    return name == "spoiler" || name == "details"
      || value("class", of: node)?.words.contains("spoiler") == true
  }
}
