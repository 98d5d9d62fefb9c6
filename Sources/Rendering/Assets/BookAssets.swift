import Bytes
import Caching
import Catalog
import Documents
import Images
import Workspace

/// Each book's files, cover, text and readable form, by the book's index in the library.
package struct BookAssets: Sendable {
  /// The text of one of a book's stored files.
  struct Text: Sendable {
    /// What the form feeds in it end.
    enum Kind: Equatable, Sendable {
      case pages
      case passages(chapters: [ChapterStart])
    }

    /// An index into the book's files.
    let file: Int
    let content: StoredFile
    let kind: Kind
  }

  package let files: [[BookFile]]
  package let covers: [Int: Cover]
  let texts: [Int: [Text]]
  let readables: [Int: Readable]
  /// Nil unless some book needs it and it is installed.
  package let pdfJS: ScriptLibrary.Copy?
  /// Nil unless it is installed.
  let qrCodes: ScriptLibrary.Copy?

  func hasFiles(_ book: Int) -> Bool { !files[book].isEmpty }

  /// The endings of its files, each once.
  func formats(ofBook book: Int) -> [String] {
    let endings = files[book].map(\.format.fileExtension)
    return endings.count > 1 ? endings.distinct(by: \.self).elements : endings
  }

  /// Whether its PDF opens in pdf.js.
  func hasViewer(_ book: Int) -> Bool { pdfJS != nil && readables[book]?.pdf != nil }

  /// Every file to copy into the site.
  var copies: [Route: StoredFile] {
    var copies: [Route: StoredFile] = [:]
    for list in files {
      for file in list { if let copy = file.copy { copies[copy.route] = copy.file } }
    }
    for image in covers.values.flatMap({ [$0.small, $0.large] }) {
      copies[.cover(image)] = image.file
    }
    return copies
  }

  /// Appends what tells one book's assets from any others.
  func appendVersion(ofBook book: Int, to bytes: inout [UInt8]) {
    for file in files[book] {
      bytes.append(sized: file.format.fileExtension)
      bytes.append(word: file.copy?.file.digest.low ?? 0)
      bytes.append(word: file.copy?.source.file.digest.low ?? 0)
    }
    if let cover = covers[book] {
      bytes.append(digest: cover.small.file.digest)
      bytes.append(digest: cover.large.file.digest)
    }
    for text in texts[book] ?? [] {
      bytes.append(integer: text.file)
      bytes.append(digest: text.content.digest)
    }
    if hasViewer(book) { bytes.append(sized: "viewer") }
    if let (file, stored) = readables[book]?.publication {
      bytes.append(integer: file)
      bytes.append(digest: stored.content.digest)
    }
  }
}

extension [BookFile] {
  package var isAnyStored: Bool { contains { $0.copy != nil } }

  var firstStoredPDF: Int? { firstIndex { $0.format == .pdf && $0.copy != nil } }
}
