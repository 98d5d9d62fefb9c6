import Bytes
import Catalog
import Formats
import Platform

/// Undoes each exporting program's habits.
extension Dialect {
  /// A value as a plain catalog would write it.
  func plainValue(of node: Node, for field: BookField) -> Node {
    func text(_ text: String?) -> Node {
      Node(content: text.map(Node.Content.text) ?? .null, position: node.position)
    }
    switch (self, field) {
    case (_, .isbn):
      // These columns also hold `=""`, `[]` and other kinds of identifier, which are no mistake.
      let values = node.members?.map(\.value) ?? node.items ?? [node]
      let written = (node["isbn"].map { [$0] } ?? values).compactMap(\.text).joined(separator: ",")
      let mayBeOther =
        [.storyGraph, .calibre, .libib, .ris].contains(self) || written.digitRuns.isEmpty
      return text(mayBeOther && !ISBN.isRounded(written) ? ISBN.parse(written) : written)
    case (.calibre, .rating):
      // Its JSON and its database count half stars, and its CSV whole ones.
      guard case .number(let halves) = node.content else { return node }
      return text(Double(halves).map { String($0 / 2) })
    case (.calibre, .year):
      return CalendarDate(calibreTime: node.cellText).map { text(String($0.year)) } ?? node
    case (.calibre, .started), (.calibre, .finished):
      // The year 101 stands for no date.
      if node.cellText.hasPrefix("010") { return text(nil) }
      return CalendarDate(calibreTime: node.cellText).map { text($0.description) } ?? node
    case (.openreads, .finished) where node.cellText.contains("|"):
      // Each reading is `start|finish|duration`.
      let readings = node.cellText.split(separator: ";").map {
        $0.split(separator: "|", omittingEmptySubsequences: false).prefix(2).joined(separator: "→")
      }
      return text(readings.joined(separator: ";"))
    case (.calibre, _) where !field.isList:
      return node.items.map { text($0.compactMap(\.text).joined(separator: ", ").nonEmpty) } ?? node
    case (.zotero, .title), (.zotero, .containerTitle):
      // Crossref's CSL has a list of titles.
      return (node.items?.first ?? node).text.map { text(InlineMarkup.text(ofLine: $0)) }
        ?? text(nil)
    case (.zotero, .citationKey), (.ris, .citationKey):
      // An id may also be a record's number or its address.
      return text(
        node.text.flatMap { $0.contains(where: \.isLetter) && !$0.contains("/") ? $0 : nil })
    case (.zotero, .year):
      let parts = node["date-parts"]?.items?.first?.items?.first
      return parts ?? node["raw"] ?? node["literal"] ?? node
    case (.zotero, .seriesIndex), (.zotero, .pageCount), (.libraryThing, .pageCount):
      return Double(spelled: node.text ?? "") == nil ? text(node.text?.digitRuns.last) : node
    case (.libraryThing, .publisher):
      // As in "Penguin (2003), Edition: Reprint, 320 pages".
      return text(node.text.map { String($0.prefix { $0 != "(" && $0 != "," }) })
    case (.libraryThing, .series):
      return node.items?.first ?? node
    case (.libraryThing, .authors):
      // A book with no author has `[[]]`.
      guard let items = node.items else { return node }
      return Node(content: .list(items.filter { $0.items == nil }), position: node.position)
    default:
      return node
    }
  }

  /// Takes out what stands for "none", and moves facts to their own fields.
  func finish(_ record: inout BookRecord) {
    if record.rating == 0 { record.rating = nil }
    switch self {
    case .goodreads:
      record.moveSeriesOutOfTitle()
      record.tags.removeAll { $0 == record.status }
    case .libraryThing:
      let statuses = record.tags.compactMap { Self.libraryThingStatuses[$0] }
      record.status = record.status ?? statuses.first
      record.tags.removeAll { $0 == "Your library" || Self.libraryThingStatuses[$0] != nil }
    case .calibre:
      record.authors.removeAll { $0 == "Unknown" || $0 == "Desconocido" }
      for index in record.authors.indices where record.authors[index].contains(byte: 0x26) {
        record.authors[index].replace("&&", with: "&")
      }
      if let year = record.year, (100...101).contains(year) { record.year = nil }
      if let year = record.added?.year, year <= 101 { record.added = nil }
      if record.series == nil { record.seriesIndex = nil }
    case .bookWyrm:
      record.status = record.status ?? record.tags.lazy.compactMap { Self.statuses[$0] }.first
      record.tags.removeAll { Self.statuses[$0] != nil }
    case .libib, .openreads:
      record.status = record.status.flatMap { $0 == "unknown" ? nil : Self.statuses[$0] ?? $0 }
    case .zotero, .bibTeX, .ris:
      record.removeContainerIfBook()
      guard record.pdf == nil,
        let index = record.files.firstIndex(where: { $0.path?.fileExtension == "pdf" })
      else { break }
      record.pdf = record.files.remove(at: index)
    case .storyGraph:
      // Its last date is the day that the book was given up.
      if record.status == "did-not-finish" { _ = record.finished.popLast() }
    case .plain:
      break
    }
  }

  /// BookWyrm's shelves, and Libib's and Openreads' statuses, as Goodreads calls them.
  private static let statuses = [
    "read": "read", "Completed": "read", "finished": "read", "reading": "currently-reading",
    "In progress": "currently-reading", "in_progress": "currently-reading", "to-read": "to-read",
    "Not begun": "to-read", "planned": "to-read", "stopped-reading": "abandoned",
    "Abandoned": "abandoned",
  ]

  private static let libraryThingStatuses = [
    "Currently reading": "currently-reading", "To read": "to-read", "Read but unowned": "read",
    "Wishlist": "wishlist",
  ]
}

extension BookRecord {
  /// Reads `A Study in Scarlet (Sherlock Holmes, #1)`. Of several series, the first is kept.
  fileprivate mutating func moveSeriesOutOfTitle() {
    var depth = 0
    let open = title.lastIndex { character in
      depth += character == ")" ? 1 : character == "(" ? -1 : 0
      return depth == 0
    }
    guard title.hasSuffix(")"), let open, open > title.startIndex else { return }
    let parts = title[open...].dropFirst().dropLast().prefix { $0 != ";" }.split(separator: "#")
    guard parts.count == 2, let name = parts[0].trimmed.nonEmpty,
      let index = Double(spelled: String(parts[1].prefix { $0.isNumber || $0 == "." })), index < 1e9
    else { return }
    series = name.trimmingSuffix(",").trimmed.nonEmpty
    seriesIndex = index
    title = title[..<open].trimmed
  }
}
