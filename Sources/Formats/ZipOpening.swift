import CZip
import Platform

/// `zip_open`, made safe to call from several threads.
func openZip(_ path: Path, flags: Int32) -> OpaquePointer? {
  _ = firstOpening
  return zip_open(path.string, flags, nil)
}

/// libzip 1.7 sets static variables at its first opening. A thread that meets them half set gets
/// an archive that cannot be written.
private let firstOpening: Void = {
  guard let source = zip_source_buffer_create(nil, 0, 0, nil) else { return }
  if let archive = zip_open_from_source(source, ZIP_TRUNCATE, nil) {
    zip_discard(archive)
  } else {
    zip_source_free(source)
  }
}()
