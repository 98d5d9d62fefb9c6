import Bytes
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
  /// They are never published, but still withhold.
  let passedOverBooks: [Book]
  let exclusions: Exclusions?
  var register = BookRegister([])
  var savedRegisterDigest: Digest?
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
    pages = FreePage.all(in: site.pages, site: site, services: services)
    // With a catalog missing, every item would seem to match no book.
    if !services.log.hasErrors {
      lists = ReadingList.all(in: site, services: services) {
        finder(for: "lists", among: books, services: services)
      }
    }
    introductions = Introduction.all(in: site, services: services)
    let withFiles = books.indices(with: .localFiles, workers: workers)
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
    let savedRegister = Self.loadRegister(services: services)
    let catalogs = services.reusing("catalogs") { CatalogBooks(of: site, services: $0) }
    self.site = site
    (books, passedOverBooks, exclusions) = (
      catalogs.books, catalogs.passedOver, catalogs.exclusions
    )
    identifyBooks(of: catalogs, among: savedRegister.wait(), services: services)

    let notes = MarkdownFile.all(in: site.notes, site: site.root, services: services)
    let favourites = log.catching { () throws(Diagnostic) in
      try FavouritesFile(reading: site.favourites)
    }
    let entries = includingFavouritesFile ? favourites?.entries ?? [] : []
    let edits = services.reusing("edits") {
      BookEdits(of: site, reader: $0.catalogReader(for: site), workers: workers, log: $0.log)
    }
    // With a catalog missing, every note and favourite would seem to match no book.
    guard catalogs.isWhole else { return }
    if !notes.isEmpty {
      let finder = finder(for: "notes", among: edits.retitling(books), services: services)
      attach(notes, finder: finder, reader: services.catalogReader(for: site), log: log)
    }
    enrich(workers: workers, log: log)
    unfavoured = edits.apply(to: &books, isForRepair: isForRepair, log: log)
    if !catalogs.quoted.isEmpty { attach(catalogs.quoted, workers: workers, log: log) }
    if !entries.isEmpty {
      markFavourites(
        entries, finder: finder(for: "favourites", among: books, services: services), log: log)
    }
  }

  private func finder(for purpose: String, among books: [Book], services: Services) -> BookFinder {
    services.updating("finder for " + purpose) {
      BookFinder(books: books, workers: services.workers, references: references, updating: $0)
    }
  }
}
