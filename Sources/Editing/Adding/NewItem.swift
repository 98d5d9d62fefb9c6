import Bytes
import Catalog
import Diagnostics

/// Something that `hbsite add` makes a book of, or several.
package enum NewItem: Sendable {
  /// A file, a folder or a URL, as typed.
  case source(String)
  /// A book with no file.
  case facts(BookRecord)

  /// One of which only the `BookDetails` are known.
  package static var paperBook: NewItem {
    .facts(BookRecord(title: "", location: SourceLocation(file: "")))
  }
}

/// What the owner says about the new books, which wins over what their files say.
package struct BookDetails: Sendable {
  private let title: String?
  private let authors: [String]
  private let tags: [String]
  let audiences: [String]
  private let added: CalendarDate?

  package init(
    title: String?, authors: [String], tags: [String], audiences: [String], added: CalendarDate?
  ) {
    self.title = title?.singleLine.nonEmpty
    self.authors = authors.compactMap(\.singleLine.nonEmpty).distinct(by: \.self).elements
    self.tags = tags.compactMap(\.singleLine.nonEmpty)
    self.audiences = audiences.map(\.singleLine).distinct(by: \.self).elements
    self.added = added
  }

  var renames: Bool { title != nil || !authors.isEmpty }

  func apply(to record: inout BookRecord) {
    record.title = title ?? record.title
    if !authors.isEmpty { record.authors = authors }
    record.tags = (record.tags + tags).distinct(by: \.self).elements
    if !audiences.isEmpty { record.visibility.audiences = audiences }
    record.added = added
  }
}
