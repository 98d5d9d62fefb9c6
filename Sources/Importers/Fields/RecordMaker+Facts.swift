import Bytes
import Catalog
import Diagnostics
import Documents
import Formats
import Text

extension RecordMaker {
  /// What a book's files say of it, the most trusted first. The owner did not write these values
  /// and cannot easily mend them, so bad ones are passed over in silence.
  ///
  /// - Parameter titlePage: Only for files that `lackTitle`.
  mutating func record(
    from sources: [DocumentFacts], titlePage: DocumentFacts?, fileStem: String,
    location: SourceLocation
  ) -> BookRecord {
    var record = BookRecord(title: "", location: location)
    let facts = sources.flatMap(\.all).filter {
      $0.field != "tags" && !$0.field.hasPrefix("author") && !$0.field.hasPrefix("printed")
    }
    let members =
      Node(fields: facts.filter(\.isMeant).map { ($0.field, Node($0.value)) }).members ?? []
    fill(&record, plan: plan(of: members)) { members[$0].value }
    (record.extra, record.lastingExtra) = ([], nil)
    if record.title.isEmpty { record.title = fileStem.composed.singleLine.nonEmpty ?? "Untitled" }
    record.authors.add(sources.lazy.map(\.authors).first { !$0.isEmpty } ?? [])
    record.authorSort.add(sources.flatMap { $0["author_sort"].map(\.singleLine) })
    if let description = record.description { record.describe(withHTML: description) }
    Dialect.calibre.finish(&record)
    record.printed = PrintedFacts(
      title: titlePage?.title(inPlaceOf: record.title),
      isbn: sources.flatMap { $0["printed_isbn"] }.lazy.compactMap(ISBN.parse).first,
      doi: sources.flatMap { $0["printed_doi"] }.first)
    return record
  }
}

extension [DocumentFacts] {
  /// Whether neither these files nor their name give a useful title.
  func lackTitle(fileStem: String) -> Bool {
    !isEmpty && !contains { $0.all.contains { $0.field == "title" && $0.isMeant } }
      && fileStem.looksLikeFileName
  }
}

extension DocumentFacts {
  /// A file's name that is printed on its first page is the title, whatever is larger there.
  fileprivate func title(inPlaceOf stem: String) -> String? {
    let name = stem.squeezed
    let printed = name.count < 4 ? nil : self["line"].first { $0.squeezed == name }
    guard let title = self["title"].first else { return nil }
    return printed.map { title.squeezed.contains(name) ? title : $0 } ?? title
  }

  fileprivate var authors: [String] {
    let names =
      self["authors"].isEmpty
      ? NameList.authors(in: self["author"].first ?? "", style: .usuallyOne)
      : self["authors"].flatMap { NameList.split($0, at: ";").map(NameList.person) }
    let accounts = [
      "unknown", "admin", "administrator", "administrador", "user", "usuario", "owner",
    ]
    return names.map(\.singleLine).filter {
      !$0.isEmpty && !NameAnnotation.isPlaceholder($0) && !accounts.contains($0.folded)
    }
  }
}

extension DocumentFacts.Fact {
  /// False for what a program fills in when the writer gives nothing.
  fileprivate var isMeant: Bool {
    let text = value.singleLine
    guard field == "title" else { return !text.isPlaceholder && text.squeezed != "unspecified" }
    let words = text.squeezed.filter { !$0.isNumber }
    return
      !(text.squeezed.isEmpty || Self.defaultTitles.contains(words)
      || ["Microsoft Word - ", "Microsoft PowerPoint - "].contains(where: text.hasPrefix)
      || (text.contains(".") && Self.draftExtensions.contains(text.fileExtension)))
  }

  private static let defaultTitles: Set = [
    "untitled", "untitleddocument", "unknown", "notitle", "title", "none", "null", "document",
    "slide", "powerpointpresentation", "presentation", "mapping", "sintitulo", "documento",
    "documentosintitulo", "desconocido", "unbenannt", "sanstitre",
  ]

  private static let draftExtensions: Set = [
    "doc", "docx", "odt", "rtf", "txt", "pdf", "dvi", "tex", "ps", "eps", "indd", "indb", "qxd",
    "qxp", "pmd", "p65", "fm", "ppt", "pptx", "xls", "xlsx", "wpd", "cdr", "tmp", "tif", "jpg",
  ]
}
