import Bytes
import Formats

/// A chapter as far as it can be converted without the others.
struct ConvertedChapter: Sendable {
  /// A longer one is not shown in place, and is reached by its link.
  private static let noteLimit = 16 << 10

  private var chapter: Publication.Chapter
  private(set) var body = WrittenMarkup()

  init(_ item: Spine.Item, of source: EPUBSource, styles: StyleSheetCache) throws(DocumentError) {
    chapter = item.chapter
    let type = source.spine.type(of: item.entry)
    if let type, type.kind == .image {
      body.html = MarkupWriter.page(showingImage: source.resources.add(item.entry, type: type))
      chapter.isFixedLayout = true
      return
    }
    let tree = try source.tree(of: item.entry)
    let links = LinkResolver(source: source, entry: item.entry)
    let svg = type?.kind == .svg ? tree.first("svg") : nil
    var writer = MarkupWriter(tree, links: links)
    body = writer.chapter(svg: svg)
    try source.count(written: body.html.count)

    let sheets = try styles.sheets(of: tree, links: links)
    chapter.title = tree.heading
    chapter.length = body.passages.length
    chapter.styleSheets = sheets.compactMap(\.url)
    chapter.writingMode = WritingModeRule.verticalMode(
      of: tree, rules: sheets.flatMap(\.writingModes))
    chapter.viewport = chapter.isFixedLayout ? Self.viewport(of: tree) ?? chapter.viewport : nil
  }

  func numberingPassages(from first: Int) -> Publication.Chapter {
    var chapter = chapter
    chapter.firstPassage = first
    chapter.html.reserveCapacity(body.html.count + 24 * body.passages.starts.count)
    var copied = 0
    for (number, offset) in zip(first..., body.passages.starts) {
      chapter.html.append(body.html, copied..<offset)
      chapter.html.append(" data-passage=\"\(number)\"")
      copied = offset
    }
    chapter.html.append(body.html, copied..<body.html.count)
    return chapter
  }

  /// The notes that it refers to, if a script could not take them from the page: those in other
  /// chapters, which a page on disk could not fetch, and those that follow their label.
  func copies(ofNotesIn chapters: [ConvertedChapter], besides own: Int, source: EPUBSource)
    throws(DocumentError) -> [UInt8]
  {
    var copies: [UInt8] = []
    for note in body.notes.distinct(by: \.self).elements {
      let other = chapters[note.chapter].body
      guard let id = note.id, let block = other.blocks[id] else { continue }
      let text = other.labelledBlocks[id] ?? 0..<0
      let size = block.count + text.count
      guard note.chapter != own || !text.isEmpty, size <= Self.noteLimit else { continue }
      try source.count(written: size)
      copies.append("<template data-note=\"\(note.url)\">")
      copies.append(other.html, block)
      copies.append(other.html, text)
      copies.append("</template>")
    }
    return copies
  }

  private static func viewport(of tree: MarkupTree) -> Publication.Viewport? {
    let meta = tree.nodes.indices.first {
      tree.name(of: $0) == "meta" && tree.value("name", of: $0) == "viewport"
    }
    let stated = meta.flatMap { tree.value("content", of: $0) }
    return stated.flatMap(Publication.Viewport.init(meta:))
      ?? tree.first("svg").flatMap { svg in
        let box = tree.value("viewbox", of: svg)?.replacing(",", with: " ").words ?? []
        return box.count == 4
          ? .init(width: box[2], height: box[3])
          : .init(width: tree.value("width", of: svg), height: tree.value("height", of: svg))
      }
  }
}
