import Catalog
import Documents
import Platform

extension Path {
  /// Whether this is a Calibre library, or has a book file at its top. It only guides advice,
  /// so a folder that cannot be listed counts as neither.
  package var looksLikeLibrary: Bool {
    ((try? names()) ?? []).contains {
      $0 == CalibreLibrary.fileName || BookFormat(fileName: $0) != nil
    }
  }
}
