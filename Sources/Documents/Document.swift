import Caching
import Platform

/// Something that may be had from a book's file. Each is cached by the file's content.
package enum DocumentPart: String, CaseIterable, Sendable {
  case facts, titlePage, cover, text, publication, copy, conversion
}

/// A book's file that is open for reading. `BookFormat.all` says which parts it is asked for.
protocol Document: SendableMetatype {
  /// Keys the cache: change it when the same file would give another result.
  static var version: String { get }
  /// The parts that cost less when they are read at one opening.
  static var partsReadTogether: Set<DocumentPart> { get }
  /// Whether the same file gives another result in another language.
  static var dependsOnLanguage: Bool { get }
  /// What to do about one of its publication's `omissions`.
  static var remedyForOmission: String { get }

  init(_ file: StoredFile) throws(DocumentError)
  /// - Parameter language: The book's, whose code page is taken for text that is not Unicode.
  init(_ file: StoredFile, language: String?) throws(DocumentError)

  func facts() throws(DocumentError) -> DocumentFacts
  /// Its first page's `title` if that is clear, and each short `line` near its top.
  func titlePage() throws(DocumentError) -> DocumentFacts
  /// An image in any format that covers may have; nil if it holds none.
  func cover() throws(DocumentError) -> [UInt8]?
  /// UTF-8 with a form feed after each page. A publication brings its own text.
  func text() throws(DocumentError) -> [UInt8]?
  func publication(workers: Workers) throws(DocumentError) -> Publication?
  /// Writes what is published in its place, without what is private in it.
  ///
  /// - Returns: False, with nothing written, if the file itself may be published.
  func writeCopy(to path: Path) throws -> Bool
  /// Writes the same book in the format that its own is `converted(to:)`.
  func writeConversion(to path: Path) throws
  /// Whether a file of which no copy could be made may be published as it is.
  static func isSafeUnread(_ file: StoredFile) -> Bool
}

extension Document {
  static var partsReadTogether: Set<DocumentPart> { Set(DocumentPart.allCases) }
  static var dependsOnLanguage: Bool { false }
  static var remedyForOmission: String { "replace it with a whole copy" }

  init(_ file: StoredFile, language: String?) throws(DocumentError) { try self.init(file) }

  func facts() throws(DocumentError) -> DocumentFacts { DocumentFacts() }
  func titlePage() throws(DocumentError) -> DocumentFacts { DocumentFacts() }
  func cover() throws(DocumentError) -> [UInt8]? { nil }
  func text() throws(DocumentError) -> [UInt8]? { nil }
  func publication(workers: Workers) throws(DocumentError) -> Publication? { nil }
  func writeCopy(to path: Path) throws -> Bool { false }
  func writeConversion(to path: Path) throws {}
  static func isSafeUnread(_ file: StoredFile) -> Bool { false }
}
