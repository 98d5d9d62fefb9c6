import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// Reads a list of books, JSON Lines, or lists of books inside an object.
///
/// One quick pass finds where the records begin. They are then parsed in parallel, one at a time,
/// so that the whole catalog is never a tree in memory.
struct JSONCatalog {
  private struct Batch {
    let start: JSONScanner
    var count: Int
    /// The key of the list that it is part of.
    let key: String?
  }

  private(set) var rules: CatalogRules
  private var batches: [Batch] = []
  /// Where the last list of books begins; nil for JSON Lines and for books that are in no list.
  private(set) var list: JSONScanner?
  private var otherLists: [String] = []
  /// Every book, for a catalog that keeps them in groups.
  private var ungrouped: [Node]?

  init(_ bytes: [UInt8], rules: CatalogRules) throws(Diagnostic) {
    self.rules = rules
    var scanner = JSONScanner(bytes, file: rules.file)
    if scanner.peek() == "{", !Self.isFollowed(scanner) {
      let start = scanner
      try findBooks(inObjectAt: &scanner, depth: 0)
      if batches.isEmpty, list == nil { add(start, isFirst: true) }
      if list == nil { otherLists = [] }
    } else if scanner.peek() == "[" {
      // Files that were joined end to end hold a list each.
      while scanner.peek() == "[" { try findBooks(inListAt: &scanner) }
    } else {
      while scanner.peek() != nil {
        add(scanner, isFirst: false)
        try Self.skip(&scanner)
        _ = scanner.take(",")
      }
    }
    try scanner.expectEnd()
    ungrouped = try booksOfGroups()
    self.rules.dialect = Dialect(sample: sample)
  }

  func records(workers: Workers, log: DiagnosticLog) throws(Diagnostic) -> [BookRecord] {
    let records = try records(from: RecordBatches(rules: rules, workers: workers, log: log))
    rules.survey?.update { $0.passOver(otherLists, as: "list") }
    return records
  }

  private func records(from reader: RecordBatches) throws(Diagnostic) -> [BookRecord] {
    if let ungrouped { return try reader.records(of: ungrouped) }
    let batches = batches
    return try reader.records(sizes: batches.map(\.count)) {
      index, maker throws(Diagnostic) in
      var scanner = batches[index].start
      for _ in 0..<batches[index].count {
        maker.add(try scanner.value())
        _ = scanner.take(",")
      }
    }
  }

  var sampleKeys: [String] { sample.flatMap(\.keys) }

  /// The first few records. A syntax error among them is reported when they are read.
  private var sample: [Node] {
    ungrouped.map { Array($0.prefix(Dialect.sampleSize)) }
      ?? batches.first.flatMap { try? Self.nodes(in: $0, limit: Dialect.sampleSize) } ?? []
  }

  private static func nodes(in batch: Batch, limit: Int = .max) throws(Diagnostic) -> [Node] {
    var scanner = batch.start
    return try (0..<min(batch.count, limit)).map { _ throws(Diagnostic) in
      defer { _ = scanner.take(",") }
      return try scanner.value()
    }
  }

  /// Nil, and nothing is parsed, unless the first records or the lists' keys show groups.
  private func booksOfGroups() throws(Diagnostic) -> [Node]? {
    var groups = BookGroups(rules: rules)
    let hasSeveralLists = Set(batches.map(\.key)).count > 1
    let facts = batches.map { batch in
      batch.key.map { BookGroups.facts(inKey: $0, isOneOfSeveral: hasSeveralLists) } ?? []
    }
    guard facts.contains(where: { !$0.isEmpty }) || sample.contains(where: { groups.isGroup($0) })
    else { return nil }
    var books: [Node] = []
    for (batch, facts) in zip(batches, facts) {
      books += groups.books(in: try Self.nodes(in: batch), inheriting: facts)
    }
    return books
  }

  private mutating func add(_ record: JSONScanner, isFirst: Bool, key: String? = nil) {
    if isFirst || batches.last.map({ $0.count == RecordBatches.size }) ?? true {
      batches.append(Batch(start: record, count: 0, key: key))
    }
    batches[batches.count - 1].count += 1
  }

  private mutating func findBooks(inListAt scanner: inout JSONScanner, key: String? = nil)
    throws(Diagnostic)
  {
    let start = scanner
    list = start
    var isFirst = true
    do {
      try scanner.eachItem { scanner throws(Diagnostic) in
        add(scanner, isFirst: isFirst, key: key)
        isFirst = false
        try Self.skip(&scanner)
      }
    } catch {
      // The quick pass may notice a fault long after its cause, which a careful one finds.
      var careful = start
      try careful.eachItem { scanner throws(Diagnostic) in _ = try scanner.value() }
      throw error
    }
  }

  /// Looks through a wrapper such as `{"books": [...]}`, or an object that has a book for each key.
  private mutating func findBooks(inObjectAt scanner: inout JSONScanner, depth: Int)
    throws(Diagnostic)
  {
    var loose: [JSONScanner] = []
    var isBook = false
    var objection: Diagnostic?
    try scanner.eachItem { scanner throws(Diagnostic) in
      let key = try scanner.key()
      let opening = scanner.peek()
      if rules.namesAudience(key) || (opening != "[" && opening != "{") {
        var ahead = scanner
        objection = try rules.objection(toMarkBesideBooks: key, value: ahead.value()) ?? objection
      }
      var inside = scanner
      inside.offset += 1
      let first = opening == "[" && inside.peek() != "]" ? try inside.value() : nil
      if opening == "[", rules.wrapsBooks(key, first: first) {
        try findBooks(inListAt: &scanner, key: key)
      } else if opening == "{", rules.hasTitle(scalarKeys(at: scanner)) {
        loose.append(scanner)
        try Self.skip(&scanner)
      } else if opening == "{", depth < 3 {
        try findBooks(inObjectAt: &scanner, depth: depth + 1)
      } else {
        if first != nil { otherLists.append(key) }
        isBook = try scanner.value().text != nil && rules.hasTitle([key]) || isBook
      }
    }
    if let objection, list != nil || (!loose.isEmpty && !isBook) { throw objection }
    guard list == nil, !isBook else { return }
    for record in loose {
      // What looks like a book may be a titled wrapper, as in {"library": {"name", "books"}}.
      var inside = record
      if loose.count == 1, depth < 3 { try findBooks(inObjectAt: &inside, depth: depth + 1) }
      if list == nil { add(record, isFirst: true) }
    }
  }

  /// The keys with plain values in the object that begins at `start`, as far as it is well formed.
  private func scalarKeys(at start: JSONScanner) -> [String] {
    var scanner = start
    var keys: [String] = []
    guard scanner.peek() == "{" else { return [] }
    try? scanner.eachItem { scanner throws(Diagnostic) in
      let key = try scanner.key()
      if scanner.peek() != "{", scanner.peek() != "[" { keys.append(key) }
      try Self.skip(&scanner)
    }
    return keys
  }

  private static func isFollowed(_ start: JSONScanner) -> Bool {
    var scanner = start
    guard scanner.skipValue() else { return false }
    _ = scanner.take(",")
    return scanner.peek() == "{"
  }

  private static func skip(_ scanner: inout JSONScanner) throws(Diagnostic) {
    let start = scanner
    guard !scanner.skipValue() else { return }
    scanner = start
    _ = try scanner.value()
  }
}
