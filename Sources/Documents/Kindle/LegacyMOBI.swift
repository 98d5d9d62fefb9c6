import Bytes
import Formats
import Platform
import Text

/// A book from before KF8, as mobitool unpacks it: one run of HTML, with an anchor wherever a link
/// leads. This cuts it into chapters of XHTML.
struct LegacyMOBI {
  static let textName = "part00000.html"

  let files: [String: [UInt8]]
  let header: MOBIHeader

  func draft() throws(DocumentError) -> EPUBDraft {
    let html = TextDecoding.utf8(from: files[Self.textName] ?? [])
    let start = html.prefix(1024).map(\.asciiLowercased)
    guard ["<html", "<body", "</", "<p", "<br"].contains(where: { start.index(of: $0) != nil })
    else {
      let paragraphs = TextLayout(TextDecoding.lines(from: html)).paragraphs
      return EPUBDraft(ChapterHeading.blocks(in: paragraphs), facts: header.facts)
    }
    let pieces = Self.pieces(of: html)
    try ConversionLimits.check(fileCount: pieces.count)
    let trees = try pieces.map { piece throws(DocumentError) in
      let closed = Self.closingParagraphs(in: html, piece)
      do throws(MarkupError) { return try MarkupTree(html: closed) } catch {
        throw DocumentError(ZipArchive.Failure(part: "the text", error))
      }
    }
    // A piece with nothing to show hands its anchors on to the next.
    var groups: [[MarkupTree]] = [[]]
    for tree in trees {
      groups[groups.count - 1].append(tree)
      if tree.showsAnything { groups.append([]) }
    }
    if groups.count > 1, let rest = groups.popLast() { groups[groups.count - 1] += rest }
    var chapters: [String: Int] = [:]
    for (index, group) in groups.enumerated() {
      for id in group.flatMap(\.ids) where chapters[id] == nil { chapters[id] = index }
    }
    let writer = XHTMLRewriter { reference in
      let id = String(reference.drop { $0 != "#" }.dropFirst())
      let isInternal = reference.hasPrefix("#") || reference.hasPrefix(Self.textName)
      return isInternal ? chapters[id].map { EPUBDraft.address(ofChapter: $0, id: id) } : reference
    }

    var draft = EPUBDraft(facts: header.facts)
    draft.chapters = groups.map { group in
      var chapter = EPUBDraft.Chapter(
        title: group.first(where: \.showsAnything)?.chapterTitle ?? "")
      for tree in group { writer.write(tree, to: &chapter.body) }
      return chapter
    }
    draft.contents = indexedContents(writer.address)
    if draft.contents.isEmpty, let id = trees.first?.contentsID, let page = chapters[id] {
      draft.contents = groups[page].flatMap { $0.links(writer.address) }
    }
    addImages(to: &draft)
    return draft
  }

  /// Cut before each page break, or in a book that has none, before each main heading.
  private static func pieces(of html: [UInt8]) -> [Range<Int>] {
    var (breaks, headings): ([Int], [Int]) = ([], [])
    var next = 0
    while let tag = html.firstIndex(ofByte: UInt8(ascii: "<"), in: next..<html.count) {
      next = tag + 1
      guard next + 13 < html.count else { break }
      switch (html[next].asciiLowercased, html[next + 1].asciiLowercased) {
      case (UInt8(ascii: "h"), UInt8(ascii: "1")), (UInt8(ascii: "h"), UInt8(ascii: "2")):
        headings.append(tag)
      case (UInt8(ascii: "m"), UInt8(ascii: "b")):
        if String(utf8: html, next..<(next + 13)).lowercased() == "mbp:pagebreak" {
          breaks.append(tag)
        }
      default: continue
      }
    }
    let cuts = (breaks.isEmpty ? headings : breaks).map { startOfAnchors(before: $0, in: html) }
    return zip([0] + cuts, cuts + [html.count]).filter(<).map { $0..<$1 }
  }

