import Bytes
import Caching
import Catalog
import Documents
import Formats
import Platform

/// A decoded body that is waiting to be validated.
struct PendingDownload: Sendable {
  let remote: RemoteFile
  let file: StoredFile
  let result: TransferResult
  /// The copy that it would replace.
  let previous: StoredFile?

  /// Refuses what servers send with status 200 in place of any kind of file.
  func refuseSubstitutes() throws(FetchFailure) {
    guard file.size > 0 else { throw .unusable("an empty file") }
    if let failure = FetchFailure(substitute: try file.bytes(at: 0, upTo: 1024)) { throw failure }
  }

  func refuse(unlessWhole format: BookFormat) throws(FetchFailure) {
    try refuseSubstitutes()
    let start = try file.bytes(at: 0, upTo: 4096)
    if let signature = format.signatures.first(where: { $0.matches(start: start) }) {
      guard signature.isComplete(file.path, tail: try file.lastBytes(1 << 16)) else {
        throw .incomplete
      }
    } else if !format.signatures.isEmpty {
      throw .unusable("not in the \(format.fileExtension.uppercased()) format")
    }
    guard try missingContinuation() == nil else { throw .incomplete }
  }

  /// If this is only the start of the previous copy, how that one goes on.
  func missingContinuation() throws(FetchFailure) -> [UInt8]? {
    guard let previous, file.size < previous.size else { return nil }
    let step = 1 << 20
    for offset in stride(from: 0, to: file.size, by: step) {
      let piece = try file.bytes(at: offset, upTo: step)
      guard try previous.bytes(at: offset, upTo: piece.count) == piece else { return nil }
    }
    return try previous.bytes(at: file.size, upTo: 1 << 16)
  }
}

extension FetchFailure {
  /// Nil unless a file that starts like this only stands in for the real one.
  package init?(substitute start: [UInt8]) {
    if start.isStartOfWebPage {
      self = .webPage
    } else if start.isGitLFSPointer {
      self = .unusable("a Git LFS pointer, not the file")
    } else {
      return nil
    }
  }
}

extension StoredFile {
  func bytes(at offset: Int, upTo count: Int) throws(FetchFailure) -> [UInt8] {
    do { return try OpenFile(reading: path).read(at: offset, upTo: count) } catch {
      throw .cache(error)
    }
  }

  func lastBytes(_ count: Int) throws(FetchFailure) -> [UInt8] {
    try bytes(at: max(0, size - count), upTo: count)
  }
}
