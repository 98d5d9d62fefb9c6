import Bytes
import Caching
import Formats
import Synchronization

/// An EPUB during its conversion, which the threads that work on its chapters share.
final class EPUBSource: Sendable {
  let spine: Spine
  let resources: ResourceList
  let book: EPUB
  private let encrypted: Set<String>
  /// By entry in lower case.
  private let chapters: [String: Int]
  /// The entries by `fileName(of:)`.
  private let namesakes: [String: [String]]
  private let bytesRead = Atomic(0)
  private let bytesWritten = Atomic(0)

  init(_ book: EPUB) {
    self.book = book
    spine = Spine(of: book)
    resources = ResourceList(of: book.file, in: book.archive)
    // Programs that remove DRM may leave this list empty.
    let references = book.xml("META-INF/encryption.xml")?.all("CipherReference") ?? []
    encrypted = Set(
      references.compactMap { $0["URI"] }.compactMap {
        (book.archive.existingEntry($0, from: "") ?? book.entry($0))?.lowercased()
      })
    chapters = Dictionary(zip(spine.items.map { $0.entry.lowercased() }, 0...)) { first, _ in first
    }
    namesakes = Dictionary(grouping: book.archive.names, by: Self.fileName)
  }

  func isEncrypted(_ entry: String) -> Bool { encrypted.contains(entry.lowercased()) }

  func chapter(at entry: String) -> Int? { chapters[entry.lowercased()] }

  /// The entry that a relative URL in the entry `name` leads to. In a flawed book it may start from
  /// the package's folder or the root, or be right only in the file's name.
  func entry(_ reference: String, from name: String) -> String? {
    for start in [name, book.path, ""] {
      if let entry = book.archive.existingEntry(reference, from: start) { return entry }
    }
    let path = reference.prefix { $0 != "#" && $0 != "?" }
    let found = namesakes[Self.fileName(of: String(path).percentDecoded)]
    return found?.count == 1 ? found?.first : nil
  }

  /// In lower case, and with one ending for all that a chapter may have.
  private static func fileName(of entry: String) -> String {
    let name = entry.lowercased().split(separator: "/").last.map(String.init) ?? ""
    guard let ending = name.lowercasedExtension, ["html", "htm"].contains(ending) else {
      return name
    }
    return name.dropLast(ending.count) + "xhtml"
  }

  func document(_ entry: String) throws(DocumentError) -> [UInt8] {
    try Self.spend(0, of: bytesRead)
    let bytes = try book.archive.part(entry, limit: ConversionLimits.documentSize)
    try Self.spend(bytes.count, of: bytesRead)
    return bytes
  }

  func tree(of entry: String) throws(DocumentError) -> MarkupTree {
    let bytes = try document(entry)
    // Text has next to no control characters, and ciphertext has one in ten.
    let start = bytes.prefix(1024)
    if start.count(where: { (1..<0x20).contains($0) && !$0.isASCIIWhitespace }) > 8 + start.count
      / 32,
      !start.starts(with: [0xFF, 0xFE]), !start.starts(with: [0xFE, 0xFF])
    {
      // Kobo's and Apple's DRM may come with no list of what it has encrypted.
      let rights = ["rights.xml", "META-INF/rights.xml", "META-INF/sinf.xml"]
      throw rights.contains(where: book.archive.contains)
        ? .protected : .unreadable("has a damaged part, \(entry)")
    }
    do { return try MarkupTree(parsing: bytes, language: spine.language) } catch {
      throw DocumentError(ZipArchive.Failure(part: entry, error))
    }
  }

  /// Counts what the conversion has made, which notes and imports can make more than it has read.
  func count(written size: Int) throws(DocumentError) { try Self.spend(size, of: bytesWritten) }

  private static func spend(_ size: Int, of total: borrowing Atomic<Int>) throws(DocumentError) {
    let limit = ConversionLimits.allDocumentsSize
    guard total.add(size, ordering: .relaxed).newValue <= limit else {
      throw .tooLarge("holds more than \(limit.asSizeLimit) of text and styles")
    }
  }
}
