import Bytes
import Platform

/// The books of earlier builds with their lasting keys, by which each is known again when its title,
/// author, id or path has changed.
package struct BookRegister: Sendable {
  fileprivate struct Entry: Equatable, Sendable {
    var keys: [BookKey.Short]
    var title: String
    var author: String
    var isInferredFromFiles: Bool
    var address: BookHistory.Address
    var history = BookHistory()
  }

  /// Once `identify` has run, one for each book in its order, then those of books that are away.
  private var entries: [Entry] = []

  /// What is damaged counts as empty.
  package init(_ bytes: [UInt8]) {
    var reader = BinaryReader(bytes)
    while let entry = Entry(from: &reader) { entries.append(entry) }
  }

  /// Gives each book its history, and another id if its own is one that a different book has had.
  ///
  /// - Parameter keys: Gives a book's keys of the kinds in `lasting`.
  package mutating func identify(
    _ books: inout [Book], workers: Workers, keys: @Sendable (Book) -> [BookKey]
  ) {
    var current = workers.map(books.count, batch: 256) { [books] index in
      let book = books[index]
      return Entry(
        keys: keys(book).map { $0.short }, title: book.record.title,
        author: book.record.authors.first ?? "",
        isInferredFromFiles: book.record.isInferredFromFiles,
        address: .init(id: book.id.text, audiences: nil))
    }
    guard !entries.isEmpty else {
      entries = current
      return
    }
    let matches = matches(for: current)
    // A book that is where it has always been has no address to leave to anyone.
    let moved = workers.indices(below: current.count) { [entries, current] index in
      matches[index].map {
        !entries[$0].address.id.hasSameBytes(as: current[index].address.id)
          || !entries[$0].history.addresses.isEmpty
      } ?? false
    }
    let heirs = moved.isEmpty ? [:] : assignIDs(to: &books, matches: matches)
    for index in moved {
      guard let old = matches[index].map({ entries[$0] }) else { continue }
      current[index].history.addresses = (old.history.addresses + [old.address]).filter {
        let key = BookID(stated: $0.id).pageKey
        return key != books[index].id.pageKey && heirs[key] == index
      }
    }
    var isAway = [Bool](repeating: true, count: entries.count)
    for case let match? in matches { isAway[match] = false }
    let changed = workers.indices(below: current.count) { [entries, current] index in
      matches[index].map {
        entries[$0].history != current[index].history
          || !entries[$0].title.hasSameBytes(as: current[index].title)
      } ?? false
    }
    for index in Set(changed + moved) {
      guard let old = matches[index].map({ entries[$0] }) else { continue }
      var history = old.history
      history.addresses = current[index].history.addresses
      if old.title != current[index].title, !history.titles.contains(old.title) {
        history.titles.append(old.title)
      }
      current[index].history = history
      if history != BookHistory() { books[index] = books[index].with { $0.history = history } }
    }
    // A book may be away only because its disk is. One with nothing but its id could not be told anyway.
    let away = entries.indices.filter { isAway[$0] }.map { entries[$0] }
    current += away.filter { $0.keys.count > 2 || !$0.history.addresses.isEmpty }
    entries = current
  }

  /// - Parameters:
  ///   - books: Those that were identified, in the same order.
  ///   - references: The titles by which the site names each.
  ///   - audiences: For a book's index, who may see it; nil for nobody.
  package func encoded(
    for books: [Book], references: [BookID: Set<String>], workers: Workers,
    audiences: @Sendable (Int) -> [String]?
  ) -> [UInt8] {
    let batches = Workers.batches(of: 1024, in: entries.count)
    let parts = workers.map(batches.count) { batch in
      var bytes: [UInt8] = []
      bytes.reserveCapacity(192 * batches[batch].count)
      for index in batches[batch] {
        let book = index < books.count ? books[index] : nil
        entries[index].encode(
          at: book.map { .init(id: $0.id.text, audiences: audiences(index)) },
          references: book.map { references.isEmpty ? [] : references[$0.id]?.sorted() ?? [] },
          to: &bytes)
      }
      return bytes
    }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(parts.reduce(0) { $0 + $1.count })
    return parts.reduce(into: consume bytes, +=)
  }

  /// For each book, the entry with which it shares the weightiest keys. A key that several books
  /// have, such as a set's ISBN, tells nothing.
  private func matches(for current: [Entry]) -> [Int?] {
    if entries.starts(with: current, by: { $0.keys == $1.keys }) { return Array(current.indices) }
    // Most books have just the keys that they had, of which the first is their id.
    var byID = [BookKey.Short?: Int](minimumCapacity: entries.count)
    for index in entries.indices.reversed() { byID[entries[index].keys.first] = index }
    var matches = current.map { new in
      byID[new.keys.first].flatMap { entries[$0].keys == new.keys ? $0 : nil }
    }
    let changed = current.indices.filter { matches[$0] == nil }
    let wanted = Set(changed.lazy.flatMap { current[$0].keys })
    func holders(_ all: [Entry]) -> [BookKey.Short: Int] {
      var holders: [BookKey.Short: Int] = [:]
      for index in all.indices where !wanted.isEmpty {
        for key in all[index].keys where wanted.contains(key) {
          holders[key] = holders[key] ?? index == index ? index : -1
        }
      }
      return holders
    }
    let (before, now) = (holders(entries), holders(current))
    var pairs: [(weight: Int, book: Int, entry: Int)] = []
    for book in changed {
      let new = current[book]
      var shared: [(entry: Int, kind: BookKey.Kind)] = []
      for key in new.keys where now[key] == book {
        guard let entry = before[key], entry >= 0,
          !shared.contains(where: { $0 == (entry, key.kind) })
        else { continue }
        shared.append((entry, key.kind))
      }
      for entry in shared.map(\.entry).distinct(by: \.self).elements {
        let weight = shared.reduce(0) { $0 + ($1.entry == entry ? $1.kind.weight : 0) }
        // Another book may have been saved under an old one's name.
        let old = entries[entry]
        if weight > 1 || old.title == new.title || (old.author == new.author && !new.author.isEmpty)
        {
          // A row that has lost its file is still the book, rather than the file.
          pairs.append(
            (new.isInferredFromFiles && !old.isInferredFromFiles ? 0 : weight, book, entry))
        }
      }
    }
    var isTaken = [Bool](repeating: false, count: entries.count)
    for case let entry? in matches { isTaken[entry] = true }
    for pair in pairs.sorted(by: { $0.weight > $1.weight })
    where matches[pair.book] == nil && !isTaken[pair.entry] {
      (matches[pair.book], isTaken[pair.entry]) = (pair.entry, true)
    }
    return matches
  }

  /// Edits and visitors' notes go by id, so an id stays with its book for as long as that is there.
  /// Only an id that a catalog states can take it away.
  ///
  /// - Returns: The index of the book that each id leads to.
  private func assignIDs(to books: inout [Book], matches: [Int?]) -> [Digest: Int] {
    var heirs = [Digest: Int](minimumCapacity: books.count)
    for case (let index, let match?) in matches.enumerated() {
      for former in entries[match].history.addresses {
        heirs[BookID(stated: former.id).pageKey] = index
      }
      let (last, id) = (entries[match].address.id, books[index].id)
      heirs[(last == id.text ? id : BookID(stated: last)).pageKey] = index
    }
    for (index, book) in books.enumerated() where book.record.id != nil {
      heirs[book.id.pageKey] = index
    }
    var displaced: [Int] = []
    for (index, book) in books.enumerated() {
      if heirs[book.id.pageKey] ?? index == index {
        heirs[book.id.pageKey] = index
      } else {
        displaced.append(index)
      }
    }
    for index in displaced {
      let book = books[index]
      let kept = matches[index].map { BookID(stated: entries[$0].address.id) }
      let numbered = (2...).lazy.map { BookID(derived: "\(book.id.slug)-\($0)") }
      let id =
        kept.flatMap { heirs[$0.pageKey] == index ? $0 : nil } ?? numbered.first {
          heirs[$0.pageKey] == nil
        } ?? book.id
      heirs[id.pageKey] = index
      books[index] = book.with(id: id)
    }
    return heirs
  }
}

