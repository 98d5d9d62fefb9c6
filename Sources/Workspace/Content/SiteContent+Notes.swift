import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform

extension SiteContent {
  /// Gives each note to the book that it names, and applies its front matter.
  mutating func attach(
    _ notes: [MarkdownFile], finder: BookFinder, reader: CatalogReader, log: DiagnosticLog
  ) {
    var suggestionsLeft = BookFinder.suggestionLimit
    for note in notes {
      let name = note["book"]?.text ?? note.path.stem
      let matches = finder.indices(matching: name)
      func skip(_ problem: String, remedy: String) {
        let location = note["book"]?.position.location(in: note.path.description)
        // Skipping a note that hides a book would publish that book.
        var diagnostic = Diagnostic.warning(
          problem, at: location ?? SourceLocation(note.path, line: 1), remedy: remedy)
        if note.visibility.isPrivate { diagnostic.severity = .error }
        log.report(diagnostic)
      }
      guard let index = matches.first else {
        suggestionsLeft -= 1
        let suggestion = finder.suggestion(for: name, checksSpelling: suggestionsLeft >= 0)
        skip(
          "this note matches no book",
          remedy: "name it after a book's id or title" + (suggestion.map { "; " + $0 } ?? ""))
        continue
      }
      let id = books[index].id
      if matches.count > 1 {
        skip(
          "this note matches \(matches.count) books",
          remedy: "name it after one book's id, such as \(id).md")
      } else if let other = noteFiles[id] {
        skip("\(other.path) is already this book's note", remedy: "join the two files")
      } else {
        noteFiles[id] = note
        books[index] = books[index].with { record in
          if let fields = note.frontMatter {
            reader.apply(frontMatter: fields, in: note.path, to: &record)
          }
          record.visibility.addMarks(of: note.visibility)
          // An edit may release the book, but the note's mark is about the note too.
          if note.visibility.hidingMark == nil, !note.body.utf8.allSatisfy(\.isASCIIWhitespace) {
            record.notes = Notes(note.body, format: .ownMarkdown(folder: note.path.parent))
          }
        }
      }
    }
  }
}
