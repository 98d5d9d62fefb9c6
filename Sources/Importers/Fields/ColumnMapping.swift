import Bytes
import Catalog

/// The meaning of one sequence of column names, worked out once for all the records that share it.
struct ColumnMapping: Sendable {
  /// Names that mean a title only where nothing else does, since a person has one too.
  private static let vagueTitles: Set = ["name", "nombre", "nom", "nome", "naam"]

  let names: [String]
  /// Every column, in the source's order.
  let all: [Column]
  /// The columns to read, each field's best first.
  let columns: [Column]
  /// The column by which an export marks the rows to leave out.
  let omissionIndex: Int?
  /// The column by which an export marks a whole review as a spoiler.
  let spoilerIndex: Int?

  /// - Parameters:
  ///   - hidden: The indices of the columns that a sheet does not show.
  ///   - choice: The user's own choice for a name.
  init(names: [String], dialect: Dialect, hidden: Set<Int> = [], choice: (String) -> Column.Role?) {
    self.names = names
    var all = names.enumerated().map { index, written in
      let name = written.singleLine
      var column = dialect.column(named: name, at: index)
      if let role = choice(name) {
        column = Column(name: name, index: index, role: role, rank: -1, isChosen: true)
      }
      column.authorStyle = dialect.authorStyle(ofColumn: name)
      return column
    }
    Self.settleTitles(&all)
    Self.ignore(hidden, in: &all)
    Self.pairNameParts(&all)
    self.all = all
    columns = all.filter { $0.role != .ignored }.sorted {
      ($0.rank, $0.index) < ($1.rank, $1.index)
    }
    func index(of key: String?) -> Int? {
      key.flatMap { key in names.firstIndex { $0.squeezed == key } }
    }
    omissionIndex = index(of: dialect.omissionColumn)
    spoilerIndex = index(of: dialect.spoilerColumn)
  }

  /// The form in which the `columns` setting is matched with a catalog's names.
  static func key(_ name: String) -> String {
    guard let key = name.squeezed.nonEmpty else { return name }
    // `Series #` is another column than `Series`, though `ISBN #` is `ISBN`.
    guard name.hasSuffix("#") else { return key }
    let field = BookField.byName[key]?.field ?? ColumnName(key)?.field
    return field == .series ? "seriesnumber" : field == .title ? key + "number" : key
  }

  /// The best column for a field.
  func column(for field: BookField) -> Column? {
    columns.first { $0.role == .field(field) }
  }

  func has(_ field: BookField) -> Bool { column(for: field) != nil }

  /// Whether these columns can say which book a row is. An identifier is enough, unless an unknown
  /// column beside it may be the title under another name.
  var namesBooks: Bool {
    has(.title)
      || ((has(.isbn) || has(.doi)) && !all.contains { $0.role == .extra && !$0.isChosen })
  }

  var fieldCount: Int { BookField.allCases.count(where: has) }

  var hasPlainTitle: Bool { column(for: .title).map { !Self.isVagueTitle($0) } ?? false }

  /// The unknown columns that are one slip away from a field that is missing.
  var misspellings: [(column: Column, field: String)] {
    let unknown = columns.filter {
      $0.role == .extra && !$0.isChosen && $0.name.first?.isLetter == true
        && ColumnName($0.name) == nil
    }
    guard !unknown.isEmpty else { return [] }
    // Short names, and `started`, are one slip away from too many words.
    let missing = BookField.allCases.filter { !has($0) && !$0.isReadingDate }.map(\.name)
      .filter { $0.utf8.count > 4 }
    return unknown.compactMap { column in
      Spelling.closest(to: column.name, among: missing, limit: 1).map { (column, $0) }
    }
  }

  private static func isVagueTitle(_ column: Column) -> Bool {
    column.role == .field(.title) && !column.isChosen && vagueTitles.contains(column.name.squeezed)
  }

  /// `Name` is a person's beside `Book`, and in a list of contacts or loans.
  private static func settleTitles(_ all: inout [Column]) {
    let vague = all.filter(isVagueTitle)
    guard !vague.isEmpty,
      all.count(where: { $0.role == .field(.title) }) > vague.count || all.areAboutPeople
    else { return }
    for column in vague { all[column.index].role = .extra }
  }

  /// A hidden column still hides books, and still gives them their addresses.
  private static func ignore(_ hidden: Set<Int>, in all: inout [Column]) {
    let hasOtherTitle = all.contains { $0.role == .field(.title) && !hidden.contains($0.index) }
    for column in all where hidden.contains(column.index) {
      let isNeeded = column.role == .field(.id) || (column.role == .field(.title) && !hasOtherTitle)
      if isNeeded || column.hidesBooks { continue }
      all[column.index] = Column(
        name: column.name, index: column.index, role: .ignored, isChosen: true)
    }
  }

  /// Joins `Author First` to `Author Last`. Beside a column of whole names they are for sorting.
  private static func pairNameParts(_ all: inout [Column]) {
    let authors = all.filter { $0.role == .field(.authors) }
    guard authors.contains(where: \.isInferred) else { return }
    for columns in Dictionary(grouping: authors, by: { ColumnName($0.name)?.number ?? "" }).values {
      let parts: [Int] = [ColumnName.NamePart.given, .family].flatMap { part -> [Int] in
        columns.filter { $0.isInferred && ColumnName($0.name)?.namePart == part }.map(\.index)
      }
      for index in parts {
        if parts.count < columns.count {
          all[index].role = .extra
        } else if parts.count == 2 {
          all[index].nameParts = parts
        }
      }
    }
  }
}
