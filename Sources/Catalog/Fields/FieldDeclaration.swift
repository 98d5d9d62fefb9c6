/// Everything that is particular to one field of a book.
package final class FieldDeclaration: Sendable {
  /// Where a record keeps the field, and how a catalog's text for it is parsed.
  package enum Storage: Sendable {
    case text(RecordProperty<String?>, TextSyntax)
    case names(RecordProperty<[String]>, ListSyntax)
    case integer(RecordProperty<Int?>, IntegerSyntax)
    case number(RecordProperty<Double?>, NumberSyntax)
    case flag(RecordProperty<Bool?>)
    case date(RecordProperty<CalendarDate?>)
    case dates(RecordProperty<[CalendarDate]>)
    case resource(RecordProperty<Resource?>)
    case title, description, notes, files, hidden
  }

  package enum TextSyntax: Sendable { case line, language, isbn, doi, link, entryType }
  package enum ListSyntax: Sendable { case plain, people, sortNames, tags }
  package enum IntegerSyntax: Sendable { case year, pages }
  package enum NumberSyntax: Sendable { case plain, rating }

  package enum Output: Sendable {
    /// `library.json` and templates get the value under the field's name.
    case plain
    /// They get nothing, unless their own code derives something from it.
    case custom
  }

  package let name: String
  package let storage: Storage
  package let output: Output
  /// Nil if search does not look at the field's words.
  package let searchWeight: SearchWeight?
  private let spacedNames: String

  /// - Parameter otherNames: Between spaces, best first, without case, accents or punctuation.
  init(
    _ name: String, _ storage: Storage, output: Output = .plain, search: SearchWeight? = nil,
    otherNames: String = ""
  ) {
    self.name = name
    self.storage = storage
    self.output = output
    searchWeight = search
    spacedNames = otherNames
  }

  /// The other column names that mean this field, best first.
  package var otherNames: [String] { spacedNames.split(separator: " ").map(String.init) }
}

/// How highly search ranks a word, by the field whose words rank the same. Best first.
package enum SearchWeight: Comparable, Sendable {
  case subtitle, series, isbn, description, notes
}

extension BookField {
  /// Whether several columns add up. For any other field, the best column that has a value wins.
  package var isList: Bool {
    switch storage {
    case .names, .dates, .files: true
    default: false
    }
  }

  /// Whether the field is published only under `reading_log`.
  package var isReadingDate: Bool { self == .started || self == .finished }

  static let count = allCases.count

  /// The fields that are published as they are.
  package static let plain = allCases.filter { $0.declaration.output == .plain }
}
