import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform
import Workspace

extension LibraryEditor {
  /// `Content/edits.yaml` with the assignments that would change each selected book.
  func setting(
    _ typed: [(key: String, value: String)], in selection: BookSelection, today: CalendarDate?,
    copier: FileCopier
  ) throws(Diagnostic) -> EditOutcome? {
    try site.checkThatCatalogsExist()
    var reader = services.catalogReader(for: site).editReader(for: site.edits)
    let assignments = try assignments(typed, reader: &reader, today: today, copier: copier)
    guard let books = readBooks() else { return nil }
    return try recording(try indices(of: selection, in: books).map { (books[$0], assignments) })
  }

  func correcting(_ corrections: [Correction], today: CalendarDate?, copier: FileCopier)
    throws(Diagnostic) -> EditOutcome
  {
    var reader = services.catalogReader(for: site).editReader(for: site.edits)
    var wanted: [(Book, [Assignment])] = []
    for correction in corrections {
      let assignments = try assignments(
        correction.assignments, reader: &reader, today: today, copier: copier)
      wanted += correction.books.map { ($0, assignments) }
    }
    return try recording(wanted)
  }

  /// Whether `Content/edits.yaml` overrules what the book's sources and note say of a field.
  package func overrules(_ field: BookField, of book: Book) throws(Diagnostic) -> Bool {
    let file = try EditsFile(
      at: site.edits, reader: services.catalogReader(for: site), facets: site.settings.facets,
      log: DiagnosticLog())
    let ids = [book.id.text] + book.record.aliases + book.formerIDs
    return file.entries.contains { entry in
      ids.contains(entry.id) && entry.edits.contains { $0.target == .field(field) }
    }
  }

  private func assignments(
    _ typed: [(key: String, value: String)], reader: inout EditReader, today: CalendarDate?,
    copier: FileCopier
  ) throws(Diagnostic) -> [Assignment] {
    var assignments: [Assignment] = []
    for (name, var value) in typed {
      let key = try EditKey(name, facets: site.settings.facets, at: nil)
      if [.field(.imageURL), .field(.pdfURL), .field(.files)].contains(key.target),
        key.operation != .remove, case let file = Path(typed: value.trimmed), file.isFile
      {
        let folder = key.target == .field(.imageURL) ? site.covers.resolved : copier.namedFiles
        value = try copier.take(file, into: folder).string
      }
      assignments.append(
        try Assignment(key, typed: value, reader: &reader, folder: site.content, today: today))
    }
    return assignments
  }

  private func recording(_ wanted: [(Book, [Assignment])]) throws(Diagnostic) -> EditOutcome {
    let tagRules = site.settings.tagRules
    let changes = workers.map(wanted.count, batch: 256) { index in
      let (book, assignments) = wanted[index]
      return (book: book, assignments: assignments.changing(book, tagRules: tagRules))
    }.filter { !$0.assignments.isEmpty }

    var outcome = EditOutcome(
      changes: changes.map {
        .init(book: $0.book.id.text, assignments: $0.assignments.map(\.description))
      },
      unchangedCount: wanted.count - changes.count)
    guard !changes.isEmpty else { return outcome }
    // Read only now, since its owner may have saved it while the catalogs were fetched.
    let text = EditableText(try site.edits.contentIfPresent(limit: EditsFile.sizeLimit) ?? [])
    let edited = try EditsEditor.applying(
      changes.map { ($0.book.id.text, $0.assignments) }, to: text, file: site.edits.description,
      facets: site.settings.facets)
    outcome.rewrite = Rewrite(site.edits, text: edited)
    return outcome
  }

  private func indices(of selection: BookSelection, in books: [Book]) throws(Diagnostic) -> [Int] {
    switch selection {
    case .matching(let query):
      return try indices(matching: query, in: books)
    case .named(let names):
      let finder = BookFinder(books: books, workers: workers)
      return try names.map(finder.index(named:)).distinct(by: \.self).elements
    }
  }
}

extension [Assignment] {
  fileprivate func changing(_ book: Book, tagRules: TagRules) -> [Assignment] {
    var record = book.record
    return filter { assignment in
      defer { assignment.edit.apply(to: &record, tagRules: tagRules) }
      return assignment.edit.changes(record, tagRules: tagRules)
    }
  }
}
