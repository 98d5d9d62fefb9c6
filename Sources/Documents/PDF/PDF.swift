import Bytes
import Caching
import Formats
import Platform

/// Reads PDFs with poppler's programs.
final class PDF: Document {
  static var version: String { "4" + (Poppler.hasEncodingData ? "-cjk" : "") }
  /// Starting a program costs as much as reading ten pages, and one gives both of these.
  static let partsReadTogether: Set<DocumentPart> = [.facts, .text]

  private let path: Path
  private var wholeText: PDFText?

  init(_ file: StoredFile) {
    path = file.path
  }

  func text() throws(DocumentError) -> [UInt8]? {
    wholeText = try PDFText(of: path)
    return try wholeText?.searchable()
  }

  func facts() throws(DocumentError) -> DocumentFacts {
    let start = Result { () throws(DocumentError) -> PDFText in
      if let wholeText { return wholeText }
      return try PDFText(of: path, pageLimit: PrintedIdentifiers.pageLimit)
    }
    let text = try? start.get()
    var info = text?.info ?? [:]
    info["Pages"] = wholeText.map { String($0.pageCount) }
    if text?.info == nil || wholeText == nil { info.merge(try report()) { first, _ in first } }
    var facts = DocumentFacts()
    for (field, key) in [
      ("title", "Title"), ("author", "Author"), ("description", "Subject"), ("page_count", "Pages"),
    ] {
      facts.add(field, info[key].flatMap { PDFString.mended($0, key: key, in: path) })
    }
    // A stream's dictionary is never compressed, so that of XMP can be seen.
    if info["Metadata Stream"].map({ $0 != "no" })
      ?? ((try? path.holds(anyOf: ["/Metadata", "/XML"])) != false)
    {
      try addXMP(to: &facts)
    }
    // Any other fault is reported when the whole text is read.
    if case .failure(.interrupted) = start { throw .unfinished(facts) }
    let (doi, isbns) = PrintedIdentifiers.find(
      in: text?.firstPages(PrintedIdentifiers.pageLimit) ?? [])
    facts.add("printed_doi", doi)
    facts.add("printed_isbn", isbns)
    return facts
  }

  func titlePage() throws(DocumentError) -> DocumentFacts {
    let page = TitlePage(
      layout: try Poppler.run(
        ["pdftotext", "-bbox-layout", "-enc", "UTF-8", "-l", "1"], on: path, "-", seconds: 30))
    var facts = DocumentFacts()
    facts.add("title", page.title)
    facts.add("line", page.shortLines)
    return facts
  }

  /// What `pdfinfo` says, by its labels.
  private func report() throws(DocumentError) -> [String: String] {
    var report: [String: String] = [:]
    for line in try Poppler.run(["pdfinfo", "-enc", "UTF-8"], on: path, seconds: 30).split(
      separator: 0x0A)
    {
      let label = String(utf8: line.prefix { $0 != UInt8(ascii: ":") })
      // A title with line breaks could hold any later line too.
      guard report[label] == nil || ["Pages", "Metadata Stream"].contains(label) else { continue }
      report[label] = String(utf8: line.drop { $0 != UInt8(ascii: ":") }.dropFirst()).trimmed
    }
    return report
  }

  private func addXMP(to facts: inout DocumentFacts) throws(DocumentError) {
    do {
      let packet = try Poppler.run(["pdfinfo", "-meta"], on: path, seconds: 30)
      if let xmp = try? XMLElement(flawedXML: packet) { Self.add(xmp, to: &facts) }
    } catch {
      if error == .tooSlow || error == .interrupted(.poppler) { throw .unfinished(facts) }
    }
  }

  private static func add(_ xmp: XMLElement, to facts: inout DocumentFacts) {
    // Deeper elements of these names describe something else, such as a schema or a placed image.
    let subjects = xmp.all("Description")
    let properties = (subjects.isEmpty ? [xmp] : subjects).flatMap(\.elements)
    func items(_ name: String) -> [String] {
      guard let property = properties.first(where: { $0.name == name }) else { return [] }
      return property.elements.isEmpty ? [property.text] : property.all("li").map(\.text)
    }
    facts.add("title", items("title").first)
    // Many programs put all the names in one item.
    let creators = items("creator")
    facts.add(creators.count > 1 ? "authors" : "author", creators)
    facts.add("description", items("description").first)
    facts.add("language", items("language").first)
    facts.add("publisher", items("publisher").first)
  }

  /// The first page as a JPEG of a large cover's width and quality, so that it can serve as one.
  /// Of a page that is a long strip, only the top is drawn.
  func cover() throws(DocumentError) -> [UInt8]? {
    let page = ["-f", "1", "-l", "1", "-singlefile", "-cropbox"]
    let size = ["-scale-to-x", "600", "-scale-to-y", "-1", "-W", "1800", "-H", "1800"]
    let image = try Poppler.run(
      ["pdftoppm", "-jpeg", "-jpegopt", "quality=80"] + page + size, on: path, seconds: 60)
    guard !image.isEmpty else { throw .damaged }
    return image
  }

  /// The letters of U+FB00 to U+FB06.
  private static let ligatures = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"]

  static func expandingLigatures(in text: [UInt8]) -> [UInt8] {
    guard text.firstIndex(ofByte: 0xEF, in: text.indices) != nil else { return text }
    var result: [UInt8] = []
    result.reserveCapacity(text.count)
    for byte in text {
      if (0x80...0x86).contains(byte), result.last == 0xAC, result.dropLast().last == 0xEF {
        result.removeLast(2)
        result.append(ligatures[Int(byte) - 0x80])
      } else {
        result.append(byte)
      }
    }
    return result
  }
}
