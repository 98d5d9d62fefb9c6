import Bytes
import Caching
import Formats
import Platform
import Text

/// A book in a text file.
struct TextFile: Document {
  static let version = "1." + EPUBDraft.version
  static let dependsOnLanguage = true
  static let remedyForOmission =
    "if any letter looks wrong, give the book its \"language\", or save it as UTF-8"
  static let partsReadTogether: Set<DocumentPart> = []

  private let file: StoredFile
  private let encoding: TextEncoding
  /// UTF-8 with line feeds.
  private let text: [UInt8]

  init(_ file: StoredFile) throws(DocumentError) {
    try self.init(file, language: nil)
  }

  init(_ file: StoredFile, language: String?) throws(DocumentError) {
    self.file = file
    let saved = try file.content(limit: ConversionLimits.documentSize)
    encoding = TextEncoding(of: saved, language: language)
    let padded = TextDecoding.lines(from: encoding.decode(saved))
    text = Array(padded[..<(padded.lastIndex { $0 != 0 }.map { $0 + 1 } ?? 0)])
    guard text.prefix(1024).count(where: { $0 == 0 }) < 3 else {
      throw .unsupported(
        "is not text, or is UTF-16 without a byte order mark", remedy: "save it as UTF-8")
    }
  }

  /// Only Project Gutenberg's files state any.
  func facts() -> DocumentFacts {
    var facts = DocumentFacts()
    let start = Array(text.prefix(4096))
    guard start.index(of: "Project Gutenberg") != nil else { return facts }
    let lines = start.split(separator: 0x0A)
    for (field, label) in [("title", "Title:"), ("author", "Author:"), ("language", "Language:")] {
      let line = lines.first { $0.starts(with: label.utf8) }
      facts.add(field, line.map { String(utf8: $0.dropFirst(label.utf8.count)) })
    }
    return facts
  }

  func publication(workers: Workers) throws(DocumentError) -> Publication? {
    let blocks = ChapterHeading.blocks(in: TextLayout(text).paragraphs)
    var publication = try EPUBDraft(blocks).publication(of: file, workers: workers)
    if !encoding.isUnicode {
      publication?.omissions.append("is not valid UTF-8, so it was read as \(encoding.name)")
    }
    return publication
  }
}
