import Bytes
import Catalog
import Diagnostics
import Importers
import Platform
import Text
import Workspace

extension LibraryEditor {
  /// Every favourite from A to Z, however it was marked.
  package func favourites() -> [Book] {
    let books = SiteContent(readingBooksOf: site, services: services).books.filter(\.isFavourite)
    return Library(books: books, language: site.settings.language, workers: workers).books
  }
}

/// The favourites file beside the books that it can name.
struct FavouritesList {
  private let finder: BookFinder
  private let books: [Book]
  private let unfavoured: Set<BookID>
  private let file: FavouritesFile
  private let listed: Set<Int>

  /// Nil if a catalog has errors.
  init?(_ editor: LibraryEditor) throws(Diagnostic) {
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

  func adding(named names: [String]) throws(Diagnostic) -> EditOutcome {
    try adding(names.map(finder.index(named:)))
  }

  func importing(from path: Path, log: DiagnosticLog) throws(Diagnostic) -> EditOutcome {
    guard path.status != nil else { throw Diagnostic(FileError("read", path, code: ENOENT)) }
    return try adding(finder.indices(matching: FavouritesFile(reading: path).entries, log: log))
  }

  private func adding(_ indices: [Int]) throws(Diagnostic) -> EditOutcome {
    if let book = indices.lazy.map({ books[$0] }).first(where: { unfavoured.contains($0.id) }) {
      throw .error(
        "edits.yaml says that \(book.record.title.quoted) is no favourite", at: nil,
        remedy: "run \"hbsite set \(book.id) favourite=yes\"")
    }
    var known = listed
    let new = indices.filter { !books[$0].isFavourite && known.insert($0).inserted }
    return try outcome(for: new.map { books[$0].record.title }, adding: new, removing: [])
  }

  /// An entry that matches no book can be removed too.
  func removing(_ names: [String]) throws(Diagnostic) -> EditOutcome {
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
    return try outcome(for: removed, adding: orphans, removing: going)
  }

  private func outcome(for titles: [String], adding: [Int], removing: Set<String>)
    throws(Diagnostic) -> EditOutcome
  {
    guard !titles.isEmpty else { return EditOutcome() }
    return EditOutcome(
      changes: titles.map { EditOutcome.Change(book: $0) },
      rewrite: try file.rewrite(adding: adding.map(entry), removing: removing.contains))
  }

  /// The title where that names this book alone and cannot be taken for syntax, else the id.
  private func entry(for index: Int) -> String {
    let title = books[index].record.title
    let isPlain = title.first.map { $0.isLetter || $0.isNumber } == true
    return isPlain && finder.indices(matching: title) == [index] ? title : books[index].id.text
  }
}
