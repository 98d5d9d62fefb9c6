import Bytes

/// What one book may cost. docs/reference/limits.md states these.
enum ConversionLimits {
  static let files = 20_000
  /// One chapter, style sheet or SVG image, unpacked.
  static let documentSize = 32 << 20
  /// All of those together, both as they are read and as they are written.
  static let allDocumentsSize = 256 << 20
  /// One image, font, sound or video, unpacked.
  static let resourceSize = 256 << 20
  /// A Kindle book, both as it is and unpacked.
  static let wholeFileSize = 512 << 20
  /// Later entries are left out.
  static let contentsEntries = 20_000

  static func check(fileCount: Int) throws(DocumentError) {
    if fileCount > files { throw .tooLarge("holds more than \(files.grouped) files") }
  }
}
