import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Platform
import Rendering
import Workspace

/// A book's note, wherever it is written.
struct BookNote {
  private let book: Book
  /// The book's own file in `Content/notes/`, or where a new one belongs.
  private var file: EditableMarkdown
  /// Whether the page shows a note from elsewhere, such as a catalog or `edits.yaml`.
  private let isFromElsewhere: Bool

  init(of book: Book, in snapshot: LibrarySnapshot) throws(Diagnostic) {
    self.book = book
    let own = snapshot.model.content.noteFiles[book.id]?.path
    file = try EditableMarkdown(
      at: own ?? snapshot.site.notes.freeMarkdownFile(named: book.id.slug))
    if own == nil, file.path.stem != book.id.text { try file.setField("book", to: book.id.text) }
    let ownFormat = own.map { Notes.Format.ownMarkdown(folder: $0.parent) }
    isFromElsewhere = book.record.notes.map { $0.format != ownFormat } ?? false
  }

  var text: String {
    guard isFromElsewhere, let notes = book.record.notes else { return file.body.trimmed }
    return notes.format == .sanitizedHTML ? PlainText.of(html: Array(notes.text.utf8)) : notes.text
  }

  /// A source is never written, so its note is hidden by the file's, or else cleared by an edit.
  func save(_ new: String, in transaction: Transaction) throws {
    guard new.utf8.count < Notes.sizeLimit else {
      let error = Diagnostic.error(
        "a note can be \(Notes.sizeLimit.asSizeLimit) at most", at: nil, remedy: "shorten it")
      throw Refusal([error], field: "notes")
    }
    let isOverruled = try transaction.library.makeEditor(log: DiagnosticLog())
      .overrules(.notes, of: book)
    if !isOverruled {
      var file = file
      file.body = new.trimmed.nonEmpty.map { $0 + "\n" } ?? ""
      try transaction.apply(.write(file))
      guard new.trimmed.isEmpty else { return }
    }
    let snapshot = try transaction.snapshot
    let present = snapshot.books[try snapshot.index(of: book.id.text)]
    try transaction.correct([Correction([("notes", new)], of: [present])])
  }
}

extension Path {
  /// A name in this folder that no file has yet.
  func freeMarkdownFile(named stem: String) -> Path {
    var (path, number) = (self / "\(stem).md", 1)
    while path.linkStatus != nil {
      number += 1
      path = self / "\(stem)-\(number).md"
    }
    return path
  }
}
