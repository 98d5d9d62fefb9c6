import Bytes
import Caching
import Catalog
import Documents
import Formats
import Platform
import Text
import Workspace

/// One of a book's files, as the site offers it.
///
/// A class, because threads that copied its format would contend for that one's reference counts.
package final class BookFile: Sendable {
  /// A file on this machine, and what is published for it.
  typealias Stored = (source: DocumentReader.Source, copy: StoredFile)

  package let source: Resource
  let format: BookFormat
  /// Nil when the file is only linked.
  package let copy: Copy?
  let recording: Recording?
  let transcribed: TranscribedPDF?
  /// Whether it is a scan with pages that have not been read. Only the owner's view finds that out.
  package let awaitsOCR: Bool

  package final class Copy: Sendable {
    /// What is read for its cover, text and pages.
    let source: DocumentReader.Source
    let file: StoredFile
    package let route: Route
    /// What a visitor's download is called.
    let name: String

    init(_ stored: Stored, route: Route, name: String) {
      (source, file) = stored
      self.route = route
      self.name = name
    }
  }

  private init(
    source: Resource, format: BookFormat, copy: Copy?, recording: Recording? = nil,
    transcribed: TranscribedPDF? = nil, awaitsOCR: Bool = false
  ) {
    self.source = source
    self.format = format
    self.copy = copy
    self.recording = recording
    self.transcribed = transcribed
    self.awaitsOCR = awaitsOCR
  }

  func with(
    recording: Recording? = nil, transcribed: TranscribedPDF? = nil, awaitsOCR: Bool = false
  ) -> BookFile {
    BookFile(
      source: source, format: format, copy: copy, recording: recording, transcribed: transcribed,
      awaitsOCR: awaitsOCR)
  }

  /// This file in another format, as one more of a book's files.
  func converted(to made: DocumentReader.Source, of book: Book, besides files: [BookFile])
    -> BookFile
  {
    let ending = made.format.fileExtension
    let number = files.count { $0.format == made.format && $0.copy != nil } + 1
    let route = Route.file(of: book, number: number, fileExtension: ending)
    let own = copy?.name ?? ""
    let stem = BookFormat(named: own).map { own.dropLast($0.fileExtension.count + 1) } ?? own[...]
    return BookFile(
      source: source, format: made.format,
      copy: Copy((made, made.file), route: route, name: "\(stem).\(ending)"))
  }

  var isPlayableAudio: Bool { format.medium == .audio && recording?.hasDRM != true }

  /// From the site's root when stored, else absolute.
  var url: String {
    if let copy { return copy.route.link }
    guard case .remote(let file) = source else { return "" }
    return WebAddress.withoutCredentials(file.url)
  }

  /// What messages call it.
  var name: String {
    switch source {
    case .local(let path): path.description
    case .remote(let file): WebAddress.redacted(file.url)
    }
  }

  /// A book's files. A local one that could not be read or cleaned is left out.
  static func all(of book: Book, stored: [Resource: Stored]) -> [BookFile] {
    var files: [BookFile] = []
    var copies: [BookFormat: Int] = [:]
    let sources = book.allFiles
    for source in sources.count > 1 ? sources.distinct(by: \.self).elements : sources {
      let found = stored.isEmpty ? nil : stored[source]
      let format = found?.source.format ?? book.format(of: source)
      guard let found else {
        if !source.isLocal { files.append(BookFile(source: source, format: format, copy: nil)) }
        continue
      }
      let number = copies[format, default: 0] + 1
      copies[format] = number
      let route = Route.file(of: book, number: number, fileExtension: format.fileExtension)
      var name = "\(book.id.slug).\(format.fileExtension)"
      if case .local(let path) = source { name = path.name.composed.singleLine }
      files.append(
        BookFile(source: source, format: format, copy: Copy(found, route: route, name: name)))
    }
    return files
  }
}
