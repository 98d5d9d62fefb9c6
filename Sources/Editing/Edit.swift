import Catalog
import Formats
import Platform
import Workspace

/// One change to the owner's library. `LibraryEditor` makes it in one file, in one step.
package enum Edit: Sendable {
  /// Appends to the site's own catalog. An item that cannot be added is an error in the log, and
  /// the others are added.
  case add([NewItem], BookDetails)
  /// Records corrections, as they are typed, in `Content/edits.yaml`.
  case set([(key: String, value: String)], in: BookSelection, today: CalendarDate?)
  /// The same, for books that the caller has just read, and need not all change alike.
  case correct([Correction], today: CalendarDate?)
  /// By ids or titles.
  case addFavourites([String])
  case removeFavourites([String])
  /// From a browser's export, or any other favourites file.
  case importFavourites(from: Path)
  /// Replaces books' entries in `Content/enriched.json`, by id. An owner's rejection stays.
  case enrich([String: EnrichedEntry])
  /// Stores an image in `Content/covers/`.
  case storeCover([UInt8], name: String)
  /// Saves a note or a list. One that has been emptied is removed.
  case write(EditableMarkdown)
  /// Sets keys at the top of `hbsite.yaml`, and removes those that are given no value.
  case configure([(key: String, value: Node?)])
  /// Takes back an edit, or makes it again. The files that it copied in wait in `stash` meanwhile.
  case revert(FileChange, stash: Path)
}

/// Assignments, as they are typed after `hbsite set`, and the books that get them.
package struct Correction: Sendable {
  let assignments: [(key: String, value: String)]
  let books: [Book]

  package init(_ assignments: [(key: String, value: String)], of books: [Book]) {
    self.assignments = assignments
    self.books = books
  }
}

package enum BookSelection: Sendable {
  /// By ids or titles.
  case named([String])
  case matching(_ query: String)
}

/// What an edit has done, or would do.
package struct EditOutcome: Sendable {
  package struct Change: Sendable {
    /// The book's title, or its id where fields were set.
    package let book: String
    /// As they would be typed.
    package var assignments: [String] = []
  }

  package var changes: [Change] = []
  /// How many of the selected books needed no change.
  package var unchangedCount = 0
  /// Nil if there is nothing to write.
  var rewrite: Rewrite?
  /// The files that have been copied in for the rewrite to name.
  var copies: [Path] = []

  package var file: Path? { rewrite?.path }
}
