import Bytes
import Caching
import Formats
import Platform
import Text

/// A book in a text file.
struct TextFile: Document {
  static let version = "1." + EPUBDraft.version
  static let dependsOnLanguage = true
  static let partsReadTogether: Set<DocumentPart> = []

  private let file: StoredFile
  /// UTF-8 with line feeds.
  private let text: [UInt8]

  init(_ file: StoredFile) throws(DocumentError) {
    try self.init(file, language: nil)
  }

  init(_ file: StoredFile, language: String?) throws(DocumentError) {
    self.file = file
    let saved = try file.content(limit: ConversionLimits.documentSize)
    text = TextDecoding.lines(from: TextEncoding(of: saved, language: language).decode(saved))
    guard !text.prefix(1024).contains(0) else {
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
    let blocks = TextLayout(text).paragraphs.flatMap(ChapterHeading.blocks)
    return try EPUBDraft(blocks).publication(of: file, workers: workers)
  }
}
