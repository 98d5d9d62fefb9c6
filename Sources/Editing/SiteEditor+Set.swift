import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform
import Workspace

package enum BookSelection: Sendable {
  /// By ids or titles.
  case named([String])
  case matching(_ query: String)
}

/// What `hbsite set` did, or would do.
package struct EditSummary: Sendable {
  package let selectedCount: Int
  package let changes: [(book: Book, assignments: [Assignment])]
  package let file: Path
}

extension SiteEditor {
  /// Records in `Content/edits.yaml` the assignments that would change each selected book. If any
  /// name or value is wrong, nothing is changed.
  ///
  /// - Returns: Nil if the sources have errors, which are in the log.
  package func set(
    _ typed: [(key: String, value: String)], in selection: BookSelection, today: CalendarDate?,
    isDryRun: Bool
  ) throws(Diagnostic) -> EditSummary? {
    try site.checkThatCatalogsExist()
    let (facets, tagRules) = (site.settings.facets, site.settings.tagRules)
    var reader = services.catalogReader(for: site).editReader(for: site.edits)
    var assignments: [Assignment] = []
    for (key, value) in typed {
      assignments.append(
        try Assignment(
          EditKey(key, facets: facets, at: nil), typed: value, reader: &reader,
          folder: site.content, today: today))
    }
    guard let books = readBooks() else { return nil }
    let selected = try indices(of: selection, in: books)
    let changes = workers.map(selected.count, batch: 256) { [assignments] index in
      let book = books[selected[index]]
      return (book: book, assignments: assignments.changing(book, tagRules: tagRules))
    }.filter { !$0.assignments.isEmpty }

    if !changes.isEmpty {
      // Read only now, since its owner may have saved it while the catalogs were fetched.
      let text = EditableText(try site.edits.contentIfPresent(limit: EditsFile.sizeLimit) ?? [])
      let edited = try EditsEditor.applying(
        changes.map { ($0.book.id.text, $0.assignments) }, to: text, file: site.edits.description,
        facets: facets)
      if !isDryRun { try edited.save(to: site.edits) }
    }
    return EditSummary(selectedCount: selected.count, changes: changes, file: site.edits)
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
