import Bytes
import Caching
import Formats
import Images
import Platform
import Text

/// An FB2 file, bare or zipped: one XML document, with its images inside it in Base 64.
struct FictionBook: Document {
  static let version = "1." + EPUBDraft.version
  private static let sizeLimit = 128 << 20

  private let file: StoredFile
  private let root: XMLElement

  init(_ file: StoredFile) throws(DocumentError) {
    self.file = file
    var xml = try file.content(limit: Self.sizeLimit)
    if xml.starts(with: ZipArchive.signature) {
      let archive = try ZipArchive(of: file)
      let names = archive.names.filter { !$0.hasPrefix("__MACOSX/") && !$0.hasSuffix("/") }
      let books = names.filter { $0.lowercasedExtension == "fb2" }
      guard books.count < 2 else {
        throw .unsupported("holds \(books.count.grouped) books", remedy: "unpack it")
      }
      guard let name = books.first ?? names.first else { throw .damaged }
      xml = try archive.part(name, limit: Self.sizeLimit)
    }
    // The parser would make what it could of half a book.
    guard FileSignature.fictionBook.isComplete(file.path, tail: Array(xml.suffix(1 << 16))) else {
      throw .damaged
    }
    xml = TextEncoding(ofDocument: xml, language: Self.language(statedIn: xml)).decode(xml)
    if let wellFormed = try? XMLElement(xml: xml) {
      root = wellFormed
      return
    }
    do { root = try XMLElement(flawedXML: TagBalancer.balanced(xml)) } catch {
      throw DocumentError(ZipArchive.Failure(part: "the text", error))
    }
  }

  func facts() -> DocumentFacts {
    let printed = root.first("description")?.first("publish-info")
    let series = info?.first("sequence")
    var facts = DocumentFacts()
    facts.add("title", info?.first("book-title")?.text)
    facts.add("authors", (info?.all("author") ?? []).map(Self.name))
    facts.add("description", info?.first("annotation").map(Self.description))
    facts.add("language", info?.first("lang")?.text)
    facts.add("year", info?.first("date").map { $0["value"] ?? $0.text })
    facts.add("year", printed?.first("year")?.text)
    facts.add("publisher", printed?.first("publisher")?.text)
    facts.add("isbn", printed?.first("isbn")?.text)
    facts.add("series", series?["name"])
    facts.add("series_index", series?["number"] == "0" ? nil : series?["number"])
    return facts
  }

  func cover() -> [UInt8]? {
    let binary = binaries.first { coverID != nil && $0["id"] == coverID }
    let bytes = Base64.decode((binary?.text ?? "").utf8)
    return ImageFormat(of: bytes) == nil ? nil : bytes
  }

  func writeConversion(to path: Path) throws {
    var draft = EPUBDraft(facts: facts())
    var images: [String: String] = [:]
    for binary in binaries {
      guard let id = binary["id"], images[id] == nil else { continue }
      let bytes = Base64.decode(binary.text.utf8)
      let entry = ImageFormat(of: bytes).map { "image." + $0.rawValue } ?? id
      guard let type = ResourceType(entry: entry, mediaType: binary["content-type"]),
        type.kind == .image
      else { continue }
      let name = "image\(images.count + 1).\(type.fileExtension)"
      images[id] = name
      draft.images.append(.init(name: name, bytes: bytes))
    }
    draft.cover = coverID.flatMap { images[$0] }
    FictionBookText(bodies: root.all("body"), images: images).add(to: &draft)
    try draft.write(to: path, source: file)
  }

  private var info: XMLElement? { root.first("description")?.first("title-info") }
  private var binaries: [XMLElement] { root.elements.filter { $0.name == "binary" } }
  private var coverID: String? { info?.first("coverpage")?.first("image")?.linkedID }

  /// Its code page is taken for a file that names no encoding, or wrongly names UTF-8.
  private static func language(statedIn xml: [UInt8]) -> String? {
    Array(xml.prefix(1 << 16)).index(of: "<lang>").map { start in
      String(utf8: xml[start...].dropFirst(6).prefix(8).prefix(while: \.isASCIILetter))
    }
  }

  private static func name(of person: XMLElement) -> String {
    let parts = ["first-name", "middle-name", "last-name"].compactMap { person.first($0)?.text }
    return parts.joined(separator: " ").singleLine.nonEmpty ?? person.first("nickname")?.text ?? ""
  }

  /// As HTML, which is what other formats give.
  private static func description(in annotation: XMLElement) -> String {
    var html = XMLWriter()
    for part in annotation.elements.isEmpty ? [annotation] : annotation.elements {
      if let text = part.text.singleLine.nonEmpty { html.element("p", text: text) }
    }
    return String(utf8: html.bytes)
  }
}

extension XMLElement {
  /// What an FB2 link or image refers to within the book.
  var linkedID: String? { self["href"].map { String($0.trimmed.trimmingPrefix("#")) } }
}
