import Bytes
import Diagnostics
import Documents
import Formats
import Platform

/// A kind of file that people take for a catalog, but that is not read as one.
struct ForeignFormat {
  /// The rest of a sentence that begins "this is".
  private let kind: String
  private let remedy: String

  private init(_ kind: String, remedy: String = "export its books as CSV, xlsx or JSON") {
    self.kind = kind
    self.remedy = remedy
  }

  private init(unread name: String, remedy: String = "save it as xlsx or CSV") {
    self.init("\(name), which hbsite does not read", remedy: remedy)
  }

  static let book = Self("a book, not a catalog", remedy: "name its folder, or use hbsite add")
  static let database = Self("a SQLite database, but not a Calibre library")

  /// Recognises a file that is neither zip nor SQLite by how it begins.
  init?(bytes: [UInt8]) {
    let start = Array(bytes.drop(while: \.isASCIIWhitespace).prefix(512))
    let text = String(utf8: start.map(\.asciiLowercased))
    let viaZotero = "import it into Zotero, and export it from there as CSV or CSL JSON"
    if text.hasPrefix("%pdf")
      || [FileSignature.palmDatabase, .djvu].contains(where: { $0.matches(start: bytes) })
    {
      self = .book
    } else if let (_, format) = Self.signatures.first(where: { bytes.starts(with: $0.0) }) {
      self = format
    } else if bytes.has("ustar\0", at: 257) || bytes.has("ustar  \0", at: 257) {
      self = Self.packed("a tar archive")
    } else if text.hasPrefix("<!doctype html") || text.hasPrefix("<html") {
      self.init(
        "a web page, not a catalog",
        remedy: "use the address of the raw file or of its CSV export, which must need no login")
    } else if text.hasPrefix("=ldr") || (bytes.has("450", at: 20) && start.contains(0x1E)) {
      self.init(unread: "a file of MARC records", remedy: viaZotero)
    } else if text.hasPrefix("<?xml") || (text.hasPrefix("<") && Self.isXML(text)) {
      let isMARC = text.contains("marc21") || text.contains("<leader>")
      self.init(
        unread: isMARC ? "MARC XML" : "XML",
        remedy: isMARC ? viaZotero : "export its books as CSV, xlsx or JSON")
    } else if text.hasPrefix("```") {
      self.init("a Markdown code block", remedy: "delete its first and last lines, which have ```")
    } else if start.count(where: { (1..<9).contains($0) }) > 2 {
      self.init("a binary file, not a catalog", remedy: "save it as JSON, YAML, CSV or xlsx")
    } else {
      return nil
    }
  }

  /// Recognises an archive that holds no xlsx workbook.
  init(archive: ZipArchive) {
    let type = (try? archive.read("mimetype", limit: 256)).map { String(utf8: $0) } ?? ""
    if type.contains("epub") || archive.contains("META-INF/container.xml") {
      self = .book
    } else if type.contains("opendocument.spreadsheet") {
      self.init(unread: "an OpenDocument spreadsheet (ods)")
    } else if type.contains("opendocument") {
      self.init(unread: "an OpenDocument file (such as odt)", remedy: Self.copyTable)
    } else if archive.contains("Index/Document.iwa") || archive.contains("Index.zip") {
      self.init(unread: "an Apple Numbers or Pages document")
    } else if archive.contains("word/document.xml") {
      self.init(unread: "a Word document (docx)", remedy: Self.copyTable)
    } else if archive.contains("xl/workbook.bin") {
      self.init(unread: "a binary Excel workbook (xlsb)")
    } else {
      self = Self.packed("a zip archive, but not an xlsx workbook")
    }
  }

  func refusal(of file: String) -> Diagnostic {
    .error("this is \(kind)", at: SourceLocation(file: file), remedy: remedy)
  }

  private static let copyTable = "copy its table into a spreadsheet, and save that as xlsx or CSV"

  private static func packed(_ kind: String) -> Self {
    Self(kind, remedy: "unpack it, and name the catalog inside")
  }

  private static let signatures: [([UInt8], Self)] = [
    (
      [0xD0, 0xCF, 0x11, 0xE0],
      Self(
        "an old Office file (xls or doc), or one with a password",
        remedy: "save it as plain xlsx or CSV")
    ),
    ([0x1F, 0x8B], Self("compressed with gzip", remedy: "unpack it with gunzip")),
    (Array("BZh91AY".utf8), packed("compressed with bzip2")),
    ([0xFD, 0x37, 0x7A, 0x58, 0x5A], packed("compressed with xz")),
    ([0x28, 0xB5, 0x2F, 0xFD], packed("compressed with zstd")),
    ([0x37, 0x7A, 0xBC, 0xAF], packed("a 7z archive")),
    (Array("Rar!\u{1A}".utf8), packed("a RAR archive")),
    (Array("{\\rtf".utf8), Self(unread: "an RTF document", remedy: copyTable)),
    (Array("bplist0".utf8), Self("a property list, not a catalog")),
    (Array("PAR1\u{15}".utf8), Self(unread: "a Parquet table")),
    (Array("\0\u{1}\0\0Standard ".utf8), Self(unread: "an Access database")),
    ([0x89, 0x50, 0x4E, 0x47], Self("a PNG image, not a catalog", remedy: "check the path")),
    ([0xFF, 0xD8, 0xFF], Self("a JPEG image, not a catalog", remedy: "check the path")),
  ]

  private static func isXML(_ text: String) -> Bool {
    text.contains("</") || text.contains("xmlns")
  }
}
