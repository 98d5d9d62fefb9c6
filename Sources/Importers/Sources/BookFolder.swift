import Bytes
import Catalog
import Diagnostics
import Documents
import Platform
import Text

/// Reads a folder of book files as it is.
struct BookFolder: Sendable {
  /// The folder of books that every site has, relative to the site.
  static let sitesOwn = "Content/books"

  private let folder: Path
  private let roots: [Path]
  private let documents: DocumentReader
  private let workers: Workers
  private let log: DiagnosticLog

  init(
    _ folder: Path, roots: [Path], documents: DocumentReader, workers: Workers, log: DiagnosticLog
  ) {
    self.folder = folder
    self.roots = roots
    self.documents = documents
    self.workers = workers
    self.log = log
  }

  /// - Parameter source: The folder as a `Visibility.Place` names it.
  func records(in listing: FolderListing, source: String = "") throws(Diagnostic) -> [BookRecord] {
    let rules = CatalogRules(
      file: folder.description, origin: .local(folder: folder, roots: roots), source: source)
    let books = try described(books(in: listing), rules: rules)
    let titlePages = titlePages(of: books)
    let batches = Workers.batches(of: RecordBatches.size, in: books.count)
    var records = workers.map(batches.count) { batch in
      var maker = RecordMaker(rules)
      return batches[batch].map {
        record(of: books[$0], titlePage: titlePages[$0], maker: &maker)
      }
    }.flatMap { $0 }
    FolderTags.add(books.map { $0.folderNames(below: folder) }, to: &records)
    return Self.addingAliases(to: records, of: books)
  }

  /// With their facts, which may show that files of one name are several books.
  private func described(_ books: [FolderBook], rules: CatalogRules) -> [FolderBook] {
    let sources = books.map(\.sources)
    var facts = documents.facts(
      of: sources.joined().map { listed, real in
        (
          real, BookFormat(named: real.name)?.fileExtension ?? real.fileExtension,
          (listed.isFolder ? listed : real).description
        )
      })[...]
    var maker = RecordMaker(rules)
    return zip(books, sources).flatMap { book, own in
      var book = book
      book.facts = Array(facts.prefix(own.count))
      facts.removeFirst(own.count)
      if book.hasSeveralTracks {
        for index in own.indices where BookFormat(named: own[index].real.name)?.medium == .audio {
          book.facts[index] = book.facts[index]?.ofAllTracks
        }
      }
      if own.first?.real.fileExtension == "cbz" { book.otherNames.append(book.stem.name) }
      return book.separated(by: &maker)
    }
  }

  /// By index, for the books that have a PDF and no useful title.
  private func titlePages(of books: [FolderBook]) -> [Int: DocumentFacts] {
    let pdfs: [(book: Int, path: Path)] = books.indices.compactMap { index in
      guard books[index].facts.compactMap(\.self).lackTitle(fileStem: books[index].stem.name),
        let pdf = books[index].files.first(where: { $0.real.fileExtension == "pdf" })
      else { return nil }
      return (index, pdf.real)
    }
    let pages = documents.titlePages(of: pdfs.map { ($0.path, "pdf") })
    return Dictionary(uniqueKeysWithValues: zip(pdfs.map(\.book), pages)).compactMapValues(\.self)
  }

  private func record(
    of book: FolderBook, titlePage: DocumentFacts?,
    maker: inout RecordMaker
  ) -> BookRecord {
    var record = maker.record(
      from: book.facts.compactMap { $0 }, titlePage: titlePage, fileStem: book.stem.name,
      location: SourceLocation(book.files[0].listed))
    // An EPUB's subjects are its publisher's, but those in a file beside it are the owner's.
    let subjects = book.sidecar == nil ? [] : book.facts[0]?["tags"].map(\.singleLine) ?? []
    record.tags.add(subjects.filter { !$0.isEmpty })
    record.isInferredFromFiles = true
    record.visibility.places = [
      .entry(source: maker.rules.source + "/" + book.stem.route(from: folder))
    ]
    for subject in subjects {
      guard let effect = Visibility.Mark.Effect(ofLabel: subject.squeezed) else { continue }
      record.visibility.add(
        .init(effect, "it has the tag \(subject.quoted)", at: record.location, in: nil))
    }
    record.cover = book.cover.map { .local($0.real) }
    record.attach(book.files.map(\.real))
    return record
  }

  private func books(in listing: FolderListing) throws(Diagnostic) -> [FolderBook] {
    var warnings = GroupedWarnings()
    defer { warnings.report(to: log) }
    var files = listing.books.compactMap { permitted($0, warnings: &warnings) }
    for index in files.indices where files[index].real.isFolder {
      files[index].real = try diagnosing(documents.zippedEPUB(ofFolder: files[index].real))
    }
    let companions = listing.companions.compactMap { permitted($0, warnings: &warnings) }
    let books = FolderBook.all(
      files: files, companions: companions, root: folder,
      isShelf: folder.string.hasSuffix("/" + Self.sitesOwn))
    let used = Set(books.flatMap { [$0.cover?.listed, $0.sidecar?.listed] })
    let unused = companions.map(\.listed).filter { !used.contains($0) }
    if let notice = listing.notice(unusedCompanions: unused) { log.report(notice) }
    return books
  }

  private func permitted(_ path: Path, warnings: inout GroupedWarnings) -> FolderBook.File? {
    do { return (path, try CatalogOrigin.permitted(path, roots: roots)) } catch {
      warnings.add(
        error.problem,
        .warning("this link \(error.problem)", at: SourceLocation(path), remedy: error.remedy))
      return nil
    }
  }

  /// A track that is read alone has a page, and so has a comic that is known only by its file's
  /// name. Their addresses lead to the book once more is known.
  private static func addingAliases(to records: [BookRecord], of books: [FolderBook])
    -> [BookRecord]
  {
    let otherIDs = books.map {
      $0.otherNames.map { Slug.id(title: $0.composed.singleLine, author: nil) }
    }
    guard otherIDs.contains(where: { !$0.isEmpty }) else { return records }
    let bookIDs = records.map { Slug.id(title: $0.title, author: $0.authors.first) }
    let uses = Dictionary((bookIDs + otherIDs.joined()).map { ($0, 1) }, uniquingKeysWith: +)
    return zip(records, otherIDs).map { record, ids in
      var record = record
      record.aliases = ids.filter { uses[$0] == 1 }
      return record
    }
  }
}
