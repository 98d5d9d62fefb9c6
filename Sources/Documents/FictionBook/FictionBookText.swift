import Bytes
import Formats

/// Writes the bodies of an FB2 as chapters of XHTML.
struct FictionBookText {
  /// What a chapter holds once its sections have been laid end to end.
  private enum Block {
    case anchor(String)
    case title(XMLElement, depth: Int)
    case content(XMLElement)
    case looseText(String)
  }

  private var chapters: [[Block]] = []
  /// Whether the last chapter has more than titles.
  private var hasText = false
  private var chapterOfID: [String: Int] = [:]
  private var noteChapters: Set<Int> = []
  /// The files' names, by the ids of their binaries.
  private let images: [String: String]

  init(bodies: [XMLElement], images: [String: String]) {
    self.images = images
    let notes = Set(bodies.flatMap { $0.all("a") }.filter { $0["type"] == "note" }.map(\.linkedID))
    for (index, body) in bodies.enumerated() {
      beginChapter()
      // A further body may also be a further volume.
      let isNotes =
        index > 0
        && (["notes", "footnotes", "comments"].contains(body["name"]?.lowercased())
          || body.all("section").contains { $0["id"] != nil && notes.contains($0["id"]) })
      if isNotes { noteChapters.insert(chapters.count - 1) }
      addChildren(of: body, depth: 0, isNotes: isNotes)
    }
  }

  func add(to draft: inout EPUBDraft) {
    // Only the last can be empty.
    for (index, blocks) in chapters.enumerated() where !blocks.isEmpty {
      var chapter = EPUBDraft.Chapter()
      for block in blocks {
        switch block {
        case .anchor(let id): chapter.body.element("div", ["id": id], text: "")
        case .content(let element): write(element, to: &chapter.body)
        case .looseText(let text): chapter.body.element("p", text: text)
        case .title(let title, let depth):
          let id = "title-\(draft.contents.count)"
          chapter.body.element("h\(min(depth + 1, 6))", ["id": id]) { writeLines(title, to: &$0) }
          draft.contents.append(
            .init(
              title: Self.text(ofTitle: title), url: EPUBDraft.address(ofChapter: index, id: id),
              depth: max(depth, 1)))
        }
      }
      draft.chapters.append(chapter)
    }
  }

  private mutating func beginChapter() {
    if chapters.last?.isEmpty != true { chapters.append([]) }
    hasText = false
  }

  private mutating func addChildren(of parent: XMLElement, depth: Int, isNotes: Bool) {
    for child in parent.children {
      guard case .element(let element) = child else {
        if case .text(let text) = child, !text.trimmed.isEmpty {
          chapters[chapters.count - 1].append(.looseText(text))
          hasText = true
        }
        continue
      }
      if element.name == "title", element.text.trimmed.isEmpty, element.all("image").isEmpty {
        continue
      }
      guard element.name == "section", !isNotes else {
        chapters[chapters.count - 1].append(
          element.name == "title" ? .title(element, depth: depth) : .content(element))
        hasText = hasText || element.name != "title"
        registerIDs(in: element)
        continue
      }
      // A part's first chapter stays on the page of the part's title.
      if depth == 0 || (hasText && depth <= 2 && element.first("title") != nil) { beginChapter() }
      if let id = element["id"] {
        chapters[chapters.count - 1].append(.anchor(id))
        chapterOfID[id] = chapterOfID[id] ?? chapters.count - 1
      }
      addChildren(of: element, depth: depth + 1, isNotes: false)
    }
  }

  private mutating func registerIDs(in element: XMLElement) {
    if let id = element["id"] { chapterOfID[id] = chapterOfID[id] ?? chapters.count - 1 }
    for child in element.elements { registerIDs(in: child) }
  }

  /// Without the marks of its notes.
  private static func text(ofTitle title: XMLElement) -> String {
    title.children.map { child -> String in
      switch child {
      case .text(let text): text
      case .element(let line) where line.name == "p": " " + text(ofTitle: line) + " "
      case .element(let part): part.name == "a" ? "" : part.text
      }
    }.joined().singleLine
  }

  private static let tags = [
    "p": "p", "date": "p", "section": "div", "epigraph": "blockquote", "cite": "blockquote",
    "annotation": "blockquote", "poem": "blockquote", "emphasis": "em", "strong": "strong",
    "strikethrough": "s", "sub": "sub", "sup": "sup", "code": "code", "table": "table", "tr": "tr",
    "td": "td", "th": "th",
  ]

  private func write(_ element: XMLElement, to xml: inout XMLWriter) {
    let id = element["id"]
    func content(_ xml: inout XMLWriter) { writeChildren(of: element, to: &xml) }
    switch element.name {
    case "a": writeLink(element, to: &xml)
    case "empty-line", "br": xml.emptyElement("br")
    case "stanza": xml.element("p") { writeLines(element, to: &$0) }
    case "title": xml.element("p") { $0.element("strong") { writeLines(element, to: &$0) } }
    case "subtitle":
      xml.element("p", ["id": id, "align": "center"]) { $0.element("strong", content: content) }
    case "text-author":
      xml.element("p", ["id": id, "align": "right"]) { $0.element("cite", content: content) }
    case "image":
      guard let name = element.linkedID.flatMap({ images[$0] }) else { return }
      xml.emptyElement("img", ["id": id, "src": name, "alt": element["alt"] ?? ""])
    default:
      let attributes: XMLWriter.Attributes = [
        "id": id, "colspan": element["colspan"], "rowspan": element["rowspan"],
        "align": element["align"],
      ]
      xml.element(Self.tags[element.name] ?? "span", attributes, content: content)
    }
  }

  private func writeChildren(of element: XMLElement, to xml: inout XMLWriter) {
    for child in element.children {
      switch child {
      case .text(let text): xml.text(text)
      case .element(let element): write(element, to: &xml)
      }
    }
  }

  /// The lines of a title or of a stanza, which may itself have a title.
  private func writeLines(_ element: XMLElement, to xml: inout XMLWriter) {
    // A title may have been written without its paragraph.
    let isLoose = element.children.contains {
      if case .text(let text) = $0 { !text.trimmed.isEmpty } else { false }
    }
    guard !isLoose else { return writeChildren(of: element, to: &xml) }
    xml.lines(element.elements) { xml, line in
      xml.element(line.name == "title" ? "strong" : "span", ["id": line["id"]]) {
        if line.name == "title" {
          writeLines(line, to: &$0)
        } else {
          writeChildren(of: line, to: &$0)
        }
      }
    }
  }

  private func writeLink(_ link: XMLElement, to xml: inout XMLWriter) {
    func content(_ xml: inout XMLWriter) { writeChildren(of: link, to: &xml) }
    guard let id = link.linkedID, let chapter = chapterOfID[id] else {
      return xml.element("a", ["href": link["href"].flatMap(WebAddress.link)], content: content)
    }
    let address = EPUBDraft.address(ofChapter: chapter, id: id)
    guard link["type"] == "note" || noteChapters.contains(chapter) else {
      return xml.element("a", ["href": address], content: content)
    }
    xml.element("a", ["href": address, "epub:type": "noteref"]) { xml in
      if link.first("sup") == nil { xml.element("sup", content: content) } else { content(&xml) }
    }
  }
}
