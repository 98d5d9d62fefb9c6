import Caching
import Catalog
import Diagnostics
import Importers
import Platform

/// The books of a site's catalogs and folders, before the owner's notes and edits.
final class CatalogBooks: Sendable {
  let books: [Book]
  /// Those of the site's catalogs that `--catalog` replaces. They are never published, but still withhold.
  let passedOver: [Book]
  let quoted: [QuotedBook]
  let exclusions: Exclusions?
  /// Whether every catalog could be read.
  let isWhole: Bool

  init(of site: SiteFolder, services: Services) {
    let (workers, log) = (services.workers, services.log)
    let reader = services.catalogReader(for: site)
    let catalogs = site.catalogs
    var sources = catalogs.compactMap { address in
      log.catching { () throws(Diagnostic) in try reader.read(address) }
    }
    isWhole = sources.count == catalogs.count
    var others = site.passedOverCatalogs.compactMap { reader.read(passedOver: $0) }
    // The files in Content/books are still read, and must not lose their titles.
    let ownFiles = site.books.resolved
    for index in others.indices {
      sources.append(others[index].takeEntries(ofFilesIn: ownFiles))
    }
    passedOver = Merger.books(from: others, workers: workers, log: DiagnosticLog())
    exclusions = reader.exclusions
    quoted = sources.flatMap(\.quotedBooks)
    books = Merger.books(
      from: exchange(&sources, with: []), workers: workers, log: log,
      content: services.cache.digest(ofBookFile:))
    for (column, choice) in site.settings.columns where isWhole {
      reader.seenColumns.objection(toMapping: column, to: choice.field, at: choice.location)
        .map(log.report)
    }
  }
}

extension RecordSource {
  fileprivate mutating func takeEntries(ofFilesIn folder: Path) -> RecordSource {
    func isTaken(_ record: BookRecord) -> Bool {
      record.allFiles.contains { $0.path?.isInside(folder) == true }
    }
    defer { records.removeAll(where: isTaken) }
    return RecordSource(records: records.filter(isTaken))
  }
}
