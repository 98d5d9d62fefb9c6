import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Importers
import Platform
import Workspace

extension LibraryEditor {
  /// The books, private ones too, that match the query and lack every one of the fields.
  ///
  /// - Parameters:
  ///   - onlyDuplicates: Gives instead each set of likely duplicates that has such a book.
  ///   - build: If given, only what such a build would withhold is listed.
  /// - Returns: Nil if the sources have errors, which are in the log.
  package func list(
    matching query: String, lacking fields: [String], onlyDuplicates: Bool,
    withheldFrom build: BuildOptions? = nil
  )
    throws(Diagnostic) -> BookListing?
  {
    try site.checkThatCatalogsExist()
    let settings = site.settings
    let targets = try fields.map { name throws(Diagnostic) in
      try EditKey(name, facets: settings.facets, at: nil).target
    }
    var withheld: [WithheldThing] = []
    if let build {
      guard let things = WithheldThing.all(in: site, build, services: services) else { return nil }
      withheld =
        query.isEmpty && fields.isEmpty && !onlyDuplicates
        ? things : things.filter { $0.book != nil }
    }
    guard let books = build == nil ? readBooks() : withheld.compactMap(\.book) else { return nil }
    var found = try indices(matching: query, in: books).map { books[$0] }
    for target in targets { found = self.books(among: found, lacking: target) }
    // The whole library decides how a tag or an author is spelt.
    let library = Library(
      books: books, language: settings.language, tagRules: settings.tagRules, workers: workers)
    let ids = Set(found.map(\.id))
    let isFound = { (index: Int) in ids.contains(library.books[index].id) }
    guard onlyDuplicates else {
      return BookListing(
        library: library, indices: library.books.indices.filter(isFound), withheld: withheld)
    }
    let groups = library.likelyDuplicates { (try? services.cache.identify($0))?.digest }
    return BookListing(
      library: library, indices: Array(groups.filter { $0.contains(where: isFound) }.joined()),
      withheld: withheld)
  }

  private func books(among books: [Book], lacking target: FieldEdit.Target) -> [Book] {
    switch target {
    case .extra(let name):
      let column = Facet(name: name)
      return books.filter { column.values(in: $0.record.extra).isEmpty }
    case .field(.imageURL):
      var quiet = services
      quiet.log = DiagnosticLog()
      let bare = books.filter { $0.record.cover == nil }
      let covered = quiet.idsWithCoverInFile(among: bare)
      return bare.filter { !covered.contains($0.id) }
    case .field(.title): return books.filter(\.record.isTitledByFileName)
    case .field(.files): return books.filter(\.record.allFiles.isEmpty)
    case .field(.pdfURL):
      return books.filter { !$0.record.allFiles.map($0.record.format).contains(.pdf) }
    case .field(.favourite): return books.filter { !$0.isFavourite }
    case .field(let field): return books.filter { $0[field] == nil }
    }
  }
}

extension BookRecord {
  fileprivate var isTitledByFileName: Bool {
    title.looksLikeFileName && allFiles.contains { $0.path?.stem.singleLine == title }
  }
}
