import Bytes

/// A kind of file that can be a book. To add one, list it in `all`, with a `Document` if anything
/// can be read out of it.
package struct BookFormat: Sendable {
  package enum Medium: Sendable { case pdf, document, audio, video }

  /// Which of its endings a file has, in lower case and without the dot.
  package private(set) var fileExtension: String
  package let medium: Medium
  /// What a download in this format may be; empty if it may be anything.
  package let signatures: [FileSignature]
  /// What can be read out of its files.
  package private(set) var parts: Set<DocumentPart> = []
  private(set) var document: (any Document.Type)?
  private let endings: [String]
  /// The official one, and then others that servers use.
  private let mediaTypes: [String]

  package static let epub = BookFormat("epub", "application/epub+zip application/epub", [.zip])
    .read(by: EPUB.self, for: .facts, .cover, .publication, .copy)
  package static let pdf = BookFormat("pdf", "application/pdf application/x-pdf", [.pdf], .pdf)
    .read(by: PDF.self, for: .facts, .titlePage, .cover, .text)

  /// Of a book's files, the one whose format comes first gives its facts, its cover and its pages.
  package static let all: [BookFormat] = [
    epub, pdf,
    // Comics often bear a sibling's extension.
    BookFormat("cbz", "application/vnd.comicbook+zip application/x-cbz", [.zip, .rar, .sevenZip])
      .read(by: ComicArchive.self, for: .facts, .cover, .publication),
    BookFormat("cbr", "application/vnd.comicbook-rar application/x-cbr", [.zip, .rar, .sevenZip]),
    BookFormat("cb7", "application/x-cb7"),
    BookFormat("cbt", "application/x-cbt"),
    BookFormat("kepub", "application/kepub+zip").read(by: EPUB.self, for: .copy),
    BookFormat("mobi", "application/x-mobipocket-ebook", [.palmDatabase]),
    BookFormat("prc", "application/x-mobipocket-ebook"),
    BookFormat(
      "azw3", "application/vnd.amazon.mobi8-ebook application/x-mobi8-ebook", [.palmDatabase]),
    BookFormat("azw azw4 kfx", "application/vnd.amazon.ebook"),
    BookFormat("lit", "application/x-ms-reader"),
    BookFormat("lrf", "application/x-sony-bbeb"),
    BookFormat("chm", "application/vnd.ms-htmlhelp"),
    BookFormat(
      "fb2", "application/x-fictionbook+xml application/x-fictionbook", [.fictionBook, .zip]),
    BookFormat("fb2.zip fbz", "application/fb2+zip"),
    BookFormat("djvu djv", "image/vnd.djvu image/x-djvu", [.djvu]),
    recording("mp3", "audio/mpeg audio/mp3"),
    recording("m4a", "audio/mp4 audio/x-m4a"),
    recording("m4b", "audio/mp4 audio/x-m4b"),
    recording("ogg oga", "audio/ogg application/ogg"),
    recording("opus", "audio/ogg audio/opus"),
    recording("aac", "audio/aac"),
    recording("flac", "audio/flac audio/x-flac"),
    recording("wav", "audio/wav audio/x-wav audio/wave"),
    recording("mp4", "video/mp4"),
    recording("m4v", "video/mp4 video/x-m4v"),
    recording("webm", "video/webm"),
    recording("ogv", "video/ogg"),
    recording("mov", "video/quicktime"),
    recording("mkv", "video/x-matroska video/matroska"),
  ]

  /// These two are read as books are, but are none.
  static let packageFile = BookFormat(unknown: "opf").read(by: PackageFile.self, for: .facts)
  static let image = BookFormat(unknown: "image").read(by: ImageFile.self, for: .copy)

  package static let unknownType = "application/octet-stream"

  private static let byEnding = Dictionary(
    all.flatMap { format in format.endings.map { ($0, format) } }
  ) { first, _ in first }

  private init(
    _ endings: String, _ mediaTypes: String, _ signatures: [FileSignature] = [],
    _ medium: Medium = .document
  ) {
    self.endings = endings.words
    self.mediaTypes = mediaTypes.words
    self.signatures = signatures
    self.medium = medium
    fileExtension = self.endings[0]
  }

  private static func recording(_ endings: String, _ mediaTypes: String) -> BookFormat {
    BookFormat(
      endings, mediaTypes, [.audioOrVideo], mediaTypes.hasPrefix("audio") ? .audio : .video)
  }

  private func read(by document: any Document.Type, for parts: DocumentPart...) -> BookFormat {
    var format = self
    (format.document, format.parts) = (document, Set(parts))
    return format
  }

  package var mediaType: String { mediaTypes[0] }

  /// Those that have a part, in the order of `all`.
  package static func all(with part: DocumentPart) -> [BookFormat] {
    all.filter { $0.parts.contains(part) }
  }

  /// For a file that is offered as it is, though hbsite does not know its ending.
  package init(unknown ending: String) {
    self.init(ending, Self.unknownType)
  }

  /// - Parameter fileExtension: In lower case, without the dot.
  package init?(fileExtension: String) {
    guard let known = Self.byEnding[fileExtension] else { return nil }
    self = known
    self.fileExtension = fileExtension
  }

  /// By the ending of a file's name or path, in any case.
  package init?(fileName: String) {
    guard let ending = fileName.lowercasedExtension else { return nil }
    let inner = ending == "zip" ? String(fileName.dropLast(4)).lowercasedExtension : nil
    self.init(fileExtension: inner.map { $0 + ".zip" } ?? ending)
  }

  /// The format that a `Content-Type` names.
  package init?(servedAs mediaType: String?) {
    guard let known = Self.all.first(where: { $0.mediaTypes.contains(mediaType ?? "") }) else {
      return nil
    }
    self = known
  }
}

extension BookFormat: Hashable {
  package static func == (left: Self, right: Self) -> Bool {
    left.fileExtension == right.fileExtension
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(fileExtension) }
}
