import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform
import Query
import Workspace

/// The one writer of the owner's library. It holds the site's lock while it lives.
package struct LibraryEditor {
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
    try self.init(site, options, log: log, progress: progress)
  }

  /// For a site whose settings have been read and checked.
  package init(_ site: SiteFolder, _ options: BuildOptions, log: DiagnosticLog, progress: Progress)
    throws(Diagnostic)
  {
    self.site = site
    services = try Services(for: site, options, log: log, progress: progress)
    workers = options.workers
  }

  /// If this throws, nothing is changed.
  ///
  /// - Returns: Nil if the sources have errors, which are in the log.
  @discardableResult
  package func apply(_ edit: Edit, isDryRun: Bool = false) throws(Diagnostic) -> EditOutcome? {
    let copier = FileCopier(site: site.root.resolved, cache: services.cache)
    var isMade = false
    defer { if !isMade { copier.removeCopies() } }
    var outcome = try prepare(edit, copier: copier)
    if !isDryRun, let rewrite = outcome?.rewrite {
      try rewrite.commit()
      isMade = true
      outcome?.copies = copier.copies
      if case .revert(let change, let stash) = edit { try change.settleCopies(in: stash) }
    }
    return outcome
  }

  /// Works out an edit's rewrite, and copies in the files that it will name.
  private func prepare(_ edit: Edit, copier: FileCopier) throws(Diagnostic) -> EditOutcome? {
    switch edit {
    case .add(let items, let details):
      defer { services.saveCache() }
      let adder = BookAdder(
        siteFolder: site.root.resolved, otherCatalogs: site.settings.catalogs.compactMap(\.path),
        reader: services.catalogReader(for: site), downloader: services.assetDownloader,
        cache: services.cache, copier: copier, log: services.log)
      return try adder.adding(items, details: details, to: site.ownCatalog)
    case .set(let typed, let selection, let today):
      return try setting(typed, in: selection, today: today, copier: copier)
    case .correct(let corrections, let today):
      return try correcting(corrections, today: today, copier: copier)
    case .addFavourites(let names): return try FavouritesList(self)?.adding(named: names)
    case .removeFavourites(let names): return try FavouritesList(self)?.removing(names)
    case .importFavourites(let path):
      return try FavouritesList(self)?.importing(from: path, log: services.log)
    case .enrich(let entries): return EditOutcome(rewrite: try enriching(with: entries))
    case .storeCover(let image, let name):
      return EditOutcome(rewrite: Rewrite(path: site.covers / name, original: [], bytes: image))
    case .write(let file): return EditOutcome(rewrite: file.rewrite)
    case .configure(let values): return EditOutcome(rewrite: try configuring(values))
    case .revert(let change, let stash):
      return EditOutcome(rewrite: try change.reversal(stash: stash, copier: copier))
    }
  }

  private func enriching(with entries: [String: EnrichedEntry]) throws(Diagnostic) -> Rewrite {
    let original = try site.enriched.contentIfPresent(limit: .max) ?? []
    // Its warnings were given when the books were read.
    var file = try EnrichedFile(at: site.enriched, log: DiagnosticLog())
    file.entries.merge(entries) { stored, new in
      var entry = new
      if stored.lookup?.result == .rejected { entry.lookup = stored.lookup }
      return entry
    }
    return Rewrite(path: site.enriched, original: original, bytes: file.json)
  }

  private func configuring(_ values: [(key: String, value: Node?)]) throws(Diagnostic) -> Rewrite? {
    var text = EditableText(try site.settingsFile.contentIfPresent(limit: 16 << 20) ?? [])
    for (key, value) in values {
      try text.setYAMLKey(key, to: value, file: site.settingsFile.description)
    }
    return text.encoded == text.original ? nil : Rewrite(site.settingsFile, text: text)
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
    let query = try Query(
      text, facets: site.settings.facets, tagRules: site.settings.tagRules, site: site.settings.site
    )
    return query.indices(in: books, workers: workers)
  }
}
