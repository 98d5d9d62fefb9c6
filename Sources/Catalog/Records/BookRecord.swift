import Diagnostics
import Platform

/// What one source says about one book, in the same form whatever the source's format.
///
/// Whoever makes a record has cleaned it: no text is empty or holds a character that XML forbids,
/// all but the description and notes is one line, and every link has a safe scheme.
package struct BookRecord: Sendable {
  package var title: String
  /// The titles that a first page or an edit has replaced, the source's own first.
  package internal(set) var formerTitles: [String] = []
  /// Only an id that the source states. `Book.id` is the one in force.
  package var id: String?
  package var aliases: [String] = []
  /// What its sources know it by, such as Calibre's uuid. These are never published.
  package var sourceKeys: [String] = []
  /// Nil unless earlier builds have something to say of it.
  package internal(set) var history: BookHistory?
  package var subtitle: String?
  package var sortTitle: String?
  package var authors: [String] = []
  /// Sort names for some or all of the authors.
  package var authorSort: [String] = []
  /// As written; the library takes out those that mark a favourite.
  package var tags: [String] = []
  /// Plain text.
  package var description: String?
  /// The description as sanitised HTML, where the source formats it.
  package var formattedDescription: String?
  package var notes: Notes?
  /// Nil when the source does not say.
  package var isFavourite: Bool?
  package var year: Int?
  package var publisher: String?
  /// A BCP 47 tag where the source's value could be understood as one.
  package var language: String?
  /// Ten or thirteen characters with a right check digit.
  package var isbn: String?
  /// Without `doi:` or a resolver's address.
  package var doi: String?
  /// The raw value of an `EntryType`; nil for a book.
  package var entryType: String?
  /// The journal, book or proceedings that it is part of.
  package var containerTitle: String?
  package var containerVolume: String?
  package var containerIssue: String?
  package var pageRange: String?
  /// Whether it has more authors than are named.
  package var hasOtherAuthors: Bool?
  package var citationKey: String?
  package var series: String?
  package var seriesIndex: Double?
  /// From 0 to 5.
  package var rating: Double?
  package var status: String?
  package var added: CalendarDate?
  /// When the owner last began the book.
  package var started: CalendarDate?
  /// Each day on which the owner finished the book.
  package var finished: [CalendarDate] = []
  package var license: String?
  package var pageCount: Int?
  package var homeURL: String?
  package var buyURL: String?
  package var cover: Resource?
  /// The `pdf_url` field: a PDF whatever its name ends in.
  package var pdf: Resource?
  /// Further files, in any format.
  package var files: [Resource] = []
  /// Other files with the same bytes, which are not published again.
  package internal(set) var copies: [Path] = []
  package var visibility = Visibility()
  /// Whether no catalog lists the book, so that all that is known of it comes from its files.
  package var isInferredFromFiles = false
  /// Nil once the sources have been merged.
  package var printed: PrintedFacts?
  /// The fields that hbsite does not know, in the source's order.
  package var extra: [ExtraField] = []
  /// `extra` with the columns that became fields after addresses had been made from them; nil if
  /// there are none. Only `lastingDigest` and the test for a bare identifier read it.
  package var lastingExtra: [ExtraField]?
  /// Given to a book once its sources are merged, since no catalog states them.
  package var quotations: [Quotation] = []
  package var location: SourceLocation
  package internal(set) var enrichment: Enrichment?

  package init(title: String, location: SourceLocation) {
    self.title = title
    self.location = location
  }

  package var audiences: [String] { visibility.audiences }

  package var isPrivate: Bool { visibility.isPrivate }

  /// The PDF, then the further files.
  package var allFiles: [Resource] { pdf.map { [$0] + files } ?? files }
}

/// A cover or a book's file.
package enum Resource: Hashable, Sendable {
  /// A file that exists, with links resolved, inside a folder that its source may read.
  case local(Path)
  case remote(RemoteFile)
}

/// An absolute, percent-encoded URL, and the addresses that a download of it may reach.
package struct RemoteFile: Hashable, Sendable {
  package enum Reach: Sendable {
    case anywhere
    /// For what a catalog on a public host names.
    case publicAddresses
  }

  package var url: String
  package var reach: Reach

  package init(url: String, reach: Reach = .anywhere) {
    self.url = url
    self.reach = reach
  }
}

/// A book's notes, not yet rendered.
package struct Notes: Hashable, Sendable {
  package enum Format: Hashable, Sendable {
    /// The owner's CommonMark: `raw_html` applies, and its images are relative to `folder`.
    case ownMarkdown(folder: Path)
    /// CommonMark from a remote catalog: never raw HTML or local files.
    case remoteMarkdown
    case sanitizedHTML
  }

  package static let sizeLimit = 512 << 10

  package var text: String
  package var format: Format

  package init(_ text: String, format: Format) {
    self.text = text
    self.format = format
  }
}

/// A field that only templates read, as `extra.NAME`.
package struct ExtraField: Hashable, Sendable {
  package enum Value: Hashable, Sendable {
    /// Numbers too, as written.
    case text(String)
    case flag(Bool)
    case list([Value])
    case object([ExtraField])
  }

  package var name: String
  package var value: Value

  package init(name: String, value: Value) {
    self.name = name
    self.value = value
  }
}

/// The records of one catalog or folder, in its order.
package struct RecordSource: Sendable {
  package var records: [BookRecord]
  /// What a file of clippings has in place of records.
  package var quotedBooks: [QuotedBook] = []

  package init(records: [BookRecord]) {
    self.records = records
  }

  /// Such a source yields to any catalog that names its files.
  var isInferredFromFiles: Bool { records.first?.isInferredFromFiles == true }
}
