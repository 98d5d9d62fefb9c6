import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Workspace

/// Takes what the owner has read or rated in their view of the site into the reading log.
///
/// Each of the `marks` has a book's `id`, the `field` `status` or `rating`, its `value`, and the `date`
/// on which it was made.
enum ReadingActions {
  static let all = [
    Action(reading: "reading/unlogged", run: unlogged), Action("reading/log", run: log),
  ]

  private struct Entry {
    /// Its place among the marks.
    let number: Int
    let book: Book
    let assignments: [(key: String, value: String)]
  }

  private static func unlogged(_ call: Call, _ library: LibrarySession) -> JSONObject {
    let found = library.lastSnapshot.map { entries(for: call, in: $0) } ?? []
    let marks = found.map { entry -> JSONObject in
      ["number": entry.number, "title": entry.book.record.title]
    }
    return ["marks": marks]
  }

  private static func log(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let found = entries(for: call, in: try library.snapshot)
    let corrections = found.distinct(by: \.book.id).elements.map { first in
      Correction(
        found.filter { $0.book.id == first.book.id }.flatMap(\.assignments), of: [first.book])
    }
    let title = found.first?.book.record.title ?? ""
    return try library.change(["step_logged_reading", title, String(corrections.count)]) {
      try $0.correct(corrections)
    }
  }

  /// The marks that the library does not have yet. A browser may also hold some for other libraries.
  private static func entries(for call: Call, in snapshot: LibrarySnapshot) -> [Entry] {
    let marks = call.arguments["marks"]?.items ?? []
    let wanted = Set(marks.compactMap { $0["id"]?.text })
    let found = snapshot.books.filter { wanted.contains($0.id.text) }
    let books = Dictionary(found.map { ($0.id.text, $0) }) { first, _ in first }
    let statuses = snapshot.library[.status].groups.sorted { $0.books.count > $1.books.count }
      .map(\.name)
    return marks.enumerated().compactMap { number, mark in
      guard let book = books[mark["id"]?.text ?? ""] else { return nil }
      let needed = assignments(for: mark, to: book.record, statuses: statuses)
      return needed.isEmpty ? nil : Entry(number: number, book: book, assignments: needed)
    }
  }

  /// - Parameter statuses: The library's own, which are preferred where they mean the same.
  private static func assignments(for mark: Node, to record: BookRecord, statuses: [String])
    -> [(key: String, value: String)]
  {
    let (value, date) = (mark["value"]?.text ?? "", mark["date"]?.text ?? "")
    func status(meaning fact: KeyPath<BookRecord, Bool>) -> String {
      var blank = record
      (blank.started, blank.finished, blank.rating) = (nil, [], nil)
      return statuses.first { name in
        blank.status = name
        return blank[keyPath: fact]
      } ?? value
    }
    switch (mark["field"]?.text ?? "", value) {
    case ("rating", _) where Double(value) != record.rating:
      return [("rating", value)]
    case ("status", "to-read") where record.status != value:
      return [("status", value)]
    case ("status", "currently-reading") where !record.isBeingRead:
      return [("status", status(meaning: \.isBeingRead)), ("started", date)]
    case ("status", "read") where !record.finished.contains(where: { $0.description >= date }):
      return [("status", status(meaning: \.wasRead)), ("finished+", date)]
    default:
      return []
    }
  }
}
