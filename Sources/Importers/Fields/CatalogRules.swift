import Catalog
import Platform

/// All that is needed to turn one catalog's values into records.
struct CatalogRules: Sendable {
  enum Layout: Sendable {
    case objects, delimitedText, sheet, calibreDatabase, vault, frontMatter

    /// Whether every record has every column, filled in or not.
    var isTable: Bool { self == .delimitedText || self == .sheet || self == .calibreDatabase }
  }

  /// For values that belong to no catalog.
  static var plain: CatalogRules {
    CatalogRules(file: "", origin: .local(folder: Path("/"), roots: []))
  }

  /// The catalog as messages name it.
  var file: String
  var origin: CatalogOrigin
  /// The catalog as a `Visibility.Place` names it.
  var source = ""
  /// The `columns` setting, by `ColumnMapping.key`.
  var chosenColumns: [String: Column.Role] = [:]
  /// The columns that facets show, by `ColumnMapping.key`.
  var facetKeys: Set<String> = []
  /// The indices of the columns that are hidden in a sheet.
  var hiddenColumns: Set<Int> = []
  var now = Moment.now
  var dateOrder: DateOrder?
  var hasReadingLog = false
  var options = SourceOptions()
  /// The site's, whose code page is taken for a file that is not Unicode.
  var language: String?
  var dialect = Dialect.plain
  var layout = Layout.objects
  var seenColumns: SeenColumns?
  var survey: SourceSurvey?

  /// What the `columns` setting says of a column. In a Calibre library it is for the owner's own.
  func choice(for name: String) -> Column.Role? {
    guard !chosenColumns.isEmpty, layout != .calibreDatabase || name.hasPrefix("#") else {
      return nil
    }
    return chosenColumns[ColumnMapping.key(name)]
  }

  /// The field that a column is read as, whatever columns are beside it.
  func field(of name: String) -> BookField? {
    let role = role(chosenFor: name) ?? dialect.column(named: name, at: 0).role
    if case .field(let field) = role { return field }
    return nil
  }

  func mapping(of names: [String]) -> ColumnMapping {
    ColumnMapping(names: names, dialect: dialect, hidden: hiddenColumns, choice: role(chosenFor:))
  }

  /// A facet's column needs no line under `columns`.
  private func role(chosenFor name: String) -> Column.Role? {
    let isFacet =
      !facetKeys.isEmpty && (layout != .calibreDatabase || name.hasPrefix("#"))
      && facetKeys.contains(ColumnMapping.key(name)) && ColumnName(name) == nil
    return choice(for: name) ?? (isFacet ? .extra : nil)
  }

  /// These rules for the program that writes columns with such names.
  func recognizing(_ names: [String]) -> CatalogRules {
    var rules = self
    rules.dialect = Dialect(columnNames: names)
    return rules
  }
}
