import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Importers
import Workspace

/// Turns what a form sent into what `hbsite set` would be given, remembering the field of each part.
struct Assignments {
  private var entries: [(field: String, key: String, value: String)] = []

  var isEmpty: Bool { entries.isEmpty }

  func correction(of books: [Book]) -> Correction {
    Correction(entries.map { ($0.key, $0.value) }, of: books)
  }

  /// Refuses the fields whose values would be taken for paths on this machine.
  static func key(named name: String, in snapshot: LibrarySnapshot) throws(Diagnostic) -> EditKey {
    let key = try EditKey(name, facets: snapshot.settings.facets, at: nil)
    if case .field(let field) = key.target, !LibrarySnapshot.formFields.contains(field) {
      throw .error("\(field.name) cannot be typed here", at: nil, remedy: "use the book's own form")
    }
    return key
  }

  /// - Parameter field: What the form calls it, if not by its key.
  mutating func append(_ key: String, _ value: String, field: String? = nil) {
    entries.append((field ?? key, key, value))
  }

  mutating func append(_ key: EditKey, _ value: FormValue) {
    let name = key.target.name
    // Only an empty list is for everyone. An audience that has not been named is a fault.
    if key.target == .field(.audience), value == .text("") { return append(key, .list([""])) }
    guard key.target == .field(.finished) else { return append(key.text, value.typed, field: name) }
    // A list of dates has no written form, so they go one by one.
    if key.operation == .set { append(name, "") }
    let mark = key.operation == .remove ? "-" : "+"
    for date in value.items { append(name + mark, date, field: name) }
  }

  /// Adds and removes single items, so that those which a source gains later still show.
  mutating func change(_ field: BookField, from old: [String], to new: [String], in book: Book) {
    let (removed, added) = (old.filter { !new.contains($0) }, new.filter { !old.contains($0) })
    let going = Set(removed.map(Slug.unique))
    // To remove and to add are no way to respell.
    guard going.isDisjoint(with: added.map(Slug.unique)) else {
      let kept = FormValue(book[field], isList: true).items.filter {
        !going.contains(Slug.unique(for: $0))
      }
      return append(EditKey(.field(field), .set), .list(kept + added))
    }
    if !removed.isEmpty { append(EditKey(.field(field), .remove), .list(removed)) }
    if !added.isEmpty { append(EditKey(.field(field), .add), .list(added)) }
  }

  /// Each value that cannot be read, with its field.
  private func faults(in library: LibrarySession) throws -> [(
    field: String?, diagnostic: Diagnostic
  )] {
    let editor = try library.makeEditor(log: DiagnosticLog())
    return entries.compactMap { field, key, value in
      do throws(Diagnostic) {
        let edit = Edit.correct([Correction([(key, value)], of: [])], today: .today)
        try editor.apply(edit, isDryRun: true)
        return nil
      } catch {
        return (field, error)
      }
    }
  }

  /// Makes the assignments, or throws a `Refusal` that names each field at fault.
  @discardableResult
  func apply(to books: [Book], in transaction: Transaction) throws -> EditOutcome {
    do { return try transaction.correct([correction(of: books)]) } catch {
      try Refusal(problems: try faults(in: transaction.library)).throwUnlessEmpty()
      throw error
    }
  }
}
