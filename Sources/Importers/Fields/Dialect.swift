import Catalog
import Formats

/// The program that wrote a catalog, which decides what its columns mean.
enum Dialect: Sendable {
  case plain, goodreads, storyGraph, libraryThing, zotero, calibre, bookWyrm, libib, openreads
  case bibTeX, ris

  var program: String? {
    switch self {
    case .plain, .bibTeX, .ris: nil
    case .goodreads: "Goodreads"
    case .storyGraph: "StoryGraph"
    case .libraryThing: "LibraryThing"
    case .zotero: "Zotero"
    case .calibre: "Calibre"
    case .bookWyrm: "BookWyrm"
    case .libib: "Libib"
    case .openreads: "Openreads"
    }
  }

  /// What `library.json` adds to a catalog's fields, squeezed. Each build works these out anew.
  static let derivedKeys = ["page", "readurl"]

  var isExport: Bool { self != .plain }

  var isBibliography: Bool { self == .bibTeX || self == .ris }

  /// Calibre marks the columns that its user adds: `#read` in CSV, and `*read` in JSON.
  static func isCalibreCustomColumn(_ name: String) -> Bool {
    name.utf8.first.map("#*".utf8.contains) == true && name.dropFirst().first?.isLetter == true
  }

  /// What a column means. An export's columns that are not listed here may be private.
  func column(named name: String, at index: Int) -> Column {
    let key = ColumnMapping.key(name)
    let declared = BookField.byName[key]
    func column(_ role: Column.Role, rank: Int = 0, isInferred: Bool = false) -> Column {
      Column(name: name, index: index, role: role, rank: rank, isInferred: isInferred)
    }
    if self == .calibre, Self.isCalibreCustomColumn(name) {
      guard let field = declared?.field ?? ColumnName(name)?.field,
        field.isReadingDate || (field.hidesBooks && declared != nil)
      else { return column(.extra) }
      return column(.field(field), isInferred: true)
    }
    if let rank = columns.firstIndex(where: { $0.key == key }) {
      let isInferred = !listsEveryColumn && declared == nil
      return column(.field(columns[rank].value), rank: rank, isInferred: isInferred)
    }
    if let (field, rank) = declared {
      // A catalog's own column of such a name may hold anything.
      let wasExtra = !listsEveryColumn && (field == .doi || field == .authorSort)
      return column(
        mayBeAdded(field) ? .field(field) : .ignored, rank: columns.count + rank,
        isInferred: wasExtra && mayBeAdded(field))
    }
    if name.soundsPrivate || Self.derivedKeys.contains(key) || name.isEmpty {
      return column(.ignored)
    }
    guard let meaning = ColumnName(name), meaning.isReadUnasked,
      !isExport || meaning.field == .audience
    else { return column(listsEveryColumn ? .ignored : .extra) }
    var inferred = column(.field(meaning.field), rank: 100, isInferred: true)
    inferred.scale = meaning.scale
    return inferred
  }

  /// The field that a column which is not read probably holds.
  func likelyField(ofColumn name: String) -> BookField? {
    if let field = ColumnName(name)?.field {
      // An export's own ids and notes are left out on purpose.
      let isWithheld =
        isExport && (field == .id || name.squeezed.hasPrefix("note") || self == .libraryThing)
      return isWithheld || field == .title || field == .authors ? nil : field
    }
    return !isExport && name.lowercased().hasPrefix("writ") ? .authors : nil
  }

  var omissionColumn: String? {
    self == .openreads ? "deleted" : self == .libib ? "itemtype" : nil
  }

  /// Whether a row with this in its `omissionColumn` is no book of the library.
  func omits(_ mark: String) -> Bool {
    self == .libib ? !mark.squeezed.contains("book") : Bool(spelled: mark) != false
  }

  var spoilerColumn: String? {
    self == .goodreads ? "spoiler" : self == .bookWyrm ? "reviewcw" : nil
  }

  func authorStyle(ofColumn name: String) -> NameList.AuthorStyle {
    let key = name.squeezed
    switch self {
    case .calibre: return .ampersands
    case .zotero, .libraryThing: return .inverted
    case .goodreads where key == "author": return .ampersands
    default:
      return Self.namesOfOneAuthor.contains(key.filter { !$0.isNumber }) ? .usuallyOne : .list
    }
  }

  var tagSeparators: StaticString {
    switch self {
    case .plain: ",;|\n"
    case .zotero, .ris: ";"
    case .bibTeX: ",;"
    case .openreads: "|"
    default: ","
    }
  }

  private static let namesOfOneAuthor = Set(
    spaced: "author autor autora authorname auteur autrice autorin verfasser autore schrijver")

  /// False where the columns that are not listed are read as a plain catalog's are.
  var listsEveryColumn: Bool {
    switch self {
    case .plain, .bookWyrm, .libib, .openreads: false
    case .goodreads, .storyGraph, .libraryThing, .zotero, .calibre, .bibTeX, .ris: true
    }
  }

  /// Whether a column for this field is read though the export does not list it.
  private func mayBeAdded(_ field: BookField) -> Bool {
    switch self {
    case .plain, .bookWyrm: true
    case .libib, .openreads: field != .notes
    case .calibre: field != .id
    default:
      field.isReadingDate
        || [.audience, .hidden, .favourite, .pdfURL, .imageURL, .buyURL, .files].contains(field)
    }
  }
}

extension String {
  /// Whether a column with this name is for its owner alone.
  var soundsPrivate: Bool {
    let key = squeezed
    return key.hasPrefix("private") || key.contains("privad")
  }
}
