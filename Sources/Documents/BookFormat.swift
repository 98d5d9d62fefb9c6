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
  /// Whether most such files are no books, so that one counts only where the owner says so.
  package private(set) var mustBeNamed = false
  /// Whether a book's id comes from the title and author in such a file. Other formats have always
  /// been known by their files' names, and their addresses must not move.
  package private(set) var decidesID = false
  /// Whether its own publication has no more than the text, so that any PDF is better to read.
  package private(set) var isReadAsText = false
  private(set) var document: (any Document.Type)?
  private var conversionEnding: String?
  private let endings: [String]
  /// The official one, and then others that servers use.
  private let mediaTypes: [String]

  package static let epub = BookFormat("epub", "application/epub+zip application/epub", [.zip])
    .read(by: EPUB.self, for: .facts, .cover, .publication, .copy).with { $0.decidesID = true }
  package static let pdf = BookFormat("pdf", "application/pdf application/x-pdf", [.pdf], .pdf)
    .read(by: PDF.self, for: .facts, .titlePage, .cover, .text).with { $0.decidesID = true }

  /// Of a book's files, the one whose format comes first gives its facts, its cover and its pages.
  package static let all: [BookFormat] = [
    epub, pdf,
    comic("cbz", "application/vnd.comicbook+zip application/x-cbz").with { $0.decidesID = true },
    comic("cbr", "application/vnd.comicbook-rar application/x-cbr"),
    comic("cb7", "application/x-cb7"),
    comic("cbt", "application/x-cbt"),
    BookFormat("kepub", "application/kepub+zip").read(by: EPUB.self, for: .copy),
    kindle("azw3", "application/vnd.amazon.mobi8-ebook application/x-mobi8-ebook", [.palmDatabase]),
    kindle("mobi", "application/x-mobipocket-ebook", [.palmDatabase]),
    kindle("prc", "application/x-mobipocket-ebook"),
    kindle("azw", "application/vnd.amazon.ebook"),
    BookFormat("azw4 kfx", "application/vnd.amazon.ebook"),
    BookFormat("lit", "application/x-ms-reader"),
    BookFormat("lrf", "application/x-sony-bbeb"),
    BookFormat("chm", "application/vnd.ms-htmlhelp"),
    fictionBook(
      "fb2", "application/x-fictionbook+xml application/x-fictionbook", [.fictionBook, .zip]),
    fictionBook("fb2.zip fbz", "application/fb2+zip"),
    BookFormat("djvu djv", "image/vnd.djvu image/x-djvu", [.djvu])
      .read(by: DjVu.self, for: .facts, .cover, .publication).with { $0.isReadAsText = true },
    office("docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
    office("odt", "application/vnd.oasis.opendocument.text"),
    office("pptx", "application/vnd.openxmlformats-officedocument.presentationml.presentation"),
    BookFormat("txt", "text/plain").read(by: TextFile.self, for: .facts, .publication)
      .with { ($0.mustBeNamed, $0.isReadAsText) = (true, true) },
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
  static let packageFile = BookFormat(unknown: "opf").read(by: PackageFile.self, for: .facts).with {
    $0.decidesID = true
  }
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

  /// Comics often bear a sibling's extension.
  private static func comic(_ endings: String, _ mediaTypes: String) -> BookFormat {
    BookFormat(endings, mediaTypes, [.zip, .rar, .sevenZip, .tar])
      .read(by: ComicArchive.self, for: .facts, .cover, .publication)
  }

  private static func kindle(
    _ endings: String, _ mediaTypes: String, _ signatures: [FileSignature] = []
  )
    -> BookFormat
  {
    BookFormat(endings, mediaTypes, signatures).read(by: KindleBook.self, for: .facts, .cover)
      .converted(to: "epub")
  }

  private static func fictionBook(
    _ endings: String, _ mediaTypes: String, _ signatures: [FileSignature] = []
  )
    -> BookFormat
  {
    BookFormat(endings, mediaTypes, signatures).read(by: FictionBook.self, for: .facts, .cover)
      .converted(to: "epub")
  }

  private static func office(_ endings: String, _ mediaTypes: String) -> BookFormat {
    BookFormat(endings, mediaTypes).read(by: OfficeDocument.self, for: .facts, .publication, .copy)
      .converted(to: "pdf").with { ($0.mustBeNamed, $0.isReadAsText) = (true, true) }
  }

  private static func recording(_ endings: String, _ mediaTypes: String) -> BookFormat {
    guard mediaTypes.hasPrefix("audio") else {
      return BookFormat(endings, mediaTypes, [.audioOrVideo], .video)
    }
    let format = BookFormat(endings, mediaTypes, [.audioOrVideo], .audio)
    // TagLib does not read a bare stream of AAC.
    return endings == "aac" ? format : format.read(by: AudioFile.self, for: .facts, .cover)
  }

  private func read(by document: any Document.Type, for parts: DocumentPart...) -> BookFormat {
    with { ($0.document, $0.parts) = (document, Set(parts)) }
  }

  private func converted(to ending: String) -> BookFormat {
    with { ($0.conversionEnding, $0.parts) = (ending, parts.union([.conversion])) }
  }

  private func with(_ change: (inout BookFormat) -> Void) -> BookFormat {
    var format = self
    change(&format)
    return format
  }

  /// The format in which the site offers its books too, and reads them.
  package var conversion: BookFormat? { conversionEnding.flatMap { Self.byEnding[$0] } }

  package var mediaType: String { mediaTypes[0] }

  package var dependsOnLanguage: Bool { document?.dependsOnLanguage == true }

  /// Whether they differ at most in which of their endings they have, as `djvu` and `djv` do.
  package func isSame(as other: BookFormat) -> Bool { endings[0] == other.endings[0] }

  /// Those that have a part, in the order of `all`.
  package static func all(with part: DocumentPart) -> [BookFormat] {
    all.filter { $0.parts.contains(part) }
  }

  /// For a file that is offered as it is, though hbsite does not know its ending.
  package init(unknown ending: String) {
    self.init(ending, Self.unknownType)
  }

  /// Nil for a format that `mustBeNamed`, as from the next two.
  ///
  /// - Parameter fileExtension: In lower case, without the dot.
  package init?(fileExtension: String) {
    guard let known = Self.known(fileExtension), !known.mustBeNamed else { return nil }
    self = known
  }

  /// By the ending of a file's name or path, in any case.
  package init?(fileName: String) {
    guard let known = BookFormat(named: fileName), !known.mustBeNamed else { return nil }
    self = known
  }

  /// For a file that the owner has said is a book.
  package init?(named fileName: String) {
    guard let ending = fileName.lowercasedExtension else { return nil }
    let inner = ending == "zip" ? String(fileName.dropLast(4)).lowercasedExtension : nil
    guard let known = Self.known(inner.map { $0 + ".zip" } ?? ending) else { return nil }
    self = known
  }

  private static func known(_ ending: String) -> BookFormat? {
    byEnding[ending]?.with { $0.fileExtension = ending }
  }

  /// The format that a `Content-Type` names.
  package init?(servedAs mediaType: String?) {
    let known = Self.all.first { !$0.mustBeNamed && $0.mediaTypes.contains(mediaType ?? "") }
    guard let known else { return nil }
    self = known
  }
}

extension BookFormat: Hashable {
  package static func == (left: Self, right: Self) -> Bool {
    left.fileExtension == right.fileExtension
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(fileExtension) }
}
