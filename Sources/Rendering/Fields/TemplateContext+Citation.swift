import Bytes
import Catalog
import Formats
import Workspace

extension TemplateContext {
  /// In the author-date form: `Chacon, Scott; Straub, Ben (2014). Pro Git. Apress.`
  func citation(ofBook index: Int) -> String {
    let book = reader.book(index)
    var text: [UInt8] = []
    func endSentence() {
      if let last = text.last { text.append(".?!".utf8.contains(last) ? " " : ". ") }
    }
    func addTitle() {
      text.append(book.record.title)
      if let subtitle = book.record.subtitle { text.append(String(joining: ": ", subtitle)) }
    }
    text.reserveCapacity(160)
    for author in reader.groups(.author, ofBook: index) {
      if !text.isEmpty { text.append("; ") }
      text.append(reader.invertedName(of: .author, author) ?? reader.name(of: .author, author))
    }
    let hasAuthors = !text.isEmpty
    if !hasAuthors { addTitle() }
    if let year = book.record.year { text.append(String(joining: " (", String(year), ")")) }
    endSentence()
    if hasAuthors {
      addTitle()
      endSentence()
    }
    if let publisher = book.record.publisher {
      text.append(publisher)
      endSentence()
    }
    if let doi = book.record.doi { text.append(DOI.url(of: doi)) } else { text.removeLast() }
    return String(utf8: text)
  }

  func bibTeX(ofBook index: Int) -> String {
    let book = reader.book(index)
    var entry = BibTeXEntry(key: book.id.slug)
    entry.add(
      authors: reader.groups(.author, ofBook: index).map {
        (reader.name(of: .author, $0), reader.invertedName(of: .author, $0))
      })
    let subtitle = book.record.subtitle
    entry.add(
      title: subtitle.map { String(joining: book.record.title, ": ", $0) } ?? book.record.title)
    entry.add("year", book.record.year.map(String.init))
    entry.add("publisher", book.record.publisher)
    entry.add("series", book.record.series)
    entry.add("number", book.record.series == nil ? nil : book.record.seriesIndex?.plain)
    entry.add("isbn", book.record.isbn)
    entry.add(doi: book.record.doi)
    return entry.text
  }
}
