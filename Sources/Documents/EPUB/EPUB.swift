import Bytes
import Caching
import Formats
import Platform

/// An EPUB that is open for reading: its entries, and the package document that describes them.
struct EPUB: Document, Sendable {
  static let version = "7"
  static let documentLimit = 16 << 20
  private static let candidateLimit = 8

  let file: StoredFile
  let archive: ZipArchive
  /// The package document's entry, against which its references are resolved.
  let path: String
  let document: XMLElement

  init(_ file: StoredFile) throws(DocumentError) {
    self.file = file
    do {
      archive = try ZipArchive(file.path)
      (path, document) = try Self.findDocument(in: archive)
    } catch {
      throw DocumentError(error)
    }
  }

  func facts() -> DocumentFacts { EPUBMetadata(document).facts }

  /// The entry that a reference in the package document leads to; nil if there is none.
  func entry(_ reference: String) -> String? { archive.existingEntry(reference, from: path) }

  func xml(_ entry: String) -> XMLElement? {
    try? archive.xml(entry, limit: Self.documentLimit, mayBeFlawed: true)
  }

  /// Tries what `container.xml` names, which may be other renditions too, and then any OPF file.
  private static func findDocument(in archive: ZipArchive) throws(ZipArchive.Failure)
    -> (path: String, document: XMLElement)
  {
    let container = try? archive.xml(
      "META-INF/container.xml", limit: documentLimit, mayBeFlawed: true)
    let named = (container?.all("rootfile") ?? []).filter { $0["media-type"] != "application/pdf" }
      .prefix(candidateLimit).compactMap { archive.existingEntry($0["full-path"] ?? "", from: "") }
    let others = archive.names.filter {
      $0.lowercasedExtension == "opf" && !$0.hasPrefix("__MACOSX/") && !named.contains($0)
    }
    var failure: ZipArchive.Failure?
    for name in (named + others).prefix(candidateLimit) {
      do {
        let root = try archive.xml(name, limit: documentLimit, mayBeFlawed: true)
        if root.name == "package" || root.first("manifest") != nil { return (name, root) }
      } catch {
        failure = failure ?? error
      }
    }
    throw failure ?? ZipArchive.Failure(problem: "has no package document")
  }
}

/// A package document on its own, such as the `metadata.opf` that Calibre keeps beside a book.
struct PackageFile: Document {
  static let version = EPUB.version

  private let document: XMLElement

  init(_ file: StoredFile) throws(DocumentError) {
    do { document = try XMLElement(flawedXML: file.path.read(limit: EPUB.documentLimit)) } catch {
      throw .damaged
    }
  }

  func facts() -> DocumentFacts { EPUBMetadata(document).facts }
}
