import Bytes
import Formats

/// What an EPUB's package document says about its files and their order.
struct Spine: Sendable {
  struct Item: Sendable {
    let entry: String
    /// Everything that is known before the entry is read.
    let chapter: Publication.Chapter
  }

  private(set) var items: [Item] = []
  /// The references of items that the book lacks, or has only in a form that no browser shows.
  private(set) var missing: [String] = []
  /// By entry in lower case.
  private(set) var mediaTypes: [String: String] = [:]
  /// The entries that may hold the contents, the likeliest first.
  private(set) var contents: [String] = []
  let language: String?
  let isRightToLeft: Bool

  init(of book: EPUB) {
    let metas = book.document.all("meta")
    func setting(_ name: String) -> String? {
      metas.first { ($0["property"] ?? $0["name"]) == name && $0["refines"] == nil }
        .map { ($0["content"] ?? $0.text).trimmed }
    }
    let spine = book.document.all("spine").first
    language = book.document.all("language").first?.text.singleLine.prefix(bytes: 35).nonEmpty
    isRightToLeft = spine?["page-progression-direction"] == "rtl"

    var manifest: [String: (entry: String?, element: XMLElement)] = [:]
    for item in book.document.all("item") {
      let entry = book.entry(item["href"] ?? "")
      manifest[item["id"] ?? ""] = (entry, item)
      guard let entry else { continue }
      mediaTypes[entry.lowercased()] = item["media-type"]?.trimmed.lowercased()
      if item.words(in: "properties").contains("nav") { contents.insert(entry, at: 0) }
      if item["media-type"] == "application/x-dtbncx+xml" { contents.append(entry) }
    }
    let stated = spine?["toc"].flatMap { manifest[$0]?.entry }
    contents.insert(
      contentsOf: [stated].compactMap(\.self),
      at: contents.prefix { $0.lowercasedExtension != "ncx" }.count)
    // A flawed book leaves these unmarked, or out of its manifest.
    contents += book.archive.names.filter {
      let name = "/" + $0.lowercased()
      return !name.contains("/.")
        && [".ncx", "/nav.xhtml", "/toc.xhtml"].contains(where: name.hasSuffix)
    }

    // The second is how books made for Kindle say it.
    let isFixed =
      setting("rendition:layout") == "pre-paginated" || setting("fixed-layout") == "true"
    let viewport = setting("rendition:viewport").flatMap(Publication.Viewport.init(meta:))
    for reference in spine?.all("itemref") ?? [] {
      let first = manifest[reference["idref"] ?? ""]
      let fallbacks = sequence(first: first) { $0?.element["fallback"].map { manifest[$0] } }
      guard let entry = fallbacks.prefix(8).compactMap({ $0?.entry }).first(where: isShown) else {
        missing.append(first?.element["href"] ?? reference["idref"] ?? "")
        continue
      }
      let properties = reference.words(in: "properties")
      var chapter = Publication.Chapter(isLinear: reference["linear"] != "no", viewport: viewport)
      chapter.isFixedLayout =
        isFixed
        ? !properties.contains("rendition:layout-reflowable")
        : properties.contains("rendition:layout-pre-paginated")
      chapter.spread = ["left", "right", "center"].first { side in
        properties.contains { $0.hasSuffix("page-spread-" + side) }
      }
      items.append(Item(entry: entry, chapter: chapter))
    }
  }

  func type(of entry: String) -> ResourceType? {
    ResourceType(entry: entry, mediaType: mediaTypes[entry.lowercased()])
  }

  private func isShown(_ entry: String) -> Bool {
    if let kind = type(of: entry)?.kind { return kind == .image || kind == .svg }
    let mediaType = mediaTypes[entry.lowercased()] ?? "html"
    return mediaType.contains("html") || mediaType == "text/x-oeb1-document"
      || ["xhtml", "html", "htm"].contains(entry.lowercasedExtension)
  }
}

extension XMLElement {
  func words(in attribute: String) -> [String] { self[attribute]?.words ?? [] }
}

extension Publication.Viewport {
  /// Reads `width=1200, height=1600`.
  init?(meta content: String) {
    let words = content.lowercased().split { " =,;".contains($0) }.map(String.init)
    let value = { (name: String) in words.drop { $0 != name }.dropFirst().first }
    self.init(width: value("width"), height: value("height"))
  }

  /// Nil unless both are numbers of pixels.
  init?(width: String?, height: String?) {
    let sides = [width, height].compactMap { $0.flatMap { Double($0.replacing("px", with: "")) } }
      .filter { (1...100_000).contains($0) }.map { Int($0.rounded()) }
    guard sides.count == 2 else { return nil }
    self.init(width: sides[0], height: sides[1])
  }
}
