import Bytes
import Caching
import Formats
import Platform

/// A DOCX, PPTX or ODT file: a zip file of XML. Whatever is made of it is made from its final text,
/// with tracked changes accepted and without comments.
struct OfficeDocument: Document {
  enum Kind: String { case docx, pptx, odt }

  static let version = "2." + EPUBDraft.version
  static let partsReadTogether: Set<DocumentPart> = []
  static let partLimit = 64 << 20

  let file: StoredFile
  let archive: ZipArchive
  let kind: Kind

  init(_ file: StoredFile) throws(DocumentError) {
    self.file = file
    // Office wraps a document that has a password in its older container.
    if try file.start(upTo: 4) == [0xD0, 0xCF, 0x11, 0xE0] {
      throw .unsupported(
        "needs a password, or is in the format of Office 2003",
        remedy: "save it again as DOCX or PPTX, without a password")
    }
    archive = try ZipArchive(of: file)
    if archive.names.contains(where: Self.isWordText) {
      kind = .docx
    } else if archive.contains("ppt/presentation.xml") {
      kind = .pptx
    } else {
      kind = .odt
      let manifest = try? archive.part("META-INF/manifest.xml", limit: Self.partLimit)
      if manifest?.index(of: "encryption-data") != nil { throw .needsPassword }
      guard archive.contains("content.xml") else { throw .damaged }
    }
  }

  /// Word Online calls it `document2.xml`. The tasks in comments lie in `word/documenttasks/`.
  static func isWordText(_ name: String) -> Bool {
    name.filter { !$0.isNumber } == "word/document.xml"
  }

  func facts() -> DocumentFacts {
    let name = kind == .odt ? "meta.xml" : "docProps/core.xml"
    let root = try? archive.xml(name, limit: Self.partLimit)
    let value = { (name: String) in root?.all(name).first?.text }
    var facts = DocumentFacts()
    facts.add("title", value("title") == "Word Document" ? nil : value("title"))
    // In ODF the creator is whoever saved it last.
    facts.add("author", value(kind == .odt ? "initial-creator" : "creator"))
    facts.add("description", value("subject"))
    facts.add("language", value("language"))
    return facts
  }

  func publication(workers: Workers) throws(DocumentError) -> Publication? {
    try EPUBDraft(blocks(), facts: facts()).publication(of: file, workers: workers)
  }

  func writeCopy(to path: Path) throws -> Bool {
    var changed: [ZipWriter.Entry] = []
    var (deleted, kept) = (Set<String>(), Set<String>())
    for name in archive.names {
      guard let cutter = kind.cutter(forPart: name) else { continue }
      let original = try archive.part(name, limit: Self.partLimit)
      let final = cutter.cut(original)
      if final.count != original.count { changed.append(.init(name: name, bytes: final)) }
      for (reference, part) in pictures(of: name) {
        if final.index(of: reference) != nil {
          kept.insert(part)
        } else if original.index(of: reference) != nil {
          deleted.insert(part)
        }
      }
    }
    // Emptied, since the lists of parts still name them.
    changed += deleted.subtracting(kept).sorted().map { .init(name: $0, bytes: []) }
    guard !changed.isEmpty else { return false }
    try file.path.copy(to: path)
    try ZipWriter.write(changed, to: path)
    return true
  }

  /// The pictures and objects that a part may show, each with the text by which it would do so.
  private func pictures(of name: String) -> [(reference: String, part: String)] {
    guard kind != .odt else {
      return archive.names.filter { $0.hasPrefix("Pictures/") }.map { ($0, $0) }
    }
    return relationships(of: name)
      .filter { ["/image", "/oleObject", "/package"].contains(where: $0.type.hasSuffix) }
      .map { ("\"\($0.id)\"", $0.part) }
  }

  /// What hbsite cannot open stays a download.
  static func isSafeUnread(_ file: StoredFile) -> Bool { true }

  func writeConversion(to path: Path) throws {
    let pdf = try withScratchFolder { folder in
      let copy = folder / "document.\(kind.rawValue)"
      if try !writeCopy(to: copy) { try file.path.copy(to: copy) }
      return try LibreOffice.pdf(of: copy)
    }
    try path.create(with: pdf)
  }
}

extension OfficeDocument.Kind {
  /// What takes the marks of review out of a part; nil for one that has none.
  func cutter(forPart name: String) -> XMLCutter? {
    guard name.hasSuffix(".xml") else { return nil }
    return switch self {
    case .docx: name.hasPrefix("word/") ? Self.word : nil
    case .pptx: name.hasPrefix("ppt/comment") || name == "ppt/authors.xml" ? Self.powerPoint : nil
    case .odt: name == "content.xml" || name == "styles.xml" ? Self.openDocument : nil
    }
  }

  private static let word = XMLCutter(
    removing: Set(
      """
      del moveFrom moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd rPrChange
      pPrChange sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange tcPrChange
      numberingChange cellIns cellDel comment commentRangeStart commentRangeEnd commentReference
      commentEx commentId commentExtensible person Task
      """.words), unwrapping: ["ins", "moveTo"],
    // A deleted paragraph would keep its number in a list, and a deleted row its lines.
    blocks: .init(["p", "tr"], marks: ["del", "moveFrom"], content: "r"))
  private static let powerPoint = XMLCutter(removing: ["cm", "cmAuthor", "author"])
  private static let openDocument = XMLCutter(
    removing: Set("tracked-changes change change-start change-end annotation annotation-end".words))
}
