import CZip
import Platform

/// Writes zip files with libzip. The same entries give the same bytes, whenever they were saved.
package enum ZipWriter {
  package struct Entry {
    let name: String
    let file: Path
    let isCompressed: Bool

    package init(name: String, file: Path, isCompressed: Bool = true) {
      self.name = name
      self.file = file
      self.isCompressed = isCompressed
    }
  }

  /// Noon on 1 January 2000, as MS-DOS counts: a time that exists in every zone.
  private static let (time, date): (UInt16, UInt16) = (12 << 11, 20 << 9 | 1 << 5 | 1)
  private static let fileMode: UInt32 = 0o100644

  package static func write(_ entries: [Entry], to path: Path) throws(FileError) {
    try change(path, flags: ZIP_CREATE | ZIP_EXCL) { archive in
      entries.allSatisfy { add($0, to: archive) }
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
    guard let archive = zip_open(path.string, flags, nil) else { throw FileError("write", path) }
    guard edit(archive), zip_close(archive) == 0 else {
      let code = zip_error_code_system(zip_get_error(archive))
      zip_discard(archive)
      throw FileError("write", path, code: code == 0 ? EIO : code)
    }
  }

  private static func add(_ entry: Entry, to archive: OpaquePointer) -> Bool {
    guard let source = zip_source_file(archive, entry.file.string, 0, 0) else { return false }
    guard let index = UInt64(exactly: zip_file_add(archive, entry.name, source, 0)) else {
      zip_source_free(source)
      return false
    }
    let method = entry.isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE
    return zip_set_file_compression(archive, index, method, 6) == 0
      && zip_file_set_dostime(archive, index, time, date, 0) == 0
      && zip_file_set_external_attributes(archive, index, 0, UInt8(ZIP_OPSYS_UNIX), fileMode << 16)
        == 0
  }
}
