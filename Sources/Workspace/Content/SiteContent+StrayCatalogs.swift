import Bytes
import Catalog
import Diagnostics
import Importers
import Platform

extension SiteContent {
  /// Reports catalogs that lie unread beside those that are read, or in the place of the site's own.
  ///
  /// Without its catalog, each file in `Content/books/` is a public book.
  func reportStrayCatalogs(services: Services) {
    var quiet = services
    for (path, isReplacement) in strayCatalogs {
      quiet.log = DiagnosticLog()
      let source = try? quiet.catalogReader(for: site).read(.path(path))
      let isNamed = path.isConflictedCopy || path.name.lowercased().contains("catalog")
      let mayHide =
        source == nil || quiet.log.hasErrors
        ? isNamed && (isReplacement || path.isConflictedCopy)
        : publishesAny(of: source?.records.filter(\.isPrivate) ?? [], byTitleToo: isNamed)
      guard mayHide || isNamed else { continue }
      services.log.report(
        .stray(
          path,
          severity: mayHide ? .error : isReplacement && path.isConflictedCopy ? .warning : .notice,
          remedy: isReplacement
            ? "rename it \"catalog\" with its usual ending, list it under \"catalogs\", or move it away"
            : "merge it into the catalog that is read, and move it away"))
    }
  }

  /// Each with whether the site's own catalog is missing, so that this may be it.
  private var strayCatalogs: [(path: Path, isReplacement: Bool)] {
    let read = (site.catalogs + site.passedOverCatalogs).compactMap(\.path) + site.ownCatalogs
    let isOwnMissing = site.ownCatalogs.isEmpty
    var strays = StrayFiles.entries(of: site.content).filter { path in
      let name = path.name.lowercased()
      let hasEnding = SiteFolder.catalogEndings.contains(path.fileExtension)
      // Excel keeps "~$catalog.xlsx" beside an open file.
      guard !name.hasPrefix("~$") else { return false }
      if name.contains("catalog") { return isOwnMissing || hasEnding || path.isConflictedCopy }
      return isOwnMissing && hasEnding && site.books.isFolder
    }.map { (path: $0, isReplacement: isOwnMissing) }
    for catalog in site.settings.catalogs.compactMap(\.path) where catalog.isFile {
      strays += StrayFiles.entries(of: catalog.parent)
        .filter { $0.name.hasPrefix(catalog.stem) && $0.isConflictedCopy }.map { ($0, false) }
    }
    // By stamp, since a file may be read under a link's name, or under its own in another case.
    let own = [site.favourites, site.edits, site.enriched, site.passphrases]
    let known = Set((read + own).compactMap(\.status?.stamp))
    return strays.distinct(by: \.path).elements.filter { stray in
      stray.path.isFile && stray.path.status.map { !known.contains($0.stamp) } == true
    }
  }

  private func publishesAny(of records: [BookRecord], byTitleToo: Bool) -> Bool {
    func name(_ record: BookRecord) -> String {
      Slug.id(title: record.title, author: record.authors.first)
    }
    guard !records.isEmpty else { return false }
    let files = Set(records.flatMap(\.allFiles))
    let names = Set(byTitleToo ? records.map(name) : [])
    return books.lazy.map(\.record).contains { record in
      !record.isPrivate
        && (record.allFiles.contains(where: files.contains) || names.contains(name(record)))
    }
  }
}
