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
    if hasAuthors, book.record.hasOtherAuthors == true { text.append(", et al.") }
    if !hasAuthors { addTitle() }
    if let year = book.record.year { text.append(String(joining: " (", String(year), ")")) }
    endSentence()
    if hasAuthors {
      addTitle()
      endSentence()
    }
    for case let part? in [book.publishedIn, book.record.publisher] {
      text.append(part)
      endSentence()
    }
    if let doi = book.record.doi { text.append(DOI.url(of: doi)) } else { text.removeLast() }
    return String(utf8: text)
  }

  func bibTeX(ofBook index: Int) -> String {
    let book = reader.book(index)
    let type = book.record.entryType.flatMap(EntryType.init(rawValue:))
    let names = type?.bibTeXNames ?? (type: "book", container: "booktitle", publisher: "publisher")
    var entry = BibTeXEntry(type: names.type, key: book.record.citationKey, orElse: book.id.slug)
    entry.add(
      authors: reader.groups(.author, ofBook: index).map {
        (reader.name(of: .author, $0), reader.invertedName(of: .author, $0))
      }, andOthers: book.record.hasOtherAuthors == true)
    let subtitle = book.record.subtitle
    entry.add(
      title: subtitle.map { String(joining: book.record.title, ": ", $0) } ?? book.record.title)
    entry.add("year", book.record.year.map(String.init))
    entry.add(names.container, book.record.containerTitle)
    entry.add("volume", book.record.containerVolume)
    entry.add("pages", book.record.pageRange?.withDashes("--"))
    entry.add(names.publisher, book.record.publisher)
    entry.add("series", book.record.series)
    entry.add(
      "number",
      book.record.containerIssue
        ?? (book.record.series == nil ? nil : book.record.seriesIndex?.plain))
    entry.add("isbn", book.record.isbn)
    entry.add(doi: book.record.doi)
    return entry.finish()
  }
}

extension Book {
  /// Such as `Sea Letters, 12(3), 45–67`.
  var publishedIn: String? {
    guard let title = record.containerTitle else { return nil }
    let number = (record.containerVolume ?? "") + (record.containerIssue.map { "(\($0))" } ?? "")
    return [title, number.nonEmpty, record.pageRange?.withDashes("–")].compactMap(\.self)
      .joined(separator: ", ")
  }
}

extension EntryType {
  /// What BibTeX calls it, what it is part of, and who published it.
  fileprivate var bibTeXNames: (type: String, container: String, publisher: String) {
    switch self {
    case .article: ("article", "journal", "publisher")
    case .chapter: ("incollection", "booktitle", "publisher")
    case .paper: ("inproceedings", "booktitle", "publisher")
    // BibLaTeX's name, since the degree is not known.
    case .thesis: ("thesis", "booktitle", "institution")
    case .report: ("techreport", "booktitle", "institution")
    }
  }
}

extension String {
  fileprivate func withDashes(_ dash: String) -> String {
    split { $0 == "-" || $0 == "–" }.map(\.trimmed).joined(separator: dash)
  }
}
