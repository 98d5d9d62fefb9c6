import Bytes
import Catalog
import Diagnostics
import Importers
import Platform
import Query
import Workspace

/// Changes the owner's catalog, edits and favourites, holding the site's lock while it lives.
package struct SiteEditor {
  package let site: SiteFolder
  let services: Services
  let workers: Workers

  /// Nil if the settings have errors, which are in `log`.
  package init?(_ options: BuildOptions, log: DiagnosticLog, progress: Progress) throws(Diagnostic)
  {
    let site = SiteFolder(options, log: log)
    if log.hasErrors { return nil }
    try site.checkThatInputsCanBeReached()
    if !site.settingsFile.isFile, !site.content.isFolder { try site.checkThatCatalogsExist() }
    try site.checkThatItIsOutsideItsCatalogs()
    self.site = site
    services = try Services(for: site, options, log: log, progress: progress)
    workers = options.workers
  }

  /// Adds the books that it can, and logs an error for each that it cannot.
  ///
  /// - Returns: Their titles, and the catalog that now lists them.
  package func add(_ items: [NewItem], details: BookDetails) throws(Diagnostic) -> (
    titles: [String], catalog: Path
  ) {
    defer { services.saveCache() }
    let catalog = site.ownCatalog
    let adder = BookAdder(
      siteFolder: site.root, otherCatalogs: site.settings.catalogs.compactMap(\.path),
      reader: services.catalogReader(for: site), downloader: services.assetDownloader,
      cache: services.cache, log: services.log)
    return (try adder.add(items, details: details, to: catalog), catalog)
  }

  /// Every book as a build sees it, private ones too; nil if the sources have errors.
  func readBooks() -> [Book]? {
    // A catalog's own warnings are for a build to give.
    var quiet = services
    quiet.log = DiagnosticLog()
    let books = SiteContent(readingBooksOf: site, services: quiet, isForRepair: true).books
    for diagnostic in quiet.log.all
    where diagnostic.severity == .error || diagnostic.location?.file == site.edits.description {
      services.log.report(diagnostic)
    }
    let unsaid = quiet.log.all.count {
      $0.severity == .warning && $0.location?.file != site.edits.description
    }
    if unsaid > 0 {
      services.log.notice(
        "the sources have \(unsaid.counting("warning")), so a book or a fact may be missing",
        at: nil, remedy: "run \"hbsite check\" to see which")
    }
    services.saveCache()
    return quiet.log.hasErrors ? nil : books
  }

  func indices(matching text: String, in books: [Book]) throws(Diagnostic) -> [Int] {
    let query = try Query(text, facets: site.settings.facets, tagRules: site.settings.tagRules)
    return query.indices(in: books, workers: workers)
  }
}