extension BookRegister.Entry {
  fileprivate init?(from reader: inout BinaryReader) {
    guard let keys: [UInt64] = reader.numbers(), let title = reader.text(),
      let author = reader.text(),
      let isInferred = reader.integer(), let address = BookHistory.Address(from: &reader),
      let addresses = reader.list(of: BookHistory.Address.init),
      let titles = reader.list(of: { $0.text() }),
      let references = reader.list(of: { $0.text() })
    else { return nil }
    self.init(
      keys: keys.map(BookKey.Short.init), title: title, author: author,
      isInferredFromFiles: isInferred == 1,
      address: address,
      history: BookHistory(addresses: addresses, titles: titles, references: references))
  }

  /// A book that is away has no new address or references.
  fileprivate func encode(
    at address: BookHistory.Address?, references: [String]?, to bytes: inout [UInt8]
  ) {
    bytes.append(list: keys) { $0.append(word: $1.bits) }
    bytes.append(sized: title)
    bytes.append(sized: author)
    bytes.append(integer: isInferredFromFiles ? 1 : 0)
    (address ?? self.address).encode(to: &bytes)
    bytes.append(list: history.addresses) { $1.encode(to: &$0) }
    bytes.append(list: history.titles) { $0.append(sized: $1) }
    bytes.append(list: references ?? history.references) { $0.append(sized: $1) }
  }
}

extension BookHistory.Address {
  fileprivate init?(from reader: inout BinaryReader) {
    guard let id = reader.text(), let isSeen = reader.integer(),
      let audiences = reader.list(of: { $0.text() })
    else { return nil }
    self.init(id: id, audiences: isSeen == 1 ? audiences : nil)
  }

  fileprivate func encode(to bytes: inout [UInt8]) {
    bytes.append(sized: id)
    bytes.append(integer: audiences == nil ? 0 : 1)
    bytes.append(list: audiences ?? []) { $0.append(sized: $1) }
  }
}
