import Bytes
import Catalog
import Formats

// A workbook or an object may hold its loans and members beside its books.

private enum ListWords {
  static let books = Set(spaced: "books libros livres bucher buecher libri livros boeken")
  /// Names that wrap a catalog's books, and say nothing about them.
  static let wrappers = books.union(Set(spaced: "catalog catalogo library items data"))
  static let people = Set(
    spaced: """
      loans lent lending checkouts borrowers members patrons users people contacts students \
      prestamos socios prets emprunts emprunteurs membres ausleihen mitglieder prestiti soci \
      emprestimos uitleningen leners leden
      """)
  static let personalColumns = Set(
    spaced: """
      phone phonenumber telephone tel mobile email emailaddress mail address borrower borrowedby \
      member patron due duedate returned telefono correo direccion prestatario emprunteur courriel \
      adresse telefon ausleiher indirizzo telefone endereco telefoon adres lener
      """)
}

extension [Column] {
  /// Whether one of these holds what only a book has. An audience counts, so that none is lost.
  var stateBookFacts: Bool {
    let facts: [BookField] = [
      .authors, .isbn, .publisher, .pageCount, .series, .pdfURL, .files, .audience, .hidden,
    ]
    return contains { column in facts.contains { column.role == .field($0) } }
  }

  var areAboutPeople: Bool {
    !stateBookFacts && contains { ListWords.personalColumns.contains($0.name.squeezed) }
  }
}

extension ColumnMapping {
  /// Whether a sheet or a list with this name and these columns is surely one of books.
  func listsBooks(under name: String) -> Bool {
    guard has(.title) else { return false }
    if all.contains(where: \.hidesBooks) { return true }
    return !ListWords.people.contains(name.squeezed) && !all.areAboutPeople
      && (hasPlainTitle || all.stateBookFacts)
  }
}

extension String {
  var meansBooks: Bool { ListWords.books.contains(squeezed) }

  var isWrapperName: Bool { ListWords.wrappers.contains(squeezed) }
}

extension CatalogRules {
  func hasTitle(_ keys: [String]) -> Bool {
    mapping(of: keys).has(.title)
  }

  /// Whether a list under `key` holds books or groups of them.
  ///
  /// - Parameter first: Its first item; nil if it is empty.
  func wrapsBooks(_ key: String, first: Node?) -> Bool {
    guard let first else { return key.isWrapperName }
    guard let members = first.members, !members.isEmpty else { return false }
    if key.isWrapperName { return true }
    let isGroup = members.contains { member in
      guard let items = member.value.items else { return false }
      guard let inner = items.first else { return member.key.isWrapperName }
      return member.key.meansBooks ? hasTitle(inner.keys) : wrapsBooks(member.key, first: inner)
    }
    if isGroup, !ListWords.people.contains(key.squeezed) { return true }
    // A book's own list of authors has names too.
    return BookField.byName[key.squeezed]?.field.isList != true
      && mapping(of: first.keys).listsBooks(under: key)
  }
}

extension Node {
  var keys: [String] { members?.map(\.key) ?? [] }
}
