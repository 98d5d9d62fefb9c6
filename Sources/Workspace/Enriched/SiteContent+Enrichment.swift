import Catalog
import Diagnostics
import Importers
import Platform

extension SiteFolder {
  package var enriched: Path { content / "enriched.json" }
  package var covers: Path { content / "covers" }

  /// A catalog could have that name before it had a meaning.
  package var hasCatalogNamedEnriched: Bool { catalogs.contains { $0.path == enriched } }
}

extension SiteContent {
  /// Fills the books' gaps from `Content/enriched.json`. Their ids stay as they are.
  mutating func enrich(workers: Workers, log: DiagnosticLog) {
    guard !site.hasCatalogNamedEnriched else { return }
    let file = log.catching { () throws(Diagnostic) in
      try EnrichedFile(at: site.enriched, log: log)
    }
    guard let entries = file?.entries, !entries.isEmpty else { return }
    let (plain, covers) = (books, site.covers.resolved)
    books = workers.map(plain.count, batch: 128) { index in
      guard let entry = entries.entry(for: plain[index]) else { return plain[index] }
      return plain[index].with { entry.apply(to: &$0, covers: covers, log: log) }
    }
  }

  /// Reports the books that are known only by an ISBN or a DOI. Those whose rows say more than that
  /// are withheld, as any row without a title has always been.
  mutating func settleUntitledBooks(workers: Workers, log: DiagnosticLog) {
    let all = books
    let untitled = all.indices(with: .identifierAsTitle, workers: workers).filter {
      all[$0].visibility.hidingMark == nil
    }
    let remedy = "run \"hbsite enrich\", or give each a title"
    let bare = untitled.filter { all[$0].record.hasOnlyIdentifiers }
    if let first = bare.first {
      log.notice(
        "an ISBN or a DOI stands in for the title of \(bare.count.counting("book"))",
        at: all[first].record.location, remedy: remedy)
    }
    let others = untitled.filter { !all[$0].record.hasOnlyIdentifiers }
    for index in others {
      books[index] = all[index].with {
        $0.visibility.isReleased = false
        $0.hide("it has no title", in: $0.visibility.places.first)
      }
    }
    if let first = others.first {
      log.warn(
        "\(others.count.counting("book has", plural: "books have")) no title, and cannot be published",
        at: all[first].record.location, remedy: remedy)
    }
  }
}

extension [String: EnrichedEntry] {
  /// Under the book's id, or else under the latest of its former ones.
  package func entry(for book: Book) -> EnrichedEntry? {
    self[book.id.text]
      ?? (book.record.aliases + book.formerIDs).reversed().lazy.compactMap { self[$0] }.first
  }
}

extension EnrichedEntry {
  fileprivate func apply(to record: inout BookRecord, covers: Path, log: DiagnosticLog) {
    let match = lookup.flatMap { $0.result == .found && $0.isAbout(record) ? $0 : nil }
    var found = match?.facts ?? BookRecord(title: "", location: record.location)
    if record.cover == nil, let name = match?.cover {
      // A link could lead to any file on the disk.
      if (covers / name).linkStatus?.kind == .file {
        found.cover = .local(covers / name)
      } else {
        log.warn(
          "enriched.json names this cover, but there is no such file",
          at: SourceLocation(covers / name),
          remedy: "commit Content/covers with the site, or run \"hbsite enrich\" again")
      }
    }
    var copies: [String: String] = [:]
    for link in links { copies[link.url] = link.copy }
    record.enrich(with: found, from: match?.source, archivedCopies: copies)
  }
}

extension BookRecord {
  fileprivate var hasOnlyIdentifiers: Bool {
    allFiles.isEmpty && (lastingExtra ?? extra).allSatisfy { $0.name.lowercased() == "doi" }
      && BookField.allCases.allSatisfy { [.title, .isbn, .doi].contains($0) || !hasOwn($0) }
  }
}
