import Bytes
import Catalog
import Diagnostics
import Editing
import Formats
import Platform
import Query
import Rendering
import Workspace

/// The lists in `Content/lists/`, each known by the slug of its page.
enum ListActions {
  static let all = [
    Action(reading: "lists", run: lists), Action("list", run: show), Action("list/save", run: save),
    Action("list/append", run: append), Action("list/remove", run: remove),
  ]

  private static let fields = ["title", "description", "query", "sort"]

  /// Has each list that names one of some books name another in its place.
  static func replace(
    _ old: Set<BookID>, with new: BookID, in snapshot: LibrarySnapshot, _ transaction: Transaction
  ) throws {
    for list in snapshot.model.content.lists where list.bookIDs.contains(where: old.contains) {
      var file = try EditableMarkdown(at: list.page.file.path)
      let (layout, items) = (try ListLayout(of: file), list.itemsByLine)
      file.body = layout.body(
        with: layout.blocks.enumerated().map { index, block in
          guard block.isItem, let item = items[block.line], old.contains(item.id) else {
            return .block(index)
          }
          return .book(new, comment: item.comment)
        })
      try transaction.apply(.write(file))
    }
  }

  private static func lists(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let lists = snapshot.model.content.lists.map { list -> JSONObject in
      let found = list.query?.indices(in: snapshot.books, workers: snapshot.workers).count
      return [
        "slug": list.page.slug, "title": list.page.title, "count": found ?? list.bookIDs.count,
        "query": list.query?.text,
      ]
    }
    return ["lists": lists]
  }

  private static func show(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let list = try list(call, in: snapshot)
    let file = try EditableMarkdown(at: list.page.file.path)
    let items = list.itemsByLine
    let ids = list.bookIDs.map(\.text)
    let places = Dictionary(zip(ids, try snapshot.indices(of: ids))) { first, _ in first }
    let entries = try ListLayout(of: file).blocks.enumerated().map { index, block -> JSONObject in
      guard block.isItem, let item = items[block.line], let place = places[item.id.text] else {
        return ["block": index, "text": block.text]
      }
      return [
        "block": index, "book": snapshot.summary(of: place), "text": item.comment,
        "isFixed": block.hasPrivateText,
      ]
    }
    var values = JSONObject()
    for key in fields { values[key] = value(key, of: list, in: file) }
    return [
      "values": values, "entries": entries, "version": file.version, "page": list.page.route.link,
    ]
  }

  /// Makes a list if it is given no slug. An entry is a `block` as it was, a `book` or other `text`.
  private static func save(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let list = call.text("slug").isEmpty ? nil : try list(call, in: snapshot)
    let values = call.arguments["values"]
    guard let title = values?["title"]?.text?.singleLine.nonEmpty else {
      throw Refusal([.error("a list needs a title", at: nil, remedy: "write one")], field: "title")
    }
    var file = try EditableMarkdown(
      at: list?.page.file.path ?? newFile(titled: title, in: snapshot))
    if list != nil, file.version != call.text("version") {
      throw Refusal(conflicts: ["version": file.version])
    }
    let query = values?["query"]?.text?.singleLine ?? ""
    do { _ = try snapshot.query(query) } catch { throw Refusal(error, field: "query") }
    let layout = try ListLayout(of: file)
    for key in fields {
      let new = key == "sort" && query.isEmpty ? "" : values?[key]?.text?.singleLine ?? ""
      guard new != list.map({ value(key, of: $0, in: file) }) ?? "" else { continue }
      try file.setField(key, to: new.nonEmpty)
    }
    let sent = call.arguments["entries"]?.items ?? []
    // Prose and spacing are left alone where only the front matter has changed.
    if sent.map({ $0["block"]?.text }) != layout.blocks.indices.map({ Optional(String($0)) }) {
      file.body = layout.body(with: try entries(in: sent, of: layout, snapshot: snapshot))
    }
    let change = try library.change([list == nil ? "step_made_list" : "step_edited_list", title]) {
      try $0.apply(.write(file))
    }
    let saved = try library.snapshot.model.content.lists.first { $0.page.file.path == file.path }
    return change.merging(["page": saved?.page.route.link]) { $1 }
  }

  private static func append(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let list = try list(call, in: snapshot)
    var file = try EditableMarkdown(at: list.page.file.path)
    let (layout, listed) = (try ListLayout(of: file), Set(list.bookIDs))
    let new = try snapshot.indices(of: call.texts("ids")).map { snapshot.books[$0].id }
      .filter { !listed.contains($0) }.map { ListLayout.Entry.book($0, comment: "") }
    var entries = layout.blocks.indices.map(ListLayout.Entry.block)
    let end = layout.blocks.lastIndex(where: \.isItem).map { $0 + 1 } ?? entries.count
    entries.insert(contentsOf: new, at: end)
    if !new.isEmpty { file.body = layout.body(with: entries) }
    return try library.change(["step_edited_list", list.page.title]) { try $0.apply(.write(file)) }
  }

  private static func remove(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let list = try list(call, in: try library.snapshot)
    var file = try EditableMarkdown(at: list.page.file.path)
    file.clear()
    return try library.change(["step_removed_list", list.page.title]) { try $0.apply(.write(file)) }
  }

  private static func entries(in sent: [Node], of layout: ListLayout, snapshot: LibrarySnapshot)
    throws -> [ListLayout.Entry]
  {
    var books = try snapshot.indices(of: sent.compactMap { $0["book"]?.text }).makeIterator()
    return sent.map { entry in
      let text = entry["text"]?.text ?? ""
      if entry["book"]?.text != nil, let index = books.next() {
        return .book(snapshot.books[index].id, comment: text)
      }
      let block = entry["block"]?.text.flatMap { Int($0) }
      return block.flatMap { layout.blocks.indices.contains($0) ? .block($0) : nil } ?? .prose(text)
    }
  }

  private static func value(_ key: String, of list: ReadingList, in file: EditableMarkdown)
    -> String
  {
    key == "title" ? list.page.title : file.field(key)?.singleLine ?? ""
  }

  private static func newFile(titled title: String, in snapshot: LibrarySnapshot) -> Path {
    snapshot.site.lists.freeMarkdownFile(
      named: Slug.readable(title).prefix(bytes: 80).nonEmpty ?? "list")
  }

  private static func list(_ call: Call, in snapshot: LibrarySnapshot) throws(Diagnostic)
    -> ReadingList
  {
    let slug = call.text("slug")
    guard let list = snapshot.model.content.lists.first(where: { $0.page.slug == slug }) else {
      throw .error("there is no list \(slug.quoted)", at: nil, remedy: "choose another")
    }
    return list
  }
}

extension ReadingList {
  /// By the line of the file on which each begins.
  fileprivate var itemsByLine: [Int: (id: BookID, comment: String)] {
    var items: [Int: (id: BookID, comment: String)] = [:]
    for case .book(let id, let comment) in blocks {
      items[comment.location(ofLine: 1).line ?? 0] = (id, comment.text.trimmed)
    }
    return items
  }
}
