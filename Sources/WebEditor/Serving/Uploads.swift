import Bytes
import Diagnostics
import Platform

/// The files that a browser has sent, in batches, until an edit copies them into the library.
struct Uploads: Sendable {
  /// One file on its way in. It has a hidden name until it is whole, and goes if it never is.
  final class Upload {
    private let draft: DraftFile
    private let file: OpenFile
    private let destination: Path
    private var failure: FileError?

    fileprivate init(to destination: Path) throws(FileError) {
      try destination.parent.makeFolder()
      let draft = DraftFile(in: destination.parent)
      file = try OpenFile(creating: draft.path)
      self.draft = draft
      self.destination = destination
    }

    func append(_ bytes: [UInt8]) {
      guard failure == nil else { return }
      do { try file.write(bytes) } catch { failure = error }
    }

    func finish() throws(Diagnostic) {
      if let failure { throw Diagnostic(failure) }
      try diagnosing(draft.path.move(to: destination))
    }
  }

  static let sizeLimit = 4 << 30

  let folder: Path

  /// - Parameter name: Its own, after those of any folders that were dropped with it.
  func begin(_ name: String, in batch: String, size: Int) throws(Diagnostic) -> Upload {
    let location = SourceLocation(file: name)
    guard size <= Self.sizeLimit else {
      throw .error(
        "this file is larger than the \(Self.sizeLimit.asSizeLimit) that can be uploaded",
        at: location, remedy: "add it with \"hbsite add\"")
    }
    let parts = name.utf8.split(separator: UInt8(ascii: "/"))
    guard (1...32).contains(parts.count),
      parts.allSatisfy({ $0.first != UInt8(ascii: ".") && $0.allSatisfy { $0 >= 0x20 } })
    else { throw .error("a book's file cannot have this name", at: location, remedy: "rename it") }
    // The cache's folder comes with the site.
    guard folder.parent.parent.isFolder else {
      throw .error("there is no library yet", at: location, remedy: "make one first")
    }
    let destination = parts.reduce(try self.folder(of: batch)) { $0 / String(utf8: $1) }
    return try diagnosing(Upload(to: destination))
  }

  /// - Parameter batch: Letters and digits of the browser's choosing.
  func folder(of batch: String) throws(Diagnostic) -> Path {
    guard (1...64).contains(batch.utf8.count), batch.utf8.allSatisfy(\.isASCIIAlphanumeric) else {
      throw .error("there is no such upload", at: nil, remedy: "send the file again")
    }
    return folder / batch
  }

  /// What is at the top of a batch.
  func items(in batch: String) throws(Diagnostic) -> [Path] {
    let folder = try folder(of: batch)
    let names = ((try? folder.names()) ?? []).filter { !$0.hasPrefix(".") }
    guard !names.isEmpty else {
      throw .error("the upload has not arrived", at: nil, remedy: "send the file again")
    }
    return names.map { folder / $0 }
  }

  /// What cannot be removed now goes when the editor next starts.
  func discard(_ batch: String) { try? folder(of: batch).removeTree() }
}
