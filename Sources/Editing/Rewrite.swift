import Diagnostics
import Formats
import Platform

/// New bytes for one of the owner's files, with the bytes that they were made from.
struct Rewrite: Sendable {
  let path: Path
  /// Empty for a file that was missing.
  let original: [UInt8]
  let bytes: [UInt8]
  var losesBytes = false
  /// Whether the file goes if nothing is left in it.
  var removesEmptyFile = false

  /// Creates or replaces the file in one step, unless it is marked read-only or someone else has
  /// saved it meanwhile.
  func commit() throws(Diagnostic) {
    guard try path.holds(original) else {
      throw .error(
        "this file was saved by another program while hbsite was editing it",
        at: SourceLocation(path), remedy: "run the command again; that program's version is kept")
    }
    guard !losesBytes else {
      throw .error(
        "this file has bytes that are not UTF-8, which saving it would lose",
        at: SourceLocation(path), remedy: "retype those characters, and save it as UTF-8")
    }
    guard path.status == nil || access(path.string, W_OK) == 0 else {
      throw Diagnostic(FileError("write", path))
    }
    if bytes.isEmpty, removesEmptyFile { return try diagnosing(path.removeFile()) }
    try diagnosing(path.parent.makeFolder())
    try diagnosing(path.replace(with: bytes))
  }
}

extension Rewrite {
  init(_ path: Path, text: EditableText) {
    self.init(
      path: path, original: text.original, bytes: text.encoded, losesBytes: text.hasStrayBytes)
  }
}

extension Path {
  func holds(_ bytes: [UInt8]) throws(Diagnostic) -> Bool {
    try contentIfPresent(limit: .max) ?? [] == bytes
  }
}
