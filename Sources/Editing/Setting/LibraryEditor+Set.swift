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
    let (facets, tagRules) = (site.settings.facets, site.settings.tagRules)
    var reader = services.catalogReader(for: site).editReader(for: site.edits)
    var assignments: [Assignment] = []
    for (name, var value) in typed {
      let key = try EditKey(name, facets: facets, at: nil)
      if [.field(.imageURL), .field(.pdfURL), .field(.files)].contains(key.target),
        key.operation != .remove, case let file = Path(typed: value.trimmed), file.isFile
      {
        let folder = key.target == .field(.imageURL) ? site.covers.resolved : copier.namedFiles
        value = try copier.take(file, into: folder).string
      }
      assignments.append(
        try Assignment(key, typed: value, reader: &reader, folder: site.content, today: today))
    }
    guard let books = readBooks() else { return nil }
    let selected = try indices(of: selection, in: books)
    let changes = workers.map(selected.count, batch: 256) { [assignments] index in
      let book = books[selected[index]]
      return (book: book, assignments: assignments.changing(book, tagRules: tagRules))
    }.filter { !$0.assignments.isEmpty }

    var outcome = EditOutcome(
      changes: changes.map {
        .init(book: $0.book.id.text, assignments: $0.assignments.map(\.description))
      },
      unchangedCount: selected.count - changes.count)
    guard !changes.isEmpty else { return outcome }
    // Read only now, since its owner may have saved it while the catalogs were fetched.
    let text = EditableText(try site.edits.contentIfPresent(limit: EditsFile.sizeLimit) ?? [])
    let edited = try EditsEditor.applying(
      changes.map { ($0.book.id.text, $0.assignments) }, to: text, file: site.edits.description,
      facets: facets)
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
