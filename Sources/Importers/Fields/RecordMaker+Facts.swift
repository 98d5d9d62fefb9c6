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
    var record = self.record(stating: sources.filter(\.decidesID), at: location)
    let isUntitled = record.title.isEmpty
    if isUntitled { record.title = fileStem.composed.singleLine.nonEmpty ?? "Untitled" }
    let others = sources.filter { !$0.decidesID }
    var later =
      others.isEmpty
      ? BookRecord(title: "", location: location) : self.record(stating: others, at: location)
    later.isbn =
      later.isbn ?? sources.flatMap { $0["printed_isbn"] }.lazy.compactMap(ISBN.parse).first
    later.doi = sources.flatMap { $0["printed_doi"] }.first
    let title =
      (isUntitled ? later.title.nonEmpty : nil) ?? titlePage?.title(inPlaceOf: record.title)
    if !others.isEmpty || title ?? later.isbn ?? later.doi != nil {
      record.printed = PrintedFacts(title: title, others: later)
    }
    return record
  }

  /// Its title is empty if they give none.
  private mutating func record(stating sources: [DocumentFacts], at location: SourceLocation)
    -> BookRecord
  {
    var record = BookRecord(title: "", location: location)
    let facts = sources.flatMap(\.all).filter { fact in
      !["tags", "author", "printed", "recording"].contains(where: fact.field.hasPrefix)
    }
    let members =
      Node(fields: facts.filter(\.isMeant).map { ($0.field, Node($0.value)) }).members ?? []
    fill(&record, plan: plan(of: members)) { members[$0].value }
    (record.extra, record.lastingExtra) = ([], nil)
    record.authors.add(sources.lazy.map(\.authors).first { !$0.isEmpty } ?? [])
    record.authorSort.add(sources.flatMap { $0["author_sort"].map(\.singleLine) })
    if let description = record.description { record.describe(withHTML: description) }
    Dialect.calibre.finish(&record)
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
