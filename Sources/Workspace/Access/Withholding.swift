import Bytes
import Caching
import Catalog
import Diagnostics
import Importers
import Platform
import Query

/// Adds to the books' own marks those of the settings, of earlier builds, and of other entries for
/// the same thing. It does not depend on whom a build is for.
struct Withholding {
  /// The site's books, then those of the catalogs that the command line passed over.
  private(set) var books: [Book]
  /// The books that do not match `publish`.
  private(set) var unselected: Set<Int> = []
  private(set) var record: WithholdingRecord
  private let ownCount: Int
  private let site: SiteFolder
  private let root: Path
  private let services: Services
  private var log: DiagnosticLog { services.log }

  init(of content: SiteContent, services: Services) {
    books = content.books + content.passedOverBooks
    ownCount = content.books.count
    site = content.site
    root = site.root.resolved
    self.services = services
    record = WithholdingRecord(in: services.cache)
    // With a catalog missing, every rule would seem to match nothing, and every mark to be gone.
    guard !log.hasErrors else { return }
    checkSettings(excluding: content.exclusions)
    applyAudiences()
    applySelection()
    // What is remembered or derived is not remembered again, so that it ends with its cause.
    let marked = indices { $0.isPrivate || $0.isReleased }
    var current = entries(for: marked)
    let lingering = recall(current: &current, at: marked)
    record.entries = current + lingering
    spread()
  }

  // MARK: Settings

  private mutating func checkSettings(excluding exclusions: Exclusions?) {
    for pattern in exclusions?.unmatched ?? [] {
      log.fail(
        "\(pattern.text.quoted) under exclude matches no file or folder", at: pattern.location,
        remedy: "correct it, or remove it if what it named is gone")
    }
    if record.reliesOnSettings, site.settings.source.isEmpty {
      log.fail(
        "this file is missing or empty, but it kept something from the last build",
        at: SourceLocation(site.settingsFile),
        remedy:
          "restore it; to publish all that it kept back, run: echo '{}' > \(site.settingsFile)")
    }
    record.reliesOnSettings = site.settings.withholds
  }

  private mutating func applyAudiences() {
    for (name, query, location) in site.settings.audiences {
      let found = query.indices(in: books, workers: services.workers)
      let missing = query.unmatchedTerms(in: books).first { !$0.isNegated }?.text
      if let text = missing ?? (found.isEmpty ? query.text : nil) {
        refuse(text, of: "the audience \(name.quoted)", at: location)
      }
      for index in found {
        change(index) { visibility in
          if !visibility.audiences.contains(name) { visibility.audiences.append(name) }
          visibility.add(
            .init(
              .limitsAudience, "it matches \(query.text.quoted)", at: location,
              in: visibility.places.first))
        }
      }
    }
  }

  private mutating func applySelection() {
    guard let (query, location) = site.settings.publish else { return }
    for (text, isNegated) in query.unmatchedTerms(in: books) {
      guard !isNegated else {
        refuse(text, of: "publish", at: location)
        continue
      }
      log.notice(
        "no book has \(text.quoted), which publish names", at: location,
        remedy: "check its spelling; \"hbsite list QUERY\" shows what a query matches")
    }
    unselected = Set(books.indices).subtracting(query.indices(in: books, workers: services.workers))
    // To be left out by name is a mark, but merely not to be chosen is none.
    let allowed = query.exclusions.indices(in: books, workers: services.workers)
    for index in unselected.subtracting(allowed) {
      change(index) { visibility in
        visibility.isReleased = false
        visibility.add(
          .init(.hides, "publish leaves it out", at: location, in: visibility.places.first))
      }
    }
  }

  private func refuse(_ term: String, of setting: String, at location: SourceLocation) {
    log.fail(
      "no book has \(term.quoted), so \(setting) would keep nothing back", at: location,
      remedy:
        "correct it, or remove it until it is needed; \"hbsite list QUERY\" shows what a query matches"
    )
  }

  // MARK: Earlier builds

  /// Gives back the marks that vanished with their row, column or file.
  ///
  /// - Returns: The earlier entries that still count.
  private mutating func recall(current: inout [WithholdingRecord.Entry], at marked: [Int])
    -> [WithholdingRecord.Entry]
  {
    let damaged = record.damagedSources(in: root)
    let earlier = record.entries
    let unchanged = books
    var lingering: [WithholdingRecord.Entry] = []
    for (var entry, ties) in zip(earlier, ties(to: earlier.map(\.traces))) {
      let same = ties.filter { $0.tie != .copy && $0.tie != .name }.map(\.book)
      guard !entry.marks.isEmpty else {
        if same.contains(where: { overrule(releaseOf: $0) }) { lingering.append(entry) }
        continue
      }
      entry.marks.removeAll { mark in
        same.contains { unchanged[$0].record.visibility.accounts(for: mark, damaged: damaged) }
      }
      let held = ties.map(\.book).filter { !books[$0].record.visibility.isReleased }
      guard !entry.marks.isEmpty, ties.isEmpty || !held.isEmpty else { continue }
      lingering.append(entry)
      for index in held { restore(entry, to: index) }
    }
    // A release that lifts a mark has seen it, and is no older than it.
    current = zip(current, marked).filter { entry, index in
      !entry.marks.isEmpty || !unchanged[index].record.visibility.hasLiftedMark
    }.map(\.0)
    return lingering
  }

