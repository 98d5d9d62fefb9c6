import Catalog
import Diagnostics
import Formats

/// What to do with each value of a row, worked out once for all the rows that share their columns.
///
/// A class, since each row asks for its plan.
final class ColumnPlan: Sendable {
  struct Step: Sendable {
    let column: Column
    /// Nil for a column that is only for templates.
    let field: BookField?
    /// Whether the value goes to `extra` when a better column has filled its field.
    let keepsSurplus: Bool
    /// Whether it goes there in any case, because a facet shows it.
    let isFacet: Bool
    /// Whether `BookRecord.lastingExtra` has it in any case.
    let isLasting: Bool
  }

  let mapping: ColumnMapping
  /// Each field's best column first.
  let steps: [Step]
  /// A column is looked at for marks even if it is not published.
  let marks: [(index: Int, key: MarkKey, place: Visibility.Place, keyLocation: SourceLocation)]
  /// Shared by all the records.
  let places: [Visibility.Place]
  let audiencePlace: Visibility.Place
  let hasLastingSteps: Bool
  /// The column by which the source knows its books.
  let keyIndex: Int?

  /// - Parameter position: Where each column is named.
  init(
    _ mapping: ColumnMapping, rules: CatalogRules,
    position: (Int) -> Node.Position = { _ in .nowhere }
  ) {
    func place(of name: String) -> Visibility.Place {
      // A key of front matter is a line that can be taken out, but a column outlasts its values.
      let isLine = rules.layout == .vault || rules.layout == .frontMatter
      return .entry(source: rules.source, column: isLine ? nil : ColumnMapping.key(name))
    }
    self.mapping = mapping
    let keys = mapping.names.map(\.squeezed)
    // A number in a table of one's own may be no more than its row's.
    let wanted = Self.keyNames + (rules.dialect.isExport ? ["bookid", "booksid", "key", "id"] : [])
    keyIndex = wanted.lazy.compactMap(keys.firstIndex).first
    steps = mapping.columns.map { Step($0, rules: rules) }
    hasLastingSteps = steps.contains(where: \.isLasting)
    marks = mapping.all.compactMap { column in
      MarkKey(column.name, rules: rules).map {
        (column.index, $0, place(of: column.name), position(column.index).location(in: rules.file))
      }
    }
    let entry = Visibility.Place.entry(source: rules.source)
    audiencePlace = mapping.column(for: .audience).map { place(of: $0.name) } ?? entry
    places = [entry] + (rules.layout.isTable ? mapping.names.map(place) : [])
  }

  private static let keyNames = [
    "uuid", "guid", "citationkey", "citekey", "bibtexkey", "goodreadsid", "goodreadsbookid", "olid",
    "openlibrarykey", "remoteid", "asin", "isbnuid",
  ]

  /// The columns that are there to hide books.
  var hidingIndices: [Int] {
    Set(marks.filter(\.key.isExplicit).map(\.index) + mapping.all.filter(\.hidesBooks).map(\.index))
      .sorted()
  }

  /// The same, but reading no other field than `audience`.
  init(forAudiencesOf plan: ColumnPlan) {
    steps = plan.steps.filter { $0.field == .audience }
    (mapping, marks, places) = (plan.mapping, plan.marks, plan.places)
    (audiencePlace, hasLastingSteps, keyIndex) = (
      plan.audiencePlace, plan.hasLastingSteps, plan.keyIndex
    )
  }
}

extension ColumnPlan.Step {
  fileprivate init(_ column: Column, rules: CatalogRules) {
    let named: BookField? = if case .field(let field) = column.role { field } else { nil }
    let isOwnColumn = !column.isChosen && !rules.dialect.listsEveryColumn
    self.column = column
    field = named
    keepsSurplus = column.isInferred || !rules.dialect.isExport
    isFacet = column.isInferred && rules.facetKeys.contains(ColumnMapping.key(column.name))
    isLasting =
      column.isInferred
      || (named == .hidden ? !rules.dialect.isExport : named?.isReadingDate == true && isOwnColumn)
  }
}
