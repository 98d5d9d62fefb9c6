import Catalog
import Diagnostics
import Importers
import Platform

extension SiteContent {
  mutating func markFavourites(
    _ entries: [FavouritesFile.Entry], finder: BookFinder, log: DiagnosticLog
  ) {
    for index in finder.indices(matching: entries, log: log)
    where !unfavoured.contains(books[index].id) {
      books[index] = books[index].with { $0.isFavourite = true }
    }
  }
}

extension BookFinder {
  /// A suggestion reads every title, so a file of many wrong names gets only the first few.
  package static let suggestionLimit = 20

  /// The books that a favourites file names, with a warning for each entry that names none.
  package func indices(matching entries: [FavouritesFile.Entry], log: DiagnosticLog) -> [Int] {
    var suggestionsLeft = Self.suggestionLimit
    for entry in entries where indices(matching: entry.text).isEmpty {
      suggestionsLeft -= 1
      log.warn(
        "the favourite \(entry.text.quoted) matches no book", at: entry.location,
        remedy: suggestion(for: entry.text, checksSpelling: suggestionsLeft >= 0)
          ?? "use a book's title or id")
    }
    return indices(matchingAnyOf: entries.map(\.text))
  }
}
