import Bytes
import Catalog
import Diagnostics
import Formats
import Importers

/// Reads the entries of `Content/enriched.json`, which people may have edited or merged.
struct EnrichedFileReader {
  private let file: String
  private var facts: FactReader

  init(file: String) {
    self.file = file
    facts = FactReader(file: file)
  }

  mutating func entries(in root: Node, log: DiagnosticLog) throws(Diagnostic)
    -> [String: EnrichedEntry]
  {
    let version = try required("version", in: root, "a number") { Int($0) }
    guard version <= EnrichedFile.version else {
      throw .error(
        "a later release of hbsite wrote this file", at: SourceLocation(file: file),
        remedy: "upgrade hbsite")
    }
    guard let books = root["books"]?.items else { throw wrong(root, "books", "a list") }
    var entries: [String: EnrichedEntry] = [:]
    for book in books {
      var entry = EnrichedEntry()
      entry.lookup = try lookup(in: book)
      entry.links = try list("links", in: book).map(link)
      entries[try required("id", in: book, "text") { $0 }] = entry
    }
    facts.reportBadValues(to: log)
    return entries
  }

  private mutating func lookup(in book: Node) throws(Diagnostic) -> EnrichedEntry.Lookup? {
    let result = try value("result", in: book, "found, missing, doubtful or rejected") {
      EnrichedEntry.Lookup.Result(rawValue: $0)
    }
    guard let result else { return nil }
    var lookup = EnrichedEntry.Lookup(result, asked: try list("asked", in: book).compactMap(\.text))
    if let name = try value("source", in: book, "text", \.singleLine.nonEmpty) {
      lookup.source = Enrichment.Source(
        name: name, url: try required("source_url", in: book, "a web address", Self.webAddress))
    }
    lookup.descriptionKey = try value("description_key", in: book, "text") { $0 }
    lookup.coverID = try value("cover_id", in: book, "a number") { Int($0) }
    lookup.cover = try value("cover", in: book, "the name of a file in Content/covers") {
      $0.isEmpty || $0.hasPrefix(".") || $0.contains(byte: 0x2F) || $0.contains(byte: 0) ? nil : $0
    }
    if let object = book["facts"] {
      guard object.members != nil else { throw wrong(object, "facts", "an object") }
      lookup.facts = facts.record(of: BookRecord.enrichableFields, in: object)
    }
    return lookup
  }

  private func link(_ link: Node) throws(Diagnostic) -> EnrichedEntry.Link {
    let checked = try required("checked", in: link, "a date such as 2024-01-31") { text in
      let parts = text.split(separator: "-").compactMap { Int($0) }
      return parts.count == 3 ? CalendarDate(year: parts[0], month: parts[1], day: parts[2]) : nil
    }
    return EnrichedEntry.Link(
      url: try required("url", in: link, "text") { $0 }, checked: checked,
      isDead: link["dead"]?.flag == true,
      copy: try value("copy", in: link, "a web address", Self.webAddress))
  }

  private static func webAddress(_ text: String) -> String? {
    guard WebAddress.isHTTP(text), let link = WebAddress.link(text) else { return nil }
    // Without its credentials, an address may have no host left.
    return WebAddress.link(WebAddress.withoutCredentials(link))
  }

  private func list(_ key: String, in object: Node) throws(Diagnostic) -> [Node] {
    guard let node = object[key] else { return [] }
    guard let items = node.items else { throw wrong(node, key, "a list") }
    return items
  }

  /// Nil if the object has no such member.
  private func value<Value>(
    _ key: String, in object: Node, _ expected: String, _ convert: (String) -> Value?
  ) throws(Diagnostic) -> Value? {
    guard let node = object[key] else { return nil }
    guard let value = node.text.flatMap(convert) else { throw wrong(node, key, expected) }
    return value
  }

  private func required<Value>(
    _ key: String, in object: Node, _ expected: String, _ convert: (String) -> Value?
  ) throws(Diagnostic) -> Value {
    guard let value = try value(key, in: object, expected, convert) else {
      throw wrong(object, key, expected)
    }
    return value
  }

  private func wrong(_ node: Node, _ key: String, _ expected: String) -> Diagnostic {
    .error(
      "\(key.quoted) must be \(expected)", at: node.position.location(in: file),
      remedy: "correct it, or remove the book's line or the file and run \"hbsite enrich\" again")
  }
}
