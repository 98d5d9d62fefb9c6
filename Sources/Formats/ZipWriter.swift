import CZip
import Platform

/// Writes zip files with libzip. The same entries give the same bytes, whenever they were saved.
package enum ZipWriter {
  package struct Entry {
    fileprivate enum Content {
      case file(Path)
      case bytes([UInt8])
    }

    let name: String
    fileprivate let content: Content
    let isCompressed: Bool

    package init(name: String, file: Path, isCompressed: Bool = true) {
      self.name = name
      content = .file(file)
      self.isCompressed = isCompressed
    }

    package init(name: String, bytes: [UInt8], isCompressed: Bool = true) {
      self.name = name
      content = .bytes(bytes)
      self.isCompressed = isCompressed
    }
  }

  /// Noon on 1 January 2000, as MS-DOS counts: a time that exists in every zone.
  private static let (time, date): (UInt16, UInt16) = (12 << 11, 20 << 9 | 1 << 5 | 1)
  private static let fileMode: UInt32 = 0o100644

  /// Adds entries to a zip file, which is made if need be. They replace any of the same names.
  ///
  /// - Parameter level: Of compression, from 1, the quickest, to 9.
  package static func write(_ entries: [Entry], to path: Path, level: UInt32 = 6) throws(FileError)
  {
    try change(path, flags: ZIP_CREATE) { archive in
      entries.allSatisfy { add($0, to: archive, level: level) }
    }
  }

  /// Takes entries out of a zip file, and its comment. The others are not compressed again.
  ///
  /// - Parameters:
  ///   - removed: Indices into `ZipArchive.names`.
  ///   - emptied: Likewise, for entries that must still exist.
  package static func remove(_ removed: Set<Int>, emptying emptied: Set<Int>, from path: Path)
    throws(FileError)
  {
    try change(path, flags: 0) { archive in
      zip_set_archive_comment(archive, nil, 0) == 0
        && (0..<UInt64(clamping: zip_get_num_entries(archive, 0))).allSatisfy { index in
          if removed.contains(Int(index)) { return zip_delete(archive, index) == 0 }
          if emptied.contains(Int(index)),
            zip_file_replace(archive, index, zip_source_buffer(archive, nil, 0, 0), 0) != 0
          {
            return false
          }
          return zip_file_set_dostime(archive, index, time, date, 0) == 0
        }
    }
  }

  private static func change(_ path: Path, flags: Int32, by edit: (OpaquePointer) -> Bool)
    throws(FileError)
  {
    guard let archive = openZip(path, flags: flags) else { throw FileError("write", path) }
    guard edit(archive), zip_close(archive) == 0 else {
      let code = zip_error_code_system(zip_get_error(archive))
      zip_discard(archive)
      throw FileError("write", path, code: code == 0 ? EIO : code)
    }
  }

  private static func source(of content: Entry.Content, for archive: OpaquePointer)
    -> OpaquePointer?
  {
    switch content {
    case .file(let path): return zip_source_file(archive, path.string, 0, 0)
    case .bytes(let bytes):
      // libzip reads this copy when the archive is closed, and frees it unless it is empty.
      let copy = bytes.isEmpty ? nil : malloc(bytes.count)
      copy?.copyMemory(from: bytes, byteCount: bytes.count)
      return zip_source_buffer(archive, copy, UInt64(bytes.count), 1)
    }
  }

  private static func add(_ entry: Entry, to archive: OpaquePointer, level: UInt32) -> Bool {
    guard let source = source(of: entry.content, for: archive) else { return false }
    let added = zip_file_add(archive, entry.name, source, ZIP_FL_OVERWRITE)
    guard let index = UInt64(exactly: added) else {
      zip_source_free(source)
      return false
    }
    let method = entry.isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE
    return zip_set_file_compression(archive, index, method, level) == 0
      && zip_file_set_dostime(archive, index, time, date, 0) == 0
      && zip_file_set_external_attributes(archive, index, 0, UInt8(ZIP_OPSYS_UNIX), fileMode << 16)
        == 0
  }
}