  /// A Kindle ends an open `font` or `b` with its paragraph, where libxml2 would nest all the rest.
  private static func closingParagraphs(in html: [UInt8], _ piece: Range<Int>) -> [UInt8] {
    var result: [UInt8] = []
    var (copied, next, isOpen) = (piece.lowerBound, piece.lowerBound, false)
    while let tag = html.firstIndex(ofByte: UInt8(ascii: "<"), in: next..<piece.upperBound) {
      next = tag + 1
      let isEnd = html.has("/", at: next)
      let name = isEnd ? next + 1 : next
      guard name + 1 < html.count, html[name].asciiLowercased == UInt8(ascii: "p"),
        !html[name + 1].isASCIILetter
      else { continue }
      if isOpen, !isEnd {
        result.append(html, copied..<tag)
        result.append("</p>")
        copied = tag
      }
      isOpen = !isEnd
    }
    result.append(html, copied..<piece.upperBound)
    return result
  }

  /// An anchor just before a break stands for what follows the break.
  private static func startOfAnchors(before cut: Int, in html: [UInt8]) -> Int {
    let size = "<a id=\"0000000000\"></a>".utf8.count
    var start = cut
    while start >= size, html.has("<a id=\"", at: start - size), html.has("></a>", at: start - 5) {
      start -= size
    }
    return start
  }

  /// From the book's own index, which mobitool gives as an NCX.
  private func indexedContents(_ address: (String) -> String?) -> [Publication.ContentsEntry] {
    func entries(in parent: XMLElement, depth: Int) -> [Publication.ContentsEntry] {
      parent.all("navPoint").flatMap { point in
        let url = point.first("content")?["src"].flatMap(address)
        return [
          .init(title: point.first("navLabel")?.text.singleLine ?? "", url: url, depth: depth)
        ]
          + entries(in: point, depth: depth + 1)
      }
    }
    let ncx = files.keys.filter { $0.hasSuffix(".ncx") }.min().flatMap { files[$0] }
    return ncx.flatMap { try? XMLElement(flawedXML: $0) }.map { entries(in: $0, depth: 1) } ?? []
  }

  private func addImages(to draft: inout EPUBDraft) {
    for (name, bytes) in files.sorted(by: { $0.key < $1.key })
    where ResourceType(entry: name, mediaType: nil)?.kind == .image {
      draft.images.append(.init(name: name, bytes: bytes))
      // mobitool names an image after its place, as in `resource00001.jpg`.
      if let index = header.coverIndex, Int(name.filter(\.isNumber)) == index { draft.cover = name }
    }
  }
}

extension MarkupTree {
  fileprivate var ids: [String] {
    let isID = names.map { $0.local == "id" }
    return attributes.filter { isID[$0.name] }.map { String(utf8: bytes, $0.value) }
  }

  /// Many books set a heading as a paragraph in large type.
  fileprivate var chapterTitle: String {
    if let heading = heading.nonEmpty { return heading }
    let paragraphs = nodes.indices.lazy.filter { name(of: $0) == "p" }
    let first = paragraphs.map { title(from: $0..<nodes[$0].end) }.first { !$0.isEmpty } ?? ""
    return ChapterHeading.isHeading(first) ? first : ""
  }

  fileprivate var showsAnything: Bool {
    first("img") != nil
      || nodes.contains { $0.name == nil && !bytes[$0.content].allSatisfy(\.isASCIIWhitespace) }
  }

  /// Where the guide says that the printed table of contents is.
  fileprivate var contentsID: String? {
    nodes.indices.first { name(of: $0) == "reference" && value("type", of: $0) == "toc" }
      .flatMap { value("href", of: $0) }.map { String($0.dropFirst()) }
  }

  /// Those that lead into the book.
  fileprivate func links(_ address: (String) -> String?) -> [Publication.ContentsEntry] {
    nodes.indices.compactMap { node in
      guard name(of: node) == "a", let reference = value("href", of: node),
        reference.hasPrefix("#"), let url = address(reference)
      else { return nil }
      return .init(title: title(from: node..<nodes[node].end), url: url, depth: 1)
    }
  }
}
