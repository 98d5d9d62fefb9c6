import Caching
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
  /// Those of the site's catalogs that `--catalog` replaces. They are never published, but still withhold.
  private(set) var passedOverBooks: [Book] = []
  let exclusions: Exclusions?
  var register = BookRegister([])
  var savedRegister: [UInt8] = []
  let references = TitleReferences()
  var noteFiles: [BookID: MarkdownFile] = [:]
  /// The books that an edit says are no favourites, whatever the favourites file says.
  package private(set) var unfavoured: Set<BookID> = []
  private(set) var pages: [FreePage] = []
  private(set) var lists: [ReadingList] = []
  private(set) var introductions: [Introduction] = []

  /// The pages, lists and introductions.
  var markdownFiles: [MarkdownFile] {
    (pages + lists.map(\.page)).map(\.file) + introductions.map(\.file)
  }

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
      lists = ReadingList.all(
        in: site, books: books, references: references, workers: workers, log: services.log)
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
    var passedOver = site.passedOverCatalogs.compactMap { reader.read(passedOver: $0) }
    // The files in Content/books are still read, and must not lose their titles.
    let ownFiles = site.books.resolved
    for index in passedOver.indices {
      sources.append(passedOver[index].takeEntries(ofFilesIn: ownFiles))
    }
    passedOverBooks = Merger.books(from: passedOver, workers: workers, log: DiagnosticLog())
    self.site = site
    exclusions = reader.exclusions
    let quoted = sources.flatMap(\.quotedBooks)
    books = Merger.books(
      from: exchange(&sources, with: []), workers: workers, log: log,
      content: services.cache.digest(ofBookFile:))
    identifyBooks(services: services)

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
      let finder = BookFinder(
        books: edits?.retitling(books) ?? books, workers: workers, references: references)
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
  fileprivate mutating func takeEntries(ofFilesIn folder: Path) -> RecordSource {
    func isTaken(_ record: BookRecord) -> Bool {
      record.allFiles.contains { $0.path?.isInside(folder) == true }
    }
    defer { records.removeAll(where: isTaken) }
    return RecordSource(records: records.filter(isTaken))
  }
}
