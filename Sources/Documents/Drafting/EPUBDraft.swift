import Bytes
import Caching
import Formats
import Platform

/// A book on its way to being an EPUB. Every reflowable format is made into one, so that there is
/// one converter to `Publication`, and one sanitiser.
struct EPUBDraft {
  struct Chapter {
    var title = ""
    var body = XMLWriter()
  }

  struct Image {
    let name: String
    let bytes: [UInt8]
  }

  /// Keys the cache, along with the version of the format that makes the draft.
  static let version = "2." + EPUB.version

  var facts = DocumentFacts()
  var chapters: [Chapter] = []
  /// Where this is empty, the chapters that have titles are the contents.
  var contents: [Publication.ContentsEntry] = []
  var images: [Image] = []
  /// The name of one of `images`.
  var cover: String?

  /// The address of a chapter, or of an element in it, for links and the contents.
  static func address(ofChapter index: Int, id: String? = nil) -> String {
    "\(index + 1).xhtml" + (id.map { "#" + $0.percentEncoded } ?? "")
  }

  /// - Parameter source: What it was made from, which is its identifier.
  func write(to path: Path, source: StoredFile) throws {
    try ConversionLimits.check(fileCount: chapters.count + images.count)
    guard !chapters.isEmpty else {
      throw DocumentError.unsupported("has no text", remedy: "check that it is the right file")
    }
    let pages = chapters.enumerated().map { index, chapter in
      (Self.address(ofChapter: index), page(titled: chapter.title) { $0.append(chapter.body) })
    }
    let files =
      [(Self.packageName, packageDocument(identifier: source.digest)), (Self.navName, navigation)]
      + pages + images.map { ($0.name, $0.bytes) }
    try Self.write(files, to: path)
  }

  /// For a book with no images, of which no EPUB is kept.
  func publication(of source: StoredFile, workers: Workers) throws(DocumentError) -> Publication? {
    try withScratchFolder { folder in
      try write(to: folder / "book", source: source)
      let file = StoredFile(path: folder / "book", digest: source.digest, size: source.size)
      return try EPUB(file).publication(workers: workers)
    }
  }

  static let packageName = "content.opf"
  private static let navName = "nav.xhtml"

  /// Zips the files of a book, one of which is `packageName`.
  static func write(_ files: [(name: String, bytes: [UInt8])], to path: Path) throws(FileError) {
    let container = XMLWriter.document { xml in
      let namespace = "urn:oasis:names:tc:opendocument:xmlns:container"
      xml.element("container", ["xmlns": namespace, "version": "1.0"]) { xml in
        xml.element("rootfiles") {
          $0.emptyElement(
            "rootfile",
            ["full-path": "OEBPS/" + packageName, "media-type": "application/oebps-package+xml"])
        }
      }
    }
    let entries = files.map { name, bytes in
      let isImage = ResourceType(entry: name, mediaType: nil)?.kind == .image
      return ZipWriter.Entry(name: "OEBPS/" + name, bytes: bytes, isCompressed: !isImage)
    }
    // Any higher level would take longer than all the rest of a conversion.
    try ZipWriter.write(
      [.epubMediaType, .init(name: "META-INF/container.xml", bytes: container)] + entries, to: path,
      level: 1)
  }

  private func page(titled title: String, body: (inout XMLWriter) -> Void) -> [UInt8] {
    XMLWriter.document { xml in
      let root: XMLWriter.Attributes = [
        "xmlns": "http://www.w3.org/1999/xhtml", "xmlns:epub": "http://www.idpf.org/2007/ops",
        "lang": facts["language"].first,
      ]
      xml.element("html", root) { xml in
        xml.element("head") { $0.element("title", text: title) }
        xml.element("body", content: body)
      }
    }
  }

  private var navigation: [UInt8] {
    let titled = chapters.indices.filter { !chapters[$0].title.isEmpty }.map {
      Publication.ContentsEntry(
        title: chapters[$0].title, url: Self.address(ofChapter: $0), depth: 1)
    }
    let start = Publication.ContentsEntry(
      title: facts["title"].first ?? "", url: Self.address(ofChapter: 0), depth: 1)
    var entries = (contents.isEmpty ? (titled.isEmpty ? [start] : titled) : contents)[...]
    func list(below depth: Int, _ xml: inout XMLWriter) {
      xml.element("ol") { xml in
        while let entry = entries.first, entry.depth > depth {
          entries.removeFirst()
          xml.element("li") { xml in
            xml.element(entry.url == nil ? "span" : "a", ["href": entry.url], text: entry.title)
            if entries.first?.depth ?? 0 > entry.depth { list(below: entry.depth, &xml) }
          }
        }
      }
    }
    return page(titled: start.title) { xml in
      xml.element("nav", ["epub:type": "toc"]) { list(below: 0, &$0) }
    }
  }

  private func packageDocument(identifier: Digest) -> [UInt8] {
    XMLWriter.document { xml in
      let root: XMLWriter.Attributes = [
        "xmlns": "http://www.idpf.org/2007/opf", "xmlns:dc": "http://purl.org/dc/elements/1.1/",
        "version": "3.0", "unique-identifier": "id",
      ]
      xml.element("package", root) { xml in
        xml.element("metadata") { writeMetadata(identifier: identifier, to: &$0) }
        xml.element("manifest", content: writeManifest)
        xml.element("spine") { xml in
          for index in chapters.indices { xml.emptyElement("itemref", ["idref": "c\(index)"]) }
        }
      }
    }
  }

  private func writeMetadata(identifier: Digest, to xml: inout XMLWriter) {
    xml.element("dc:identifier", ["id": "id"], text: "urn:hbsite:file:" + identifier.hex)
    xml.element("dc:title", text: facts["title"].first ?? "Untitled")
    for name in facts["authors"] + facts["author"] { xml.element("dc:creator", text: name) }
    for field in ["language", "publisher", "description"] {
      if let value = facts[field].first { xml.element("dc:" + field, text: value) }
    }
    // The format requires a date, and the same file must give the same bytes.
    xml.element("meta", ["property": "dcterms:modified"], text: "2000-01-01T00:00:00Z")
  }

  private func writeManifest(to xml: inout XMLWriter) {
    func add(_ id: String, _ name: String, _ type: String, properties: String? = nil) {
      xml.emptyElement(
        "item", ["id": id, "href": name, "media-type": type, "properties": properties])
    }
    add("nav", Self.navName, "application/xhtml+xml", properties: "nav")
    for index in chapters.indices {
      add("c\(index)", Self.address(ofChapter: index), "application/xhtml+xml")
    }
    for (index, image) in images.enumerated() {
      add(
        "i\(index)", image.name, MediaType.of(image.name.lowercasedExtension ?? ""),
        properties: image.name == cover ? "cover-image" : nil)
    }
  }
}

extension ZipWriter.Entry {
  /// An EPUB must begin with this entry, and not compress it.
  static var epubMediaType: Self {
    Self(name: "mimetype", bytes: Array(BookFormat.epub.mediaType.utf8), isCompressed: false)
  }
}
