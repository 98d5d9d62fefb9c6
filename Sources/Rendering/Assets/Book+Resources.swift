import Catalog
import Diagnostics

extension Book {
  /// Whether `AssetGatherer` would do and say the same for both. It must read nothing else of a book.
  func hasSameResources(as other: Book) -> Bool {
    id == other.id && record.pdf == other.record.pdf && record.files == other.record.files
      && record.cover == other.record.cover
      && (record.cover == nil || record.location == other.record.location)
      && (record.enrichment == nil && other.record.enrichment == nil
        || record.archivedFiles.elementsEqual(other.record.archivedFiles) { $0 == $1 })
  }
}
