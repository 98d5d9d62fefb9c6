import Bytes
import Diagnostics
import Formats
import Platform
import Text

/// Makes one list of books with unique ids out of the records of several sources.
package struct Merger {
  private let workers: Workers
  private let log: DiagnosticLog
  private var books: [Book] = []

  /// - Parameters:
  ///   - sources: Earlier ones win, field by field.
  ///   - content: Gives a file's digest.
  package static func books(
    from sources: consuming [RecordSource], workers: Workers, log: DiagnosticLog,
    content: @Sendable (Path) -> Digest? = { _ in nil }
  ) -> [Book] {
    var merger = Merger(workers: workers, log: log)
    // Taken one at a time, so that a source's records are freed once they are books.
    var waiting = sources
    waiting = waiting.filter { !$0.isInferredFromFiles } + waiting.filter(\.isInferredFromFiles)
    while !waiting.isEmpty { merger.add(waiting.removeFirst()) }
    merger.books = merger.books.foldingCopies(workers: workers, content: content)
    var books = merger.booksWithUniqueIDs()
    for index in books.indices where books[index].record.printed != nil {
      books[index] = books[index].with { $0.adoptPrintedFacts() }
    }
    return books
  }

  private mutating func add(_ source: consuming RecordSource) {
    let isInferred = source.isInferredFromFiles
    let blank = BookRecord(title: "", location: SourceLocation(file: ""))
    let added = workers.map(
      consuming: exchange(&source.records, with: []), leaving: blank, batch: 256
    ) { Book($0) }
    guard !books.isEmpty else {
      books = added
      return
    }
    guard !added.isEmpty else { return }
    var matcher = BookMatcher(earlier: books, later: added)
    for book in added {
      let owners = isInferred ? matcher.owners(ofFilesOf: book) : []
      guard owners.count < 2 else {
        share(book.record.allFiles, among: owners)
        continue
      }
      guard let match = matcher.take(book, preferring: owners.first) else {
        books.append(book)
        continue
      }
      var record = book.record
      if !owners.isEmpty {
        // A book of thousands of files meets each of them here, and must not search its list for each.
        record.files.removeAll(where: matcher.isOwned)
        if record.pdf.map(matcher.isOwned) == true { record.pdf = nil }
      }
      books[match] = Self.merging(record, into: books[match])
    }
  }

  private static func merging(_ later: BookRecord, into book: Book) -> Book {
    guard book.record.isTitledByIdentifier, !later.isTitledByIdentifier else {
      return book.with { $0.fill(from: later) }
    }
    // The book keeps the title and the address that it has without the untitled row.
    var named = later
    named.id = book.record.id ?? later.id
    return Book(named).with { record in
      record = book.record
      (record.title, record.id) = (named.title, named.id)
      record.fill(from: later)
    }
  }

  /// Files with one stem that catalogs give to different books are not one book. Each keeps its
  /// own, and those that nobody names go to a private one, if there is one, to be safe.
  private mutating func share(_ files: [Resource], among owners: [Int]) {
    let named = Set(owners.flatMap { books[$0].record.allFiles })
    let unnamed = files.filter { !named.contains($0) }
    let recipient = owners.first { books[$0].record.isPrivate } ?? owners[0]
    books[recipient] = books[recipient].with { $0.files += unnamed }
  }

  private func booksWithUniqueIDs() -> [Book] {
    let keys = books.map(\.id.pageKey)
    var first = [Digest: Int](minimumCapacity: books.count)
    var clashes: [Int: [Int]] = [:]
    for index in books.indices {
      guard let earlier = first.updateValue(index, forKey: keys[index]) else { continue }
      first[keys[index]] = earlier
      clashes[earlier, default: [earlier]].append(index)
    }
    if clashes.isEmpty { return books }

    var result: [Book?] = books
    var warnings: [Diagnostic] = []
    for indices in clashes.values.sorted(by: { $0[0] < $1[0] }) {
      let copies = Dictionary(grouping: indices) { books[$0].record.digest }.values
        .sorted { $0[0] < $1[0] }
      let distinct = copies.map { $0[0] }
      let rivals = copies.map { copy in
        books[copy[0]].with { $0.addReadingDates(of: copy.dropFirst().map { books[$0].record }) }
      }
      result[indices[0]] = rivals[0]
      for index in indices.dropFirst() { result[index] = nil }
      guard distinct.count > 1 else { continue }
      var renamed: [Book] = []
      for (rival, suffix) in zip(rivals, Self.suffixes(tellingApart: rivals.map(\.record))) {
        var book = rival.withID(suffix: suffix)
        var attempt = 1
        while first.updateValue(0, forKey: book.id.pageKey) != nil {
          attempt += 1
          book = rival.withID(suffix: "\(suffix)-\(attempt)")
        }
        renamed.append(book)
      }
      for (index, book) in zip(distinct, renamed) { result[index] = book }
      warnings.append(Self.warning(about: rivals, renamedTo: renamed))
    }
    log.report(alike: warnings)
    return result.compactMap(\.self)
  }

  /// From the first field in which all differ, so that other edits do not move the pages.
  private static func suffixes(tellingApart records: [BookRecord]) -> [String] {
    func hash(_ text: String) -> String { Digest(of: text).hex(digits: 6) }
    func address(_ record: BookRecord) -> String? {
      switch record.allFiles.first {
      case .local(let path): path.parent.name + "/" + path.name
      case .remote(let file): WebAddress.redacted(file.url)
      case nil: record.homeURL
      }
    }
    let fields: [(BookRecord) -> String?] = [
      { $0.year.map(String.init) }, \.language, \.subtitle, \.publisher, \.isbn,
      { $0.seriesIndex?.plain }, { hash($0.title) }, { address($0).map(hash) },
      { hash($0.authors.joined(separator: "\n")) }, { hash($0.tags.joined(separator: "\n")) },
    ]
    for field in fields {
      let suffixes = records.compactMap(field).map { Slug.readable($0).prefix(bytes: 24) }
      if Set(suffixes).count == records.count { return suffixes }
    }
    return records.map { $0.lastingDigest.hex(digits: 6) }
  }

  private static func warning(about rivals: [Book], renamedTo renamed: [Book]) -> Diagnostic {
    let names = renamed.prefix(3).map(\.id.text.quoted).joined(separator: ", ")
    return .warning(
      "\(rivals.count) different books have the id \(rivals[0].id.text.quoted) (the first at "
        + "\(rivals[0].record.location)), so they become \(names)\(renamed.count > 3 ? ", ..." : "")",
      at: rivals[1].record.location,
      remedy:
        "give each its own \"id\" in a catalog, or remove the repeats, or list their files under \"exclude\""
    )
  }
}
