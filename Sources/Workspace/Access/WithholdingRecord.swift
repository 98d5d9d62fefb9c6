import Bytes
import Caching
import Catalog
import Diagnostics
import Formats
import Platform

/// What earlier builds withheld, and where each mark stood. It is kept in the cache, for all outputs.
struct WithholdingRecord {
  struct Entry: Sendable {
    let traces: BookTraces
    let audiences: [String]
    /// None for a book that an edit released while nothing hid it.
    var marks: [Visibility.Mark]
  }

  private static let namespace = "withheld"
  private static let key = Digest(of: "1")

  var entries: [Entry] = []
  /// Whether the settings held a rule that withholds.
  var reliesOnSettings = false
  /// The sizes of the marks' sources that ended in a line end.
  private var sizes: [String: Int] = [:]
  private var saved: [UInt8] = []

  init(in cache: Cache) {
    saved = cache.record(on: Self.namespace, key: Self.key) ?? []
    var reader = BinaryReader(saved)
    reliesOnSettings = reader.integer() == 1
    entries = reader.list(of: Entry.init) ?? []
    while let source = reader.text(), let size = reader.integer() { sizes[source] = size }
  }

  /// The sources of marks that have been deleted, emptied, or cut in the middle of a line.
  func damagedSources(in site: Path) -> Set<String> {
    sources.filter { source, isWholeFile in
      let path = Path(source, relativeTo: site)
      guard let size = path.status?.size, size > 0 else { return isWholeFile }
      return size < sizes[source] ?? 0 && !Self.endsInLineEnd(path)
    }.reduce(into: []) { $0.insert($1.key) }
  }

  mutating func save(in cache: Cache, site: Path) throws(FileError) {
    guard !entries.isEmpty || reliesOnSettings || !saved.isEmpty else { return }
    let damaged = damagedSources(in: site)
    var bytes: [UInt8] = []
    bytes.append(integer: reliesOnSettings ? 1 : 0)
    bytes.append(list: entries) { $1.encode(to: &$0) }
    for source in sources.keys.sorted() {
      let path = Path(source, relativeTo: site)
      let size =
        damaged.contains(source)
        ? sizes[source] : Self.endsInLineEnd(path) ? path.status?.size : nil
      guard let size else { continue }
      bytes.append(sized: source)
      bytes.append(integer: size)
    }
    if bytes != saved { try cache.store(record: bytes, on: Self.namespace, key: Self.key) }
  }

  /// Each with whether a mark depends on the whole file.
  private var sources: [String: Bool] {
    var sources: [String: Bool] = [:]
    for place in entries.lazy.flatMap(\.marks).compactMap(\.place) {
      guard let source = place.source else { continue }
      sources[source] = sources[source] == true || place == .file(source: source)
    }
    return sources
  }

  private static func endsInLineEnd(_ path: Path) -> Bool {
    path.isFile && (try? path.readText(limit: 256 << 20))?.last == 0x0A
  }
}

extension WithholdingRecord.Entry {
  fileprivate init?(from reader: inout BinaryReader) {
    guard let traces = BookTraces(from: &reader), let audiences = reader.list(of: { $0.text() }),
      let rows = reader.list(of: { $0.list { $0.text() } }), rows.allSatisfy({ $0.count == 5 })
    else { return nil }
    let marks = rows.map { row in
      let place: Visibility.Place? =
        switch row[2] {
        case "entry": .entry(source: row[3], column: row[4].nonEmpty)
        case "file": .file(source: row[3])
        case "opt-in": .optIn
        default: nil
        }
      return Visibility.Mark(
        row[0] == "audience" ? .limitsAudience : .hides, row[1], at: SourceLocation(file: ""),
        in: place)
    }
    self.init(traces: traces, audiences: audiences, marks: marks)
  }

  fileprivate func encode(to bytes: inout [UInt8]) {
    traces.encode(to: &bytes)
    bytes.append(list: audiences) { $0.append(sized: $1) }
    bytes.append(list: marks) { bytes, mark in
      let place =
        switch mark.place {
        case .entry(let source, let column): ["entry", source, column ?? ""]
        case .file(let source): ["file", source, ""]
        case .optIn: ["opt-in", "", ""]
        case nil: ["", "", ""]
        }
      let effect = mark.effect == .limitsAudience ? "audience" : "hidden"
      bytes.append(list: [effect, mark.evidence] + place) { $0.append(sized: $1) }
    }
  }
}

extension Visibility.Place {
  var source: String? {
    switch self {
    case .entry(let source, _), .file(let source): source
    case .optIn: nil
    }
  }
}
