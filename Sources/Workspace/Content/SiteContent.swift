import Catalog
import Diagnostics
import Documents
import Importers
import Networking
import Platform

/// All that a site's sources hold, for any audience. Only `AccessPolicy` leads from here to a page.
package struct SiteContent: Sendable {
  let site: SiteFolder
  /// With their notes, edits and favourites applied.
  package var books: [Book]
  var noteFiles: [BookID: MarkdownFile] = [:]
  /// The books that an edit says are no favourites, whatever the favourites file says.
  package private(set) var unfavoured: Set<BookID> = []
  private(set) var pages: [FreePage] = []
  private(set) var lists: [ReadingList] = []
  private(set) var introductions: [Introduction] = []

  /// What cannot be read is an error in the log, and is left out.
  package init(reading site: SiteFolder, services: Services) {
    var reading = services
    // Under `publish`, most books' files may never be wanted.
    if site.settings.publish == nil { reading.expectedParts = site.settings.publishedParts }
    self.init(readingBooksOf: site, services: reading)
    settleUntitledBooks(workers: services.workers, log: services.log)
    let (workers, books) = (services.workers, books)
    reportStrayCatalogs(services: services)
    pages = FreePage.all(in: site.pages, site: site, workers: workers, log: services.log)
    // With a catalog missing, every item would seem to match no book.
    if !services.log.hasErrors {
      lists = ReadingList.all(in: site, books: books, workers: workers, log: services.log)
    }
    introductions = Introduction.all(in: site, workers: workers, log: services.log)
    let withFiles = workers.indices(below: books.count) { !books[$0].localFiles.isEmpty }
    site.checkThatOutputHoldsNone(
      of: withFiles.flatMap { books[$0].localFiles }, log: services.log)
    // A download may be the last copy of a file, so it stays while any book names it, even one
    // that this build does not publish or mirror.
    guard services.prunesCache else { return }
    services.assetDownloader.retain(
      books.flatMap { $0.record.remoteFiles + $0.record.archivedFiles.map(\.copy) })
  }

  /// Reads the catalogs, the notes, the edits and the favourites.
  ///
  /// - Parameter isForRepair: Whether the books are only shown to their owner, who may be about to
  ///   mend an edit that no longer hides one.
  package init(
    readingBooksOf site: SiteFolder, services: Services, includingFavouritesFile: Bool = true,
    isForRepair: Bool = false
  ) {
    let (workers, log) = (services.workers, services.log)
    let reader = services.catalogReader(for: site)
    let catalogs = site.catalogs
    var sources = catalogs.compactMap { address in
      log.catching { () throws(Diagnostic) in try reader.read(address) }
    }
    // With a catalog missing, every note and favourite would seem to match no book.
    let isWhole = sources.count == catalogs.count
    sources += site.catalogsOfOwnFiles.compactMap { address in
      log.catching { () throws(Diagnostic) in
        try reader.read(address).naming(filesIn: site.books.resolved)
      }
    }
    self.site = site
    let quoted = sources.flatMap(\.quotedBooks)
    books = Merger.books(from: exchange(&sources, with: []), workers: workers, log: log)

    let notes = MarkdownFile.all(in: site.notes, site: site.root, workers: workers, log: log)
    let favourites = log.catching { () throws(Diagnostic) in
      try FavouritesFile(reading: site.favourites)
    }
    let entries = includingFavouritesFile ? favourites?.entries ?? [] : []
    let edits = BookEdits(of: site, reader: reader, workers: workers, log: log)
    guard isWhole else { return }
    for (column, choice) in site.settings.columns {
      reader.seenColumns.objection(toMapping: column, to: choice.field, at: choice.location)
        .map(log.report)
    }
    if !notes.isEmpty {
      let finder = BookFinder(books: edits?.retitling(books) ?? books, workers: workers)
      attach(notes, finder: finder, reader: reader, log: log)
    }
    enrich(workers: workers, log: log)
    if let edits {
      (books, unfavoured) = edits.apply(to: books, isForRepair: isForRepair, log: log)
    }
    if !quoted.isEmpty { attach(quoted, workers: workers, log: log) }
    if !entries.isEmpty { markFavourites(entries, workers: workers, log: log) }
  }
}

extension RecordSource {
  /// Only the entries for files in a folder, whose titles and audiences those files must not lose.
  fileprivate func naming(filesIn folder: Path) -> RecordSource {
    RecordSource(
      records: records.filter { $0.allFiles.contains { $0.path?.isInside(folder) == true } })
  }
}
