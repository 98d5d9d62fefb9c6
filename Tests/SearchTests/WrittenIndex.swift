import Bytes
import Foundation
import Platform
import Synchronization
import Testing

@testable import Search

/// An index in memory, read back as Sources/Search/README.md describes it.
struct WrittenIndex {
  struct ShardList: Decodable {
    let guideWords: [String]
    let names: String?
    var isPaged: Bool?
  }

  struct Lexicon: Decodable {
    let count: Int
    let terms: ShardList
    let endings: ShardList
  }

  struct Manifest: Decodable {
    let version: Int
    let books: Lexicon
  }

  private struct Groups: Decodable {
    let books: Books

    struct Books: Decodable { let groups: [String] }
  }

  private struct Group: Decodable {
    let slots: String?
  }

  /// Each document's grade.
  typealias Postings = [Int: Int]

  let files: [String: [UInt8]]
  /// The name of each text segment.
  let segments: [String]

  /// How many books were looked at.
  let documentsRead: Int
  private let memos: [String: [UInt8]]

  /// - Parameter earlier: The last build, whose files and memos may be used again.
  init(
    _ books: [SearchDocument] = [], texts: [BookText] = [], threads: Int = 2,
    after earlier: WrittenIndex? = nil
  ) throws {
    let folder = IndexFolder(earlierFiles: earlier?.files ?? [:], memos: earlier?.memos ?? [:])
    func indexer() -> SearchIndexer {
      SearchIndexer(writingTo: folder, workers: Workers(count: threads))
    }
    let segments = TextSegment.partition(texts)
    for segment in segments { folder.add(try indexer().index(segment), at: segment.path) }
    let reads = Atomic(0)
    let catalog = SearchCatalog(
      ids: books.map { Digest(of: $0.id) }, versions: books.map(\.version),
      languages: Set(books.compactMap(\.language)),
      texts: Dictionary(uniqueKeysWithValues: zip(0..., books.map { $0.files.map(\.text) }))
    ) {
      reads.add(1, ordering: .relaxed)
      return books[$0]
    }
    folder.add(indexer().index(catalog, segments: segments), at: SearchIndexer.manifestPath)
    (files, memos) = (folder.files.withLock { $0 }, folder.memos.withLock { $0 })
    documentsRead = reads.load(ordering: .relaxed)
    self.segments = segments.map(\.name)
  }

  var manifest: Manifest { get throws { try decode("index") } }

  /// The catalog's terms, with each book's number turned into its place from A to Z.
  var bookTerms: [String: Postings] {
    get throws {
      let list = try (decode("index") as Groups).books.groups
      var places: [Int: Int] = [:]
      var first = 0
      for (count, name) in zip(Self.numbers(in: list[0]), list[1].split(separator: " ")) {
        let slots = try (decode(String(name)) as Group).slots.map(Self.numbers) ?? Array(0..<count)
        for slot in slots { places[first + slot] = places.count }
        first += count
      }
      return try entries(of: manifest.books.terms).mapValues { postings in
        Dictionary(uniqueKeysWithValues: try postings.map { (try #require(places[$0]), $1) })
      }
    }
  }

  /// The terms of the only text segment.
  var textTerms: [String: Postings] {
    get throws {
      try #require(segments.count == 1)
      let words = try (decode(segments[0]) as Lexicon).terms.guideWords
      let names = words.map { "\(segments[0])-t" + $0.utf8.map { String($0, radix: 16) }.joined() }
      return try entries(of: ShardList(guideWords: words, names: names.joined(separator: " ")))
    }
  }

  /// The files that this index has and an earlier one had not, or had with other bytes.
  func changes(since earlier: WrittenIndex) -> [String: [UInt8]] {
    files.filter { earlier.files[$0.key] != $0.value }
  }

  func decode<Content: Decodable>(_ name: String) throws -> Content {
    let script = try #require(files["search/\(name).js"])
    let json = script.dropFirst("hbsiteIndex(".count).dropLast(")\n".count)
    return try JSONDecoder().decode(Content.self, from: Data(json))
  }

  func shards(of list: ShardList) throws -> [[(term: String, postings: Postings)]] {
    let names = try #require(list.names).split(separator: " ")
    if list.isPaged == true { return try names.flatMap { try shards(of: decode(String($0))) } }
    return try names.map { name in
      try (decode(String(name)) as [String]).map { entry in
        let bytes = Array(entry.utf8)
        let space = try #require(bytes.lastIndex(of: 0x20))
        return (String(utf8: bytes[..<space]), Self.postings(in: bytes[(space + 1)...]))
      }
    }
  }

  func entries(of list: ShardList) throws -> [String: Postings] {
    Dictionary(uniqueKeysWithValues: try shards(of: list).joined().map { ($0.term, $0.postings) })
  }

  private static func postings(in text: ArraySlice<UInt8>) -> Postings {
    var postings: Postings = [:]
    for var list in text.split(separator: UInt8(ascii: "!")) {
      let (grade, isBits) = number(from: &list).quotientAndRemainder(dividingBy: 2)
      if isBits == 1 {
        for (index, byte) in list.enumerated() {
          let bits = byte - (byte < 0x5C ? 0x23 : 0x24)
          for bit in 0..<6 where bits >> bit & 1 == 1 { postings[index * 6 + bit] = grade }
        }
      } else {
        var document = -1
        while !list.isEmpty {
          document += number(from: &list) + 1
          postings[document] = grade
        }
      }
    }
    return postings
  }

  static func numbers(in text: String) -> [Int] {
    var list = ArraySlice(text.utf8)
    var numbers: [Int] = []
    while !list.isEmpty { numbers.append(number(from: &list)) }
    return numbers
  }

  private static func number(from list: inout ArraySlice<UInt8>) -> Int {
    let byte = Int(list.removeFirst())
    return byte < 0x5D ? byte - 0x23 : byte - 0x5D + 32 * number(from: &list)
  }
}
