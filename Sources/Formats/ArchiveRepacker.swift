import Bytes
import CArchive
import Platform
import Text

/// Copies a RAR, 7z or tar archive into an uncompressed zip file, through libarchive. Those can be
/// read only from the start, and a zip file in any order.
package final class ArchiveRepacker {
  package enum Failure: Error {
    /// RAR 4 that was packed as one stream, which libarchive cannot unpack.
    case solidRAR4
    case unreadable(ZipArchive.Failure)
    case disk(FileError)
  }

  private let reader = archive_read_new()
  private let writer = archive_write_new()
  private let destination: Path
  private var allowance: Int

  package static func repack(_ source: Path, to destination: Path) throws(Failure) {
    let locale = archive_new_utf8_locale()
    let previous = uselocale(locale)
    defer {
      uselocale(previous)
      if let locale { freelocale(locale) }
    }
    try ArchiveRepacker(source, destination).copyEntries()
  }

  private init(_ source: Path, _ destination: Path) throws(Failure) {
    self.destination = destination
    allowance = ZipArchive.allowance(forSize: source.status?.size ?? 0)
    archive_read_support_format_rar(reader)
    archive_read_support_format_rar5(reader)
    archive_read_support_format_7zip(reader)
    archive_read_support_format_tar(reader)
    archive_read_support_filter_gzip(reader)
    archive_read_support_filter_bzip2(reader)
    archive_read_support_filter_xz(reader)
    archive_write_set_format_zip(writer)
    archive_write_zip_set_compression_store(writer)
    guard archive_read_open_filename(reader, source.string, 1 << 16) == ARCHIVE_OK else {
      throw readFailure
    }
    guard archive_write_open_filename(writer, destination.string) == ARCHIVE_OK else {
      throw writeFailure
    }
  }

  deinit {
    archive_read_free(reader)
    archive_write_free(writer)
  }

  private func copyEntries() throws(Failure) {
    var entry: OpaquePointer?
    var count = 0
    while case let status = archive_read_next_header(reader, &entry), status != ARCHIVE_EOF {
      guard status >= ARCHIVE_WARN else { throw readFailure }
      guard archive_entry_is_encrypted(entry) == 0 else { throw .unreadable(.locked) }
      count += 1
      guard count <= ZipArchive.entryLimit else { throw .unreadable(.tooManyParts) }
      guard archive_entry_is_file(entry) != 0 else { continue }
      guard let name = archive_entry_pathname(entry) else { throw readFailure }
      // Names in an old code page must stay apart, or pages would be lost.
      let bytes = Array(UnsafeRawBufferPointer(start: name, count: strlen(name)))
      try copyContent(as: String(utf8: TextDecoding.utf8(from: bytes)))
    }
    guard archive_write_close(writer) == ARCHIVE_OK else { throw writeFailure }
  }

  private func copyContent(as name: String) throws(Failure) {
    let header = archive_entry_new()
    defer { archive_entry_free(header) }
    archive_entry_set_pathname(header, name)
    archive_entry_make_file(header)
    guard archive_write_header(writer, header) >= ARCHIVE_WARN else { throw writeFailure }
    var piece = [UInt8](repeating: 0, count: 1 << 16)
    while case let size = archive_read_data(reader, &piece, 1 << 16), size != 0 {
      guard size > 0 else { throw readFailure }
      allowance -= size
      guard allowance >= 0 else { throw .unreadable(.unpacksTooMuch) }
      guard archive_write_data(writer, piece, size) == size else { throw writeFailure }
    }
  }

  /// Only libarchive's message tells these apart.
  private var readFailure: Failure {
    let message = archive_error_string(reader).map { String(cString: $0).lowercased() } ?? ""
    if message.contains("encrypt") { return .unreadable(.locked) }
    return message.contains("solid archive")
      ? .solidRAR4 : .unreadable(.init(problem: "is damaged or cut short"))
  }

  private var writeFailure: Failure {
    .disk(FileError("write", destination, code: archive_errno(writer)))
  }
}
