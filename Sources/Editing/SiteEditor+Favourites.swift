import Bytes
import Catalog
import Diagnostics
import Importers
import Platform
import Text
import Workspace

extension SiteEditor {
  /// Every favourite from A to Z, however it was marked.
  package func favourites() -> [Book] {
    let books = SiteContent(readingBooksOf: site, services: services).books.filter(\.isFavourite)
    return Library(books: books, language: site.settings.language, workers: workers).books
  }

  /// - Parameter names: Ids or titles. If any is wrong, nothing is changed.
  /// - Returns: The books that were not favourites before.
  package func addFavourites(named names: [String]) throws(Diagnostic) -> [Book] {
    guard let list = try FavouritesList(self) else { return [] }
    return try list.add(names.map(list.finder.index(named:)))
  }

  /// Adds the entries of a browser's export, or of any other favourites file.
  package func importFavourites(from path: Path) throws(Diagnostic) -> [Book] {
    guard path.status != nil else { throw Diagnostic(FileError("read", path, code: ENOENT)) }
    let entries = try FavouritesFile(reading: path).entries
    guard let list = try FavouritesList(self) else { return [] }
    return try list.add(list.finder.indices(matching: entries, log: services.log))
  }

  /// - Returns: What was removed: titles, or entries that matched no book.
  package func removeFavourites(named names: [String]) throws(Diagnostic) -> [String] {
    try FavouritesList(self)?.remove(names) ?? []
  }
}

/// The favourites file beside the books that it can name.
private struct FavouritesList {
  let finder: BookFinder
  private let books: [Book]
  private let unfavoured: Set<BookID>
  private let file: FavouritesFile
  private let listed: Set<Int>

  /// Nil if a catalog has errors.
  init?(_ editor: SiteEditor) throws(Diagnostic) {
    // A catalog's own warnings are for a build to give.
    var services = editor.services
    services.log = DiagnosticLog()
    let content = SiteContent(
      readingBooksOf: editor.site, services: services, includingFavouritesFile: false)
    (books, unfavoured) = (content.books, content.unfavoured)
    for error in services.log.all where error.severity == .error {
      editor.services.log.report(error)
    }
    if services.log.hasErrors { return nil }
    let finder = BookFinder(books: books, workers: editor.workers)
    self.finder = finder
    file = try FavouritesFile(reading: editor.site.favourites)
    listed = Set(finder.indices(matchingAnyOf: file.entries.map(\.text)))
  }

  func add(_ indices: [Int]) throws(Diagnostic) -> [Book] {
    if let book = indices.lazy.map({ books[$0] }).first(where: { unfavoured.contains($0.id) }) {
      throw .error(
        "edits.yaml says that \(book.record.title.quoted) is no favourite", at: nil,
        remedy: "run \"hbsite set \(book.id) favourite=yes\"")
    }
    var known = listed
    let new = indices.filter { !books[$0].isFavourite && known.insert($0).inserted }
    if !new.isEmpty { try file.save(adding: new.map(entry), removing: { _ in false }) }
    return new.map { books[$0] }
  }

  func remove(_ names: [String]) throws(Diagnostic) -> [String] {
    var removed: [String] = []
    var indices: Set<Int> = []
    var strays: Set<String> = []
    for name in names {
      if finder.indices(matching: name).isEmpty,
        file.entries.contains(where: { $0.text.folded == name.folded })
      {
        strays.insert(name.folded)
        removed.append(name)
        continue
      }
      let index = try finder.index(named: name)
      guard !books[index].isFavourite else {
        throw .error(
          "\(books[index].record.title.quoted) is a favourite by its own field or tag",
          at: books[index].record.location,
          remedy: "remove that in the catalog or in the book's note, or run "
            + "\"hbsite set \(books[index].id) favourite=no\"")
      }
      if listed.contains(index), indices.insert(index).inserted {
        removed.append(books[index].record.title)
      }
    }
    let texts = Set(file.entries.map(\.text))
    let going = texts.filter { entry in
      strays.contains(entry.folded)
        || finder.indices(matching: entry).contains(where: indices.contains)
    }
    // A title may have stood for other books too, which stay favourites by id.
    let staying = finder.indices(matchingAnyOf: Array(texts.subtracting(going)))
    let orphans = listed.subtracting(indices).subtracting(staying).sorted()
    if !removed.isEmpty { try file.save(adding: orphans.map(entry), removing: going.contains) }
    return removed
  }

  /// The title where that names this book alone and cannot be taken for syntax, else the id.
  private func entry(for index: Int) -> String {
    let title = books[index].record.title
    let isPlain = title.first.map { $0.isLetter || $0.isNumber } == true
    return isPlain && finder.indices(matching: title) == [index] ? title : books[index].id.text
  }
}
