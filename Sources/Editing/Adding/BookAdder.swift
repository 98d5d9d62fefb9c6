import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Importers
import Networking
import Platform

/// Adds books to a catalog, with the facts that their files give.
struct BookAdder {
  /// With links resolved.
  let siteFolder: Path
  /// Sources whose files are books of the site already.
  let otherCatalogs: [Path]
  let reader: CatalogReader
  let downloader: Downloader
  let cache: Cache
  let copier: FileCopier
  let log: DiagnosticLog

  /// The catalog, which may be missing, with new entries. A file from outside the site is copied
  /// in, and a URL stays a link. An item that cannot be added is an error in the log.
  func adding(_ items: [NewItem], details: BookDetails, to path: Path) throws(Diagnostic)
    -> EditOutcome
  {
    var catalog = try EditableCatalog(at: path, reader: reader)
    var known = KnownBooks(catalog.records, cache: cache)
    var books: [BookRecord] = []
    for (item, otherFormats) in Self.groupingFormats(in: items) {
      let found = log.catching { () throws(Diagnostic) in
        try records(of: item, with: otherFormats) {
          known.objection(to: $0, for: details.audiences)
        }
      }
      var repeats: [Diagnostic] = []
      for var record in found?.records ?? [] {
        complete(&record, with: details)
        do throws(Diagnostic) {
          if var objection = known.objection(to: record) {
            // Adding a folder again takes what is new in it, unless it is to withhold the rest.
            guard found?.isFolder == true, !record.isPrivate || known.has(record) else {
              throw objection
            }
            objection.severity = .notice
            repeats.append(objection)
            continue
          }
          try refuseIfInOtherCatalog(record)
          known.giveOwnID(to: &record)
          try copier.takeFiles(of: &record)
          known.insert(record)
          books.append(record)
        } catch {
          log.report(error)
        }
      }
      log.report(alike: repeats)
    }
    // Its owner may have saved it during the downloads or the copies.
    if !books.isEmpty, try catalog.isOutdated() {
      catalog = try EditableCatalog(at: path, reader: reader)
      known = KnownBooks(catalog.records, cache: cache)
      books.removeAll { known.objection(to: $0).map(log.report) != nil }
    }
    return EditOutcome(
      changes: books.map { EditOutcome.Change(book: $0.title) },
      rewrite: books.isEmpty ? nil : try catalog.appending(books))
  }

  /// Files with one stem are one book, as they are in a folder. An EPUB leads, for its facts.
  private static func groupingFormats(in items: [NewItem]) -> [(NewItem, others: [String])] {
    let files = items.compactMap(\.bookFile).distinct(by: \.path).elements
    var byStem = Dictionary(grouping: files, by: \.stem)
    return items.compactMap { item in
      guard let stem = item.bookFile?.stem else { return (item, []) }
      // A book takes the place of its first file.
      guard let formats = byStem.removeValue(forKey: stem) else { return nil }
      let lead = formats.first { $0.path.fileExtension == "epub" } ?? formats[0]
      return (.source(lead.typed), formats.filter { $0.path != lead.path }.map(\.typed))
    }
  }

  private func records(
    of item: NewItem, with otherFormats: [String], objection: (Resource) -> Diagnostic?
  )
    throws(Diagnostic) -> (records: [BookRecord], isFolder: Bool)
  {
    switch item {
    case .facts(let record):
      return ([record], false)
    case .source(let typed) where Path(typed: typed).isFolder && !typed.isEmpty:
      let folder = Path(typed: typed)
      let records = try reader.records(inFolder: folder, log: log)
      guard !records.isEmpty else {
        throw .error(
          "this folder holds no book files", at: SourceLocation(folder), remedy: "check the path")
      }
      return (records, true)
    case .source(let typed):
      let sources = try ([typed] + otherFormats).map { name throws(Diagnostic) in
        try BookSource(name, downloader: downloader, cache: cache, objection: objection)
      }
      let source = sources[0]
      var record = reader.record(
        ofFile: source.file?.path, format: source.format, name: source.name, stem: source.stem,
        in: siteFolder)
      record.pdf = sources.first { $0.format == .pdf }?.resource
      record.files = sources.map(\.resource).filter { $0 != record.pdf }
      return ([record], false)
    }
  }

  private func complete(_ record: inout BookRecord, with details: BookDetails) {
    let isBookAlready = record.allFiles.contains {
      $0.path?.resolved.isInside(copier.books) == true
    }
    let id = Slug.id(title: record.title, author: record.authors.first)
    record.adoptPrintedFacts()
    // Its page, its note and its edits are under the id that its file's name gave it.
    if isBookAlready, !details.renames,
      id != Slug.id(title: record.title, author: record.authors.first)
    {
      record.id = id
    }
    details.apply(to: &record)
  }

  private func refuseIfInOtherCatalog(_ record: BookRecord) throws(Diagnostic) {
    for file in record.allFiles.compactMap(\.path?.resolved) where !file.isInside(siteFolder) {
      guard file.isListedAsBook(formats: reader.formats),
        let folder = otherCatalogs.first(where: { file.isInside($0.resolved) })
      else { continue }
      throw .error(
        "this is already a book, because \(folder) is one of the site's catalogs",
        at: SourceLocation(file), remedy: "to change its title or tags, use \"hbsite set\"")
    }
  }
}

extension NewItem {
  /// Nil for anything but a local file of a known format. Its stem includes its folder.
  fileprivate var bookFile: (typed: String, path: Path, stem: Path)? {
    guard case .source(let typed) = self, case let file = Path(typed: typed), file.isFile,
      BookFormat(named: file.name) != nil
    else { return nil }
    return (typed, file, file.parent / file.stem)
  }
}
