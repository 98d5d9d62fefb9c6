import Bytes
import Formats

/// One book of a Calibre library. Its paths are relative to the library's folder.
struct CalibreEntry {
  /// Under the names that Calibre's exports use.
  let fields: Node
  let uuid: String?
  let cover: String?
  let files: [String]
}

/// Only tables are read, because the views call functions that Calibre alone provides.
extension Database {
  typealias ValuesByBook = [String: [String]]

  func calibreEntries(with columns: [CalibreColumn]) throws(Failure) -> [CalibreEntry] {
    let books = try rows(
      """
      SELECT id, title, sort, timestamp, pubdate, series_index, path, has_cover
      FROM books ORDER BY id
      """)
    // Calibre stores a comma in an author's name as a bar.
    let authors = try linked("authors", by: "author").mapValues {
      $0.map { $0.replacing("|", with: ",") }
    }
    let hasSortNames = try rows("PRAGMA table_info(authors)").contains { $0[1] == "sort" }
    let sortNames = hasSortNames ? try linked("authors", by: "author", value: "sort") : [:]
    let lists = [
      ("authors", authors), ("author_sort", sortNames), ("tags", try linked("tags", by: "tag")),
    ]
    let hasUUIDs = try rows("PRAGMA table_info(books)").contains { $0[1] == "uuid" }
    let uuids = hasUUIDs ? try byBook("SELECT id, uuid FROM books") : [:]
    let facts = try standardColumns()
    let ratings = try linked("ratings", by: "rating", value: "rating")
    let files = try byBook(
      """
      SELECT book, name || '.' || lower(format) FROM data
      WHERE format NOT LIKE 'ORIGINAL%' ORDER BY format
      """)
    return books.map { row in
      let (id, folder) = (row[0], row[6])
      let own = [
        ("title", row[1].singleLine.nonEmpty ?? "Unknown"), ("sort", row[2]), ("timestamp", row[3]),
        ("pubdate", row[4]), ("series_index", row[5]),
      ]
      let texts = own + facts.map { ($0, $1[id]?.joined(separator: ", ") ?? "") }
      let rating = Node(content: .number(ratings[id]?.first ?? "0"), position: .nowhere)
      let fields = texts.map { ($0, Node($1)) } + lists.map { ($0, Node($1[id] ?? [])) }
      return CalibreEntry(
        fields: Node(
          fields: fields + [("rating", rating)] + columns.flatMap { $0.fields(ofBook: id) }),
        uuid: uuids[id]?.first?.nonEmpty,
        cover: row[7] == "1" ? "\(folder)/cover.jpg" : nil,
        files: files[id, default: []].map { "\(folder)/\($0)" })
    }
  }

  private func standardColumns() throws(Failure) -> [(String, ValuesByBook)] {
    let hasISBNColumn = try rows("PRAGMA table_info(books)").contains { $0[1] == "isbn" }
    return try [
      ("series", linked("series", by: "series")),
      ("publisher", linked("publishers", by: "publisher")),
      ("languages", linked("languages", by: "lang_code", value: "lang_code", order: "item_order")),
      ("comments", byBook("SELECT book, text FROM comments")),
      ("isbn", byBook("SELECT book, val FROM identifiers WHERE type = 'isbn'")),
      ("doi", byBook("SELECT book, val FROM identifiers WHERE type = 'doi' AND val LIKE '10.%/%'")),
      ("identifiers", hasISBNColumn ? byBook("SELECT id, isbn FROM books") : [:]),
    ]
  }

  func tableNames() throws(Failure) -> Set<String> {
    Set(try rows("SELECT name FROM sqlite_master WHERE type = 'table'").joined())
  }

  func calibreColumns() throws(Failure) -> [CalibreColumn] {
    let tables = try tableNames()
    guard tables.contains("custom_columns") else { return [] }
    var columns: [CalibreColumn] = []
    for row in try rows("SELECT id, label, datatype, is_multiple FROM custom_columns ORDER BY id") {
      guard let id = UInt(row[0]) else { continue }
      var column = CalibreColumn(name: "#\(row[1])", type: row[2], isMultiple: row[3] == "1")
      let (table, links) = ("custom_column_\(id)", "books_custom_column_\(id)_link")
      if !column.isComputed {
        column.values =
          try tables.contains(links)
          ? linked(table, by: "value", value: "value") : byBook("SELECT book, value FROM \(table)")
      }
      if column.type == "series" { column.indices = try byBook("SELECT book, extra FROM \(links)") }
      columns.append(column)
    }
    return columns
  }

  private func byBook(_ query: String) throws(Failure) -> ValuesByBook {
    try rows(query).reduce(into: [:]) { $0[$1[0], default: []].append($1[1]) }
  }

  private func linked(_ table: String, by key: String, value: String = "name", order: String = "id")
    throws(Failure) -> ValuesByBook
  {
    try byBook(
      """
      SELECT link.book, item.\(value) FROM books_\(table)_link AS link
      JOIN \(table) AS item ON item.id = link.\(key) ORDER BY link.\(order), link.id
      """)
  }
}