  /// A mark that is newer than the edit which released its book is the owner's last word.
  private mutating func overrule(releaseOf index: Int) -> Bool {
    guard books[index].record.visibility.hasLiftedMark else { return false }
    change(index) { $0.isReleased = false }
    let mark = books[index].record.visibility.hidingMark
    log.warn(
      "\(books[index].record.title.quoted) is withheld, because \(mark?.evidence ?? ""), although an older edit says \"hidden: false\"",
      at: mark?.location, remedy: "take one of the two out")
    return true
  }

  private mutating func restore(_ entry: WithholdingRecord.Entry, to index: Int) {
    let book = books[index]
    let lost = entry.marks.first { $0.effect == .hides } ?? entry.marks[0]
    guard book.record.visibility.hidingMark == nil,
      lost.effect == .hides || book.record.audiences.isEmpty
    else { return }
    let evidence = "an earlier build withheld it (\(lost.evidence)), and that mark is gone"
    change(index) { visibility in
      if lost.effect == .limitsAudience { visibility.audiences = entry.audiences }
      visibility.add(.init(lost.effect, evidence, at: book.record.location, in: nil))
    }
    guard index < ownCount else { return }
    log.warn(
      "\(book.record.title.quoted) stays withheld, because \(evidence)", at: book.record.location,
      remedy:
        "put the mark back; or to publish the book, run \"hbsite set \(book.id.text.asShellWord) hidden=no\""
    )
  }

  // MARK: Other entries for the same thing

  /// Goes on from each book that it marks, since that may have further files.
  private mutating func spread() {
    var origins = indices(where: \.isPrivate)
    while !origins.isEmpty {
      var reached: Set<Int> = []
      for (origin, ties) in zip(origins, ties(to: entries(for: origins).map(\.traces))) {
        for (index, tie) in ties where index != origin && index < ownCount {
          // Two editions in one library may share an id or an ISBN.
          guard origin >= ownCount || (tie != .id && tie != .isbn) else { continue }
          if follow(origin, with: index, by: tie) { reached.insert(index) }
        }
      }
      origins = reached.sorted()
    }
  }

  /// - Returns: Whether the book was changed.
  private mutating func follow(_ origin: Int, with index: Int, by tie: TraceIndex.Tie) -> Bool {
    let (other, own) = (books[origin].record, books[index].record.visibility)
    let hides = other.visibility.hidingMark != nil
    // An edit can correct a guess, but cannot publish the very bytes that another entry hides.
    let isSure = tie == .file || tie == .copy
    guard own.hidingMark == nil, hides || own.audiences.isEmpty, isSure || !own.isReleased else {
      return false
    }
    let relation =
      tie == .file ? "has the file of" : tie == .copy ? "has a copy of the file of" : "seems to be"
    change(index) { visibility in
      if hides { visibility.isReleased = false } else { visibility.audiences = other.audiences }
      visibility.add(
        .init(
          hides ? .hides : .limitsAudience, "it \(relation) \(other.title.quoted)",
          at: other.location, in: nil))
    }
    return true
  }

  // MARK: Shared

  private func indices(where test: @Sendable (Visibility) -> Bool) -> [Int] {
    services.workers.indices(below: books.count) { [books] in test(books[$0].visibility) }
  }

  private func entries(for indices: [Int]) -> [WithholdingRecord.Entry] {
    services.workers.map(indices.count, batch: 16) { [books, root, cache = services.cache] place in
      let book = books[indices[place]]
      return WithholdingRecord.Entry(
        traces: BookTraces(of: book, site: root, cache: cache),
        audiences: book.visibility.audiences,
        marks: book.visibility.marksInForce)
    }
  }

  private func ties(to traces: [BookTraces]) -> [[(book: Int, tie: TraceIndex.Tie)]] {
    TraceIndex(traces, site: root, cache: services.cache).ties(to: books, workers: services.workers)
  }

  private mutating func change(_ index: Int, _ change: (inout Visibility) -> Void) {
    books[index] = books[index].with { change(&$0.visibility) }
  }
}

extension Visibility {
  fileprivate var marksInForce: [Mark] {
    marks.filter { $0.effect == .limitsAudience ? !audiences.isEmpty : !isReleased }
  }

  fileprivate var hasLiftedMark: Bool {
    isReleased && marks.contains { $0.effect != .limitsAudience }
  }

  /// Whether an earlier mark is still there, or was taken out of a place that is.
  fileprivate func accounts(for mark: Mark, damaged: Set<String>) -> Bool {
    if marks.contains(where: { $0.evidence == mark.evidence }) { return true }
    guard let place = mark.place, place.source.map(damaged.contains) != true else { return false }
    if case .file = place { return true }
    return places.contains(place)
  }
}

extension String {
  fileprivate var asShellWord: String {
    allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
      ? self : "'\(replacing("'", with: "'\\''"))'"
  }
}
