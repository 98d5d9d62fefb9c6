import Bytes
import Catalog
import Diagnostics
import Importers
import Platform
import Query

/// The entries of `Content/edits.yaml`, beside the books that they name.
struct BookEdits: Sendable {
  private let entries: [EditsFile.Entry]
  private let settings: Settings
  private let workers: Workers

  /// What cannot be read is an error in `log`.
  init(of site: SiteFolder, reader: CatalogReader, workers: Workers, log: DiagnosticLog) {
    let file = log.catching { () throws(Diagnostic) in
      try EditsFile(at: site.edits, reader: reader, facets: site.settings.facets, log: log)
    }
    entries = file?.entries ?? []
    settings = site.settings
    self.workers = workers
  }

  /// The books with only their titles edited, so that a note can be named after a new title.
  func retitling(_ books: [Book]) -> [Book] {
    let isTitle: @Sendable (FieldEdit) -> Bool = { $0.target == .field(.title) }
    guard entries.contains(where: { $0.edits.contains(where: isTitle) }) else { return books }
    var books = books
    apply(match(books).edits, to: &books, where: isTitle)
    return books
  }

  /// - Parameter isForRepair: Whether nothing is published, so that no unmatched edit is an error.
  /// - Returns: The books that an edit says are no favourites.
  func apply(to books: inout [Book], isForRepair: Bool, log: DiagnosticLog) -> Set<BookID> {
    let (edits, unmatched) = match(books)
    report(unmatched, among: books, isForRepair: isForRepair, log: log)
    apply(edits, to: &books) { _ in true }
    let unfavoured = edits.filter { _, edits in
      edits.last { $0.target == .field(.favourite) }?.value.isFavourite == false
    }
    return Set(unfavoured.keys.map { books[$0].id })
  }

  private func apply(
    _ edits: [Int: [FieldEdit]], to books: inout [Book],
    where isWanted: @Sendable (FieldEdit) -> Bool
  ) {
    let tagRules = settings.tagRules
    let wanted = Array(edits.filter { $0.value.contains(where: isWanted) })
    let edited = workers.map(wanted.count, batch: 64) { [books] place in
      let (index, own) = wanted[place]
      return books[index].with { record in
        for edit in own where isWanted(edit) { edit.apply(to: &record, tagRules: tagRules) }
      }
    }
    for (entry, book) in zip(wanted, edited) { books[entry.key] = book }
  }

  /// An entry under a book's own id, which is where `set` writes, wins over one under an alias.
  private func match(_ books: [Book]) -> (edits: [Int: [FieldEdit]], unmatched: [EditsFile.Entry]) {
    guard !entries.isEmpty else { return ([:], []) }
    let slugs = entries.map { BookID(stated: $0.id).slug }
    let found = books.indices(withSlugs: slugs, workers: workers)
    let ids = Dictionary(found.map { (books[$0].id.text, $0) }) { first, _ in first }
    var edits: [Int: [FieldEdit]] = [:]
    var unmatched: [EditsFile.Entry] = []
    let others = entries.filter { ids[$0.id] == nil }
    if !others.isEmpty {
      let finder = BookFinder(books: books, workers: workers)
      for entry in others {
        guard let index = finder.index(ofID: entry.id) else {
          unmatched.append(entry)
          continue
        }
        edits[index, default: []] += entry.edits
      }
    }
    for entry in entries {
      if let index = ids[entry.id] { edits[index, default: []] += entry.edits }
    }
    return (edits, unmatched)
  }

  private func report(
    _ unmatched: [EditsFile.Entry], among books: [Book], isForRepair: Bool, log: DiagnosticLog
  ) {
    guard !unmatched.isEmpty else { return }
    let finder = BookFinder(books: books, workers: workers)
    var diagnostics: [Bool: [Diagnostic]] = [:]
    for (number, entry) in unmatched.enumerated() {
      let risk = risk(ofMissing: entry)
      let suggestion =
        finder.indices(matching: entry.id).first.map { "did you mean \(books[$0].id.text.quoted)?" }
        ?? finder.suggestion(for: entry.id, checksSpelling: number < BookFinder.suggestionLimit)
      var diagnostic = Diagnostic.warning(
        "no book has the id \(entry.id.quoted), so its edits are not made" + (risk ?? ""),
        at: entry.location,
        remedy:
          "write the id that \"hbsite list\" now shows, or remove the entry if the book is gone or excluded"
          + (suggestion.map { "; " + $0 } ?? ""))
      if risk != nil, !isForRepair { diagnostic.severity = .error }
      diagnostics[risk != nil, default: []].append(diagnostic)
    }
    for alike in diagnostics.values { log.report(alike: alike) }
  }

  /// The book may still be there under another id.
  private func risk(ofMissing entry: EditsFile.Entry) -> String? {
    if entry.edits.contains(where: \.withholds) {
      return ", and a book that they kept private could be published"
    }
    guard let (query, _) = settings.publish,
      entry.edits.contains(where: { query.depends(on: $0.target) })
    else { return nil }
    return ", and a book that they kept out of \"publish\" could be published"
  }
}
