import Bytes
import Caching
import Catalog
import Diagnostics
import Editing
import Importers
import Platform
import Workspace

/// Books that are probably one book.
enum DuplicateActions {
  static let all = [
    Action(reading: "duplicates", run: list), Action("duplicates/merge", run: merge),
  ]

  /// A hidden book has been dealt with.
  static func groups(in snapshot: LibrarySnapshot, folders: EditorFolders) -> [[Int]] {
    let cache = Cache(reading: snapshot.site.cache, scratch: folders.uploads)
    return snapshot.library.likelyDuplicates { (try? cache.identify($0))?.digest }
      .map { $0.filter { snapshot.books[$0].visibility.hidingMark == nil } }.filter { $0.count > 1 }
  }

  private static func list(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let groups = groups(in: snapshot, folders: call.state.folders)
    return ["total": groups.count, "groups": groups.prefix(50).map { $0.map(snapshot.summary) }]
  }

  /// The first of `ids` gains what the others have and it lacks. No source is written, so the others
  /// are hidden, and lose their files, which would otherwise hide the first too.
  private static func merge(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let indices = try snapshot.indices(of: call.texts("ids")).distinct(by: \.self).elements
    guard let first = indices.first, indices.count > 1 else {
      throw Diagnostic.error(
        "there is nothing to merge", at: nil, remedy: "choose two books or more")
    }
    let (kept, others) = (snapshot.books[first], indices.dropFirst().map { snapshot.books[$0] })
    let readers = Set(indices.map { snapshot.withholding(of: $0)?.audiences })
    guard readers.count == 1 else {
      throw Diagnostic.error(
        "these books are not all for the same people, so merging them could publish one", at: nil,
        remedy: "first give them the same audience")
    }
    var corrections = [
      gains(of: first, from: Array(indices.dropFirst()), in: snapshot).correction(of: [kept])
    ]
    for book in others {
      var assignments = Assignments()
      assignments.detach(book.allFiles, from: book)
      if book.record.cover != nil { assignments.append("image_url", "") }
      assignments.append("hidden", "yes")
      corrections.append(assignments.correction(of: [book]))
    }
    let notes = try ([kept] + others).map { try BookNote(of: $0, in: snapshot) }
    let note = notes.compactMap(\.text.nonEmpty).distinct(by: \.self).elements.joined(
      separator: "\n\n")
    return try library.change(["step_merged_books", kept.record.title]) { transaction in
      try transaction.correct(corrections)
      if note != notes[0].text { try notes[0].save(note, in: transaction) }
      try ListActions.replace(Set(others.map(\.id)), with: kept.id, in: snapshot, transaction)
      // A file that is named like a hidden book is withheld with it, unless an edit says otherwise.
      let merged = try transaction.snapshot
      let book = merged.books[try merged.index(of: kept.id.text)]
      if kept.visibility.hidingMark == nil, book.visibility.hidingMark != nil {
        try transaction.correct([Correction([("hidden", "no")], of: [book])])
      }
    }
  }

  private static func gains(of kept: Int, from others: [Int], in snapshot: LibrarySnapshot)
    -> Assignments
  {
    var assignments = Assignments()
    let own: [BookField] = [.title, .sortTitle, .aliases, .authorSort, .hidden, .audience]
    for field in LibrarySnapshot.formFields where !own.contains(field) {
      let target = FieldEdit.Target.field(field)
      let offered = others.map { snapshot.value(of: target, in: $0) }.filter { !$0.items.isEmpty }
      guard let first = offered.first else { continue }
      if field == .tags || field == .finished {
        assignments.append(EditKey(target, .add), .list(offered.flatMap(\.items)))
      } else if field == .favourite, offered.contains(.text("yes")) {
        assignments.append(field.name, "yes")
      } else if snapshot.value(of: target, in: kept).items.isEmpty {
        assignments.append(EditKey(target, .set), first)
      }
    }
    let (book, donors) = (snapshot.books[kept], others.map { snapshot.books[$0] })
    if book.record.cover == nil, let cover = donors.compactMap(\.record.cover).first {
      assignments.append("image_url", cover.reference)
    }
    let files = (book.allFiles + donors.flatMap(\.allFiles)).distinct { file in
      file.path.flatMap { try? $0.contentDigest() } ?? Digest(of: file.reference)
    }.elements
    for file in files where !book.allFiles.contains(file) {
      assignments.append("files+", file.reference)
    }
    return assignments
  }
}
