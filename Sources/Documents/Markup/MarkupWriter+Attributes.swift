import Bytes
import Formats

extension MarkupWriter {
  /// Later ones are left out, because each is compared with all before it.
  private static let attributeLimit = 100

  /// - Parameter skipped: The name of one that the caller has written.
  mutating func writeAttributes(
    of element: Int, rule: ElementRule, in vocabulary: Vocabulary, but skipped: String? = nil
  ) {
    let all = tree.nodes[element].content.prefix(Self.attributeLimit)
    for index in all {
      let attribute = tree.attributes[index]
      if attribute.name == idName { writeID(String(utf8: tree.bytes, attribute.value)) }
      guard let allowed = attributeRules[vocabulary.rawValue][attribute.name],
        allowed.name != skipped,
        // `lang` and `xml:lang`, or `href` and `xlink:href`, would be one attribute twice.
        !(all.lowerBound..<index).contains(where: {
          attributeRules[vocabulary.rawValue][tree.attributes[$0].name]?.name == allowed.name
        })
      else { continue }
      guard allowed.kind == .plain else {
        let value = String(utf8: tree.bytes, attribute.value)
        if let safe = rewrite(value, for: allowed, of: element, rule: rule, in: vocabulary) {
          writeAttribute(allowed.name, safe)
        }
        continue
      }
      beginAttribute(allowed.name)
      output.html.append(escaping: tree.bytes, attribute.value)
      output.html.append(0x22)
    }
    if vocabulary == .html, let links {
      writeImpliedAttributes(of: element, rule: rule, links: links)
    }
  }

  mutating func writeAttribute(_ name: String, _ value: String) {
    beginAttribute(name)
    output.html.append(escapingMarkup: value.withoutControlCharacters)
    output.html.append(0x22)
  }

  private mutating func beginAttribute(_ name: String) {
    output.html.append(0x20)
    output.html.append(name)
    output.html.append(UInt8(ascii: "="))
    output.html.append(0x22)
  }

  private mutating func writeID(_ written: String) {
    let id = written.outsideReadersNames
    writeAttribute("id", id)
    openIDs.append(id)
  }

  private mutating func rewrite(
    _ value: String, for attribute: AttributeRule, of element: Int, rule: ElementRule,
    in vocabulary: Vocabulary
  ) -> String? {
    guard let links else {
      return rule.kind == .link
        ? WebAddress.link(value.trimmed).map(WebAddress.withoutCredentials) : nil
    }
    var styles: DeclarationWriter {
      DeclarationWriter(
        links: links, isForChapter: !links.isForResource, scalesText: vocabulary != .svg)
    }
    return switch attribute.kind {
    case .plain: value
    case .names: value.words.map(\.outsideReadersNames).joined(separator: " ")
    case .style: styles.declarations(in: value).nonEmpty
    case .presentation: styles.value(value, of: attribute.name)
    case .resource: links.resource(value)
    case .href where rule.kind == .link: destination(of: element, reference: value, links: links)
    case .href: vocabulary == .svg ? links.resource(value) : nil
    }
  }

  private mutating func destination(of link: Int, reference: String, links: LinkResolver) -> String?
  {
    guard !links.isForResource, let location = links.location(reference) else {
      let url = links.destination(reference)
      if url != nil { writeAttribute("rel", "noreferrer") }
      return url
    }
    if location.id != nil, refersToNote(link) {
      writeAttribute("data-note", "")
      output.notes.append(location)
    }
    return location.url
  }

  /// EPUB 2 has no mark for it but a raised number. One that begins a block leads back from a note.
  private func refersToNote(_ link: Int) -> Bool {
    let semantics = tree.semantics(of: link)
    guard semantics.isEmpty else { return semantics.contains("noteref") }
    let isRaised =
      superscript.contains(link) || tree.children(of: link).contains { tree.name(of: $0) == "sup" }
    return isRaised && output.passages.isInLine
  }

  private mutating func writeImpliedAttributes(
    of element: Int, rule: ElementRule, links: LinkResolver
  ) {
    switch rule.kind {
    case .link where tree.value("id", of: element) == nil:
      if let name = tree.value("name", of: element) { writeID(name) }
    case .image:
      if tree.value("alt", of: element) == nil { writeAttribute("alt", "") }
      guard tree.value("src", of: element) == nil else { return }
      let candidate = tree.value("srcset", of: element)?.replacing(",", with: " ").words.first
      if let url = (tree.value("data", of: element) ?? candidate).flatMap(links.resource) {
        writeAttribute("src", url)
      }
    case .player:
      // The book's own buttons needed its scripts.
      writeAttribute("controls", "")
      writeAttribute("preload", "none")
    default: break
    }
  }
}
