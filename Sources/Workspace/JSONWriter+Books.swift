import Bytes
import Catalog

extension JSONWriter {
  /// The members of a book that come before its files.
  package mutating func writeNames(ofBook index: Int, in library: Library) {
    let book = library.books[index]
    member("id", book.id.text)
    member("title", book.record.title)
    member("authors", library.authors.names(ofBook: index))
    member("tags", library.tags.names(ofBook: index))
    member("favourite", literal: book.isFavourite)
    member("page", Route.link(toBook: book.id))
  }

  /// The members of a book that come after its files.
  package mutating func writeFacts(ofBook index: Int, in library: Library) {
    let book = library.books[index]
    for (field, value) in book.values(of: BookField.plain) {
      key(escaping: field.name)
      // A series goes by its commonest spelling.
      let series = field == .series ? library.series.names(ofBook: index).first : nil
      write(series.map(FieldValue.text) ?? value)
    }
    let audiences = book.record.visibility.audiences
    if audiences.count > 1 {
      member("audience", audiences)
    } else {
      member("audience", audiences.first)
    }
  }

  package mutating func write(_ value: FieldValue) {
    switch value {
    case .text(let text): string(text)
    case .list(let texts): strings(texts)
    case .integer(let number): integer(number)
    case .number(let number): encoded(ArraySlice(number.plain.utf8))
    case .flag(let flag): encoded(ArraySlice(String(flag).utf8))
    case .date(let date): string(date.description)
    }
  }
}
