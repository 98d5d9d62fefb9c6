import Bytes
import Caching
import Diagnostics
import Formats
import Platform

/// Runs work on files. A failure of the disk is no fault of the book's, and is not cached.
func readingFiles<Result>(_ body: () throws -> Result) throws(DocumentError) -> Result {
  do {
    return try body()
  } catch let error as FileError {
    throw .disk(Diagnostic(error, severity: .warning))
  } catch {
    throw error as? DocumentError ?? .damaged
  }
}

func withScratchFolder<Result>(_ body: (Path) throws -> Result) throws(DocumentError) -> Result {
  try readingFiles { try Path.withScratchFolder(body) }
}

extension StoredFile {
  func start(upTo count: Int) throws(DocumentError) -> [UInt8] {
    try readingFiles { try OpenFile(reading: path).read(upTo: count) }
  }

  func content(limit: Int) throws(DocumentError) -> [UInt8] {
    guard size <= limit else { throw .tooLarge("is larger than \(limit.asSizeLimit)") }
    return try readingFiles { try path.read(limit: limit) }
  }
}

extension ZipArchive {
  convenience init(of file: StoredFile) throws(DocumentError) {
    do { try self.init(file.path) } catch { throw DocumentError(error) }
  }

  /// Opens a RAR, 7z or tar archive too, whatever its name ends in.
  static func ofAnyKind(_ file: StoredFile) throws(DocumentError) -> ZipArchive {
    let start = try file.start(upTo: 512)
    let isOther = [FileSignature.rar, .sevenZip, .tar].contains { $0.matches(start: start) }
    guard isOther, !start.starts(with: signature) else { return try ZipArchive(of: file) }
    // The copy can still be read once its folder is gone.
    return try withScratchFolder { folder in
      do throws(ArchiveRepacker.Failure) {
        try ArchiveRepacker.repack(file.path, to: folder / "copy")
      } catch {
        throw DocumentError(error)
      }
      return try ZipArchive(folder / "copy")
    }
  }

  func part(_ name: String, limit: Int) throws(DocumentError) -> [UInt8] {
    do { return try read(name, limit: limit) } catch { throw DocumentError(error) }
  }
}
