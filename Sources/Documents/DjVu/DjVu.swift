import Bytes
import Caching
import Formats
import Platform

/// A DjVu file, read with DjVuLibre's programs. No browser shows one, and as a PDF it would be many
/// times as large, so the reader has its text: a chapter for each page.
struct DjVu: Document {
  static let version = "1." + EPUBDraft.version
  static let partsReadTogether: Set<DocumentPart> = []

  private let file: StoredFile

  init(_ file: StoredFile) throws(DocumentError) {
    self.file = file
    let start = try file.start(upTo: 25)
    guard FileSignature.djvu.matches(start: start), start.count == 25,
      start.number(at: 8, bytes: 4) ?? 0 <= file.size - 12
    else { throw .damaged }
    // Its pages would be read from files beside it, which the site does not get.
    if start.has("DJVMDIRM", at: 12), start[24] < 0x80 {
      throw .unsupported(
        "only lists pages that are in other files", remedy: "bundle them with \"djvmcvt -b\"")
    }
  }

  func facts() throws(DocumentError) -> DocumentFacts {
    let answer = SExpression.all(in: try ask("n; print-meta")).compactMap(\.string)
    let pairs = stride(from: 2, to: answer.count, by: 2).map {
      (key: answer[$0 - 1].lowercased(), value: answer[$0])
    }
    var facts = DocumentFacts()
    facts.add("page_count", answer.first)
    for field in ["title", "author", "year", "publisher", "series", "isbn", "language"] {
      facts.add(field, pairs.filter { $0.key == field }.map(\.value))
    }
    return facts
  }

  /// By way of a PDF, since ddjvu writes no format that a cover may have.
  func cover() throws(DocumentError) -> [UInt8]? {
    try withScratchFolder { folder in
      let page = folder / "page.pdf"
      try ExternalProgram.djvuLibre.run(
        ["ddjvu", "-format=pdf", "-page=1", "-size=1200x3600", file.path.string, page.string],
        seconds: 60)
      return try PDF(StoredFile(path: page, digest: file.digest, size: 0)).cover()
    }
  }

  func publication(workers: Workers) throws(DocumentError) -> Publication? {
    let text = try ExternalProgram.djvuLibre.run(
      ["djvutxt", "--detail=page", file.path.string], seconds: 180)
    let pages = DjVuPages(text: text, outline: try ask("print-outline"), directory: try ask("ls"))
    guard !pages.draft.chapters.isEmpty else {
      throw .unsupported(
        "has no text layer", remedy: "add one with an OCR program, such as ocrodjvu")
    }
    var publication = try pages.draft.publication(of: file, workers: workers)
    // The contents would name a page after its first heading, and lose its number.
    for (index, chapter) in pages.draft.chapters.enumerated() {
      publication?.chapters[index].title = chapter.title
    }
    return publication
  }

  private func ask(_ script: String) throws(DocumentError) -> [UInt8] {
    try ExternalProgram.djvuLibre.run(
      ["djvused", "-u", "-e", script, file.path.string], seconds: 30)
  }
}
