import Bytes
import Platform

/// The written index of the catalog: its terms, and a record of each book for the results.
struct BookIndex {
  /// Bounds the memory that a thread needs to invert a segment.
  private static let mostGroupsInSegment = 32
  /// An edit rewrites a shard for each of a book's words, and larger shards share more of them.
  static let shardSizesWithHashedNumbers = 16_000...36_000

  /// What one thread makes of a run of groups.
  private struct Part {
    let groups: [(signature: Digest, names: [String])]
    /// Those of the books that the snapshot lacks.
    let terms: TermSnapshot.Part
    let numbers: [Int]
  }

  private let lexicon: Lexicon
  let groups: [BookGroup]
  private let groupNames: [String]
  private let languages: [String]
  /// The numbers of the books that have each text.
  let booksByText: [Digest: [Int]]

  init(of catalog: SearchCatalog, writingTo files: IndexFiles, workers: Workers) {
    let groups = BookGroup.groups(of: catalog.ids)
    let numbers = groups.flatMap(\.numbers)
    let snapshot = TermSnapshot(
      of: catalog.versions, numbers: numbers, in: files.destination, workers: workers)
    let earlier = WrittenGroups(in: files.destination)
    let rounds = groups.count / (workers.count * Self.mostGroupsInSegment) + 1
    let partCount = min(groups.count, rounds * workers.count)
    let parts = workers.map(partCount) { part in
      let share = part * groups.count / partCount..<(part + 1) * groups.count / partCount
      return Self.index(
        groups[share], of: catalog, numbers: numbers, besides: snapshot, keeping: earlier,
        writingTo: files)
    }
    let written = parts.flatMap(\.groups)
    WrittenGroups(written.map { ($0.signature, $0.names) }) { $1 }.save(to: files.destination)
    if snapshot.segments.isEmpty {
      TermSnapshot.save(parts.map(\.terms), to: files.destination, workers: workers)
    }

    self.groups = groups
    groupNames = written.map { $0.names[0] }
    languages = catalog.languages.sorted()
    let texts = catalog.texts.flatMap { place, texts in
      texts.map { ($0.digest, [numbers[place]]) }
    }
    booksByText = Dictionary(texts, uniquingKeysWith: +).mapValues { $0.sorted() }
    var options = Lexicon.Options(gradeIfCommon: SearchField.gradeIfCommon)
    options.isPaged = numbers.count > BookGroup.mostBooksWithHashedNumbers
    if !options.isPaged { options.shardSizes = Self.shardSizesWithHashedNumbers }
    lexicon = Lexicon(
      merging: snapshot.segments + parts.map { .init($0.terms.segment, numbers: $0.numbers) },
      documentCount: groups.reduce(0) { $0 + $1.numberCount }, options: options, writingTo: files,
      workers: workers)
  }

  func write(to json: inout JSONWriter) {
    json.object { json in
      lexicon.writeMembers(to: &json)
      json.key("groups")
      json.array { json in
        json.numbers(groups.map(\.numberCount))
        json.string(groupNames.joined(separator: " "))
      }
      json.member("languages", languages)
    }
  }

  private static func index(
    _ groups: ArraySlice<BookGroup>, of catalog: SearchCatalog, numbers: [Int],
    besides snapshot: TermSnapshot, keeping earlier: WrittenGroups,
    writingTo files: IndexFiles
  ) -> Part {
    var terms = BookTerms()
    var written: [(signature: Digest, names: [String])] = []
    var added: [Int] = []
    for group in groups {
      let signature = group.signature(versions: catalog.versions)
      let kept = earlier[signature].flatMap { $0.allSatisfy(files.keep) ? $0 : nil }
      let books = kept == nil ? group.places.map(catalog.document) : []
      written.append((signature, kept ?? group.write(books, to: files)))
      // In the order of their numbers, which spares the lexicon a sort of every list.
      let lacking = group.places.filter { !snapshot.holdsBook[$0] }.sorted {
        numbers[$0] < numbers[$1]
      }
      for place in lacking {
        // Not one expression, which would copy the document.
        if kept == nil {
          terms.add(books[place - group.places.lowerBound])
        } else {
          terms.add(catalog.document(place))
        }
      }
      added += lacking
    }
    return Part(
      groups: written,
      terms: .init(segment: terms.finish(), versions: added.map { catalog.versions[$0] }),
      numbers: added.map { numbers[$0] })
  }
}
