import Catalog
import Diagnostics
import Platform

/// The assets of an earlier build, which serve while no book comes, goes or names other files.
struct GatheredAssets: Sendable {
  let books: [Book]
  let assets: BookAssets

  /// The same assets in the order of these books. Nil if they have to be gathered again.
  func assets(for current: [Book], workers: Workers) -> BookAssets? {
    guard let edited = current.indices(differingFrom: books) else { return nil }
    let changed = workers.indices(below: edited.count) {
      !books[edited[$0]].hasSameResources(as: current[edited[$0]])
    }.map { edited[$0] }
    if changed.isEmpty { return assets }
    let places = Dictionary(changed.map { (current[$0].id, $0) }) { first, _ in first }
    var moves: [Int: Int] = [:]
    for old in changed {
      guard let new = places[books[old].id], books[old].hasSameResources(as: current[new])
      else { return nil }
      moves[old] = new
    }
    func moved<Value>(_ values: [Int: Value]) -> [Int: Value] {
      Dictionary(values.map { (moves[$0.key] ?? $0.key, $0.value) }) { first, _ in first }
    }
    var files = assets.files
    for (old, new) in moves { files[new] = assets.files[old] }
    return BookAssets(
      files: files, covers: moved(assets.covers), texts: moved(assets.texts),
      readables: moved(assets.readables), pdfJS: assets.pdfJS, qrCodes: assets.qrCodes)
  }
}

extension Book {
  /// Whether `AssetGatherer` would do and say the same for both. It must read nothing else of a book.
  fileprivate func hasSameResources(as other: Book) -> Bool {
    id == other.id && record.pdf == other.record.pdf && record.files == other.record.files
      && record.cover == other.record.cover && record.language == other.record.language
      && (record.cover == nil || record.location == other.record.location)
      && (record.enrichment == nil && other.record.enrichment == nil
        || record.archivedFiles.elementsEqual(other.record.archivedFiles) { $0 == $1 })
  }
}
