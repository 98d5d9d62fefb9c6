import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Images
import Importers
import Query
import Rendering
import Workspace

/// Finding books, and changing many at once.
enum TableActions {
  static let all = [
    Action(reading: "books", run: rows), Action(reading: "books/ids", run: ids),
    Action(reading: "books/visibility", run: visibility), Action("books/save", run: save),
  ]

  private static let rowLimit = 200

  private static func rows(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let found = try indices(call, in: snapshot)
    let count = min(max(0, call.number("limit") ?? rowLimit), rowLimit)
    let rows = found.dropFirst(max(0, call.number("offset") ?? 0)).prefix(count)
    return ["total": found.count, "books": rows.map(snapshot.summary)]
  }

  private static func ids(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    return ["ids": try indices(call, in: snapshot).map { snapshot.books[$0].id.text }]
  }

  /// The `hidden` and the `audience` that some books share, or neither if they differ.
  private static func visibility(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let states = try snapshot.indices(of: call.texts("ids")).map { index in
      let hidden = snapshot.value(of: .field(.hidden), in: index)
      return (hidden, snapshot.value(of: .field(.audience), in: index))
    }
    guard let (hidden, audience) = states.first,
      states.allSatisfy({ $0.0 == hidden && (hidden == .text("yes") || $0.1 == audience) })
    else { return [:] }
    return ["hidden": hidden, "audience": audience]
  }

  /// Its `values` have keys as `hbsite set` does, such as `tags+`.
  private static func save(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let books = try snapshot.indices(of: call.texts("ids")).map { snapshot.books[$0] }
    var (assignments, fields) = (Assignments(), [String]())
    for member in call.arguments["values"]?.members ?? [] {
      let key = try Assignments.key(named: member.key, in: snapshot)
      assignments.append(key, FormValue(member.value))
      fields.append(key.target.name)
    }
    return try library.change([]) { transaction in
      let changes = try assignments.apply(to: books, in: transaction).changes
      let first = books.first { $0.id.text == changes.first?.book }
      let key = call.hidesBooks ? "step_hid_books" : "step_edited_books"
      let label: [String] = [key, first?.record.title ?? "", String(changes.count), ""]
      transaction.label = label + call.described(fields)
    }
  }

  /// By `ids` if there are any, and else by `query`; then by `filter`, and in the order of `sort`.
  private static func indices(_ call: Call, in snapshot: LibrarySnapshot) throws -> [Int] {
    guard call.arguments["ids"] == nil else { return try snapshot.indices(of: call.texts("ids")) }
    var found: [Int]
    do {
      found = try snapshot.query(call.text("query"))
        .indices(in: snapshot.books, workers: snapshot.workers)
    } catch {
      throw Refusal(error, field: "query")
    }
    let audience = call.text("audience")
    switch call.text("filter") {
    case "published": found.removeAll { !snapshot.isPublished($0, for: audience) }
    case "withheld": found.removeAll { snapshot.isPublished($0, for: audience) }
    case "cover": found.removeAll { snapshot.model.assets.covers[$0] != nil }
    case let name:
      guard let field = BookField(spelled: name) else { break }
      found.removeAll { !snapshot.value(of: .field(field), in: $0).items.isEmpty }
    }
    return BookOrder(call.text("sort"))?.sorted(found, of: snapshot.library) ?? found
  }
}
