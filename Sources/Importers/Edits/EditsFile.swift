import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// `Content/edits.yaml`: for each book's id, the owner's corrections.
package struct EditsFile: Sendable {
  package struct Entry: Sendable {
    package let id: String
    package let location: SourceLocation
    /// In the order in which they take effect.
    package let edits: [FieldEdit]
  }

  package static let sizeLimit = 64 << 20

  package let entries: [Entry]

  /// A missing file has no entries. Whatever is wrong with one entry is in `log`.
  package init(
    at path: Path, reader: CatalogReader, facets: [Facet], log: DiagnosticLog
  ) throws(Diagnostic) {
    let bytes = try path.contentIfPresent(limit: Self.sizeLimit) ?? []
    try self.init(
      bytes, rules: reader.rules(for: path), facets: facets, workers: reader.workers, log: log)
  }

  init(_ bytes: [UInt8], rules: CatalogRules, facets: [Facet], workers: Workers, log: DiagnosticLog)
    throws(Diagnostic)
  {
    let file = rules.file
    let books = try Self.books(in: YAMLParser.parse(bytes, file: file), file: file)
    let batches = Workers.batches(of: RecordBatches.size, in: books.count)
    let results = workers.map(batches.count) { batch in
      var reader = EntryReader(values: EditReader(rules), facets: facets, file: file)
      return (entries: books[batches[batch]].map { reader.entry($0) }, faults: reader.faults)
    }
    entries = results.flatMap(\.entries)
    log.report(alike: results.flatMap(\.faults))
  }

  /// Each id with its fields, once the shape of the whole is known to be right.
  package static func books(in root: Node, file: String) throws(Diagnostic) -> [Node.Member] {
    for node in [root] + (root.members ?? []).map(\.value) where node.members == nil {
      if case .null = node.content { continue }
      throw .error(
        "\(node.summary) stands where a book's edits should", at: node.position.location(in: file),
        remedy: "write the book's id and a colon, then an indented \"field: value\" on each line")
    }
    return root.members ?? []
  }
}

private struct EntryReader {
  var values: EditReader
  let facets: [Facet]
  let file: String
  var faults: [Diagnostic] = []
  var keys: [String: EditKey] = [:]

  mutating func entry(_ book: Node.Member) -> EditsFile.Entry {
    var seen: Set<EditKey> = []
    var edits: [FieldEdit] = []
    for member in book.value.members ?? [] {
      do throws(Diagnostic) {
        let location = member.keyPosition.location(in: file)
        let key =
          if let known = keys[member.key] { known } else {
            try EditKey(member.key, facets: facets, at: location)
          }
        keys[member.key] = key
        guard seen.insert(key).inserted else {
          throw .error("this book has \(key.text.quoted) twice", at: location, remedy: "remove one")
        }
        edits.append(try values.edit(key, to: member.value))
      } catch {
        faults.append(error)
      }
    }
    // A new title drops the old one's sort title, and must not drop the owner's.
    func rank(_ edit: FieldEdit) -> Int {
      edit.target == .field(.title) ? -1 : edit.operation.rawValue
    }
    return EditsFile.Entry(
      id: book.key.singleLine, location: book.keyPosition.location(in: file),
      edits: edits.sorted { rank($0) < rank($1) })
  }
}
