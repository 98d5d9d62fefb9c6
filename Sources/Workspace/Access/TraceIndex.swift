import Bytes
import Caching
import Catalog
import Platform

/// Finds the books that have a trace of a withheld one.
struct TraceIndex: Sendable {
  /// How a book is tied to a withheld one, the surest first.
  enum Tie: Comparable, Sendable { case file, id, copy, isbn, name }

  private let traces: [BookTraces]
  private let site: Path
  private let cache: Cache
  private var byID: [Digest: [Int]] = [:]
  private var byISBN: [String: [Int]] = [:]
  private var byAddress: [String: [Int]] = [:]
  private var byStem: [Substring: [Int]] = [:]
  private var byName: [String: [Int]] = [:]
  /// By size first, so that only a file that may be a copy is read.
  private var byContent: [Int: [Digest: [Int]]] = [:]

  init(_ traces: [BookTraces], site: Path, cache: Cache) {
    self.traces = traces
    self.site = site
    self.cache = cache
    for (index, own) in traces.enumerated() {
      byID[own.id, default: []].append(index)
      if !own.isbn.isEmpty { byISBN[own.isbn, default: []].append(index) }
      for address in own.addresses {
        byAddress[address, default: []].append(index)
        byStem[Self.stem(of: address), default: []].append(index)
      }
      for content in own.contents {
        byContent[content.size, default: [:]][content.digest, default: []].append(index)
      }
      // A file is often named after its title and its author, in either order.
      let credits = [[], own.authorWords, own.authorWords.suffix(1)].map { $0.joined() }
      for name in Set(own.names.flatMap { name in credits.flatMap { [name + $0, $0 + name] } }) {
        byName[name, default: []].append(index)
      }
    }
  }

  /// For each of the traces, the books that have it.
  func ties(to books: [Book], workers: Workers) -> [[(book: Int, tie: Tie)]] {
    var result = [[(book: Int, tie: Tie)]](repeating: [], count: traces.count)
    guard !traces.isEmpty else { return result }
    for (book, found) in workers.map(books.count, batch: 256, { ties(of: books[$0]) }).enumerated()
    {
      for (index, tie) in found { result[index].append((book, tie)) }
    }
    return result
  }

  private func ties(of book: Book) -> [Int: Tie] {
    var found: [Int: Tie] = [:]
    func add(_ tie: Tie, _ indices: [Int]?) {
      for index in indices ?? [] { found[index] = min(tie, found[index] ?? tie) }
    }
    for id in [book.id, book.sharedID ?? book.id] + book.formerIDs.map(BookID.init(stated:)) {
      add(.id, byID[id.pageKey])
    }
    add(.isbn, book.record.isbn.flatMap { byISBN[String($0.isbnKey)] })
    for address in byAddress.isEmpty ? [] : BookTraces.addresses(of: book, site: site) {
      add(.file, byAddress[address])
      if book.record.isInferredFromFiles { add(.name, byStem[Self.stem(of: address)]) }
    }
    for path in byContent.isEmpty ? [] : book.allFiles.compactMap(\.path) {
      guard let digests = path.status.flatMap({ byContent[$0.size] }) else { continue }
      add(.copy, (try? cache.identify(path)).flatMap { digests[$0.digest] })
    }
    for name in book.record.isInferredFromFiles ? Self.names(of: book) : [] {
      add(.name, byName[name]?.filter { !contradicts(book, traces[$0]) })
    }
    return found
  }

  /// Files that differ only in their endings are most often one book.
  private static func stem(of address: String) -> Substring {
    address[..<(address.lastIndex(of: ".") ?? address.endIndex)]
  }

  /// Its title and its files' names, also without what tells a copy from its original.
  private static func names(of book: Book) -> [String] {
    let stems = book.allFiles.compactMap(\.path?.stem)
    let plain = stems.map { String($0.prefix { $0 != "(" && $0 != "[" }) }
    return ([book.record.title] + book.record.formerTitles + stems + plain).flatMap { name in
      let words = BookTraces.words(name)
      return [words.joined(), words.filter { !isVersion($0) }.joined()]
    }
  }

  private static func isVersion(_ word: String) -> Bool {
    ["copy", "copia", "copie", "kopie", "final", "new", "old", "scan"].contains(word)
      || (word.count > 1 && word.first == "v" && word.dropFirst().allSatisfy(\.isNumber))
  }

  /// A PDF's author is too often whoever owned the computer to outweigh a row that lacks a file.
  private func contradicts(_ book: Book, _ withheld: BookTraces) -> Bool {
    let words = book.record.authors.flatMap(BookTraces.words)
    return !words.isEmpty && !withheld.authorWords.isEmpty
      && Set(words).isDisjoint(with: withheld.authorWords)
      && (book.record.pdf == nil || !withheld.addresses.isEmpty)
  }
}
