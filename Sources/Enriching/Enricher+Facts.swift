import Catalog
import Diagnostics
import Networking
import Workspace

extension Enricher {
  var subjectsToLookUp: [Subject] {
    plan.subjects.filter { subject in
      guard subject.wantsFacts || subject.wantsCover, subject.identity.canBeLookedUp,
        store[subject.book.id].lookup?.result != .rejected
      else { return false }
      guard !refreshes, let lookup = currentLookup(of: subject) else { return true }
      let lacksDescription = lookup.descriptionKey != nil && subject.wantsDescription
      return lookup.result == .found && (lookup.facts == nil || lacksDescription)
        && subject.wantsFacts
    }
  }

  /// Nil unless the book, as its sources now describe it, has been found.
  func match(of subject: Subject) -> EnrichedEntry.Lookup? {
    currentLookup(of: subject).flatMap { $0.result == .found ? $0 : nil }
  }

  func lookUpBooks() throws(Diagnostic) {
    let subjects = subjectsToLookUp
    var done = 0
    try services.lookUp(subjects.map(\.identity)) { answers throws(Diagnostic) in
      for (index, answer) in answers { keep(answer, about: subjects[index]) }
      if answers.count > 1 { try store.save() } else { try store.saveIfDue() }
      done += answers.count
      progress.report("Looking up books", done: done, of: subjects.count)
    }
    try store.save()
  }

  func reportUnmatchedBooks() {
    let wanting = plan.subjects.filter { $0.wantsFacts || $0.wantsCover }
    for subject in wanting {
      guard let lookup = currentLookup(of: subject) else { continue }
      if lookup.result == .missing { summary.missing += 1 }
      guard lookup.result == .doubtful, let facts = lookup.facts, let source = lookup.source else {
        continue
      }
      summary.doubtful += 1
      let id = subject.book.id.text
      let byline = facts.authors.first.map { " by \($0)" } ?? ""
      log.warn(
        "doubtful match, not used: for \(id.quoted), \(source.name) has \(facts.title.quoted)\(byline) (\(source.url))",
        at: subject.book.record.location,
        remedy: "check the book's title, authors, ISBN and DOI, and run \"hbsite enrich\" again")
    }
    let vague = wanting.filter { !$0.identity.canBeLookedUp }
    guard let first = vague.first else { return }
    log.notice(
      "\(vague.count.counting("book")) cannot be looked up, such as \(first.book.id.text.quoted)",
      at: first.book.record.location, remedy: "give each an ISBN, a DOI, or a title and an author")
  }

  /// Nil if the owner has since changed what it rests on.
  private func currentLookup(of subject: Subject) -> EnrichedEntry.Lookup? {
    guard let lookup = store[subject.book.id].lookup else { return nil }
    let keys = subject.identity.keys
    let holds = lookup.result == .found ? keys.starts(with: lookup.asked) : keys == lookup.asked
    return holds ? lookup : nil
  }

  private func keep(_ answer: Answer, about subject: Subject) {
    let (keys, earlier) = (subject.identity.keys, match(of: subject))
    var lookup = EnrichedEntry.Lookup(.missing, asked: keys)
    switch answer {
    case .failed(let service, let reason):
      return noteFailure(reason, of: service)
    case .missing:
      // A service that has lost a record does not take back what it gave.
      if earlier != nil { return }
    case .doubtful(let candidate):
      (lookup.result, lookup.source) = (.doubtful, candidate.source)
      lookup.facts = BookRecord(title: candidate.facts.title, location: candidate.facts.location)
      lookup.facts?.authors = candidate.facts.authors
    case .found(let candidate, let key):
      let asked = keys.prefix { $0 != key } + [key]
      lookup = EnrichedEntry.Lookup(candidate, asked: Array(asked), wantsFacts: subject.wantsFacts)
      if let earlier, earlier.source == lookup.source { lookup.inherit(from: earlier) }
      summary.matched += 1
      if subject.wantsDescription, candidate.facts.description != nil { summary.descriptions += 1 }
    }
    store[subject.book.id].lookup = lookup
  }
}

extension EnrichedEntry.Lookup {
  fileprivate init(_ candidate: Candidate, asked: [String], wantsFacts: Bool) {
    self.init(.found, asked: asked)
    source = candidate.source
    facts = wantsFacts ? candidate.facts : nil
    descriptionKey = candidate.descriptionKey
    coverID = candidate.coverID
  }

  /// Keeps the cover's file, and what only one of Open Library's two requests gives.
  fileprivate mutating func inherit(from earlier: Self) {
    cover = earlier.cover
    facts = facts ?? earlier.facts
    if facts?.description == nil { facts?.description = earlier.facts?.description }
    if facts?.pageCount == nil { facts?.pageCount = earlier.facts?.pageCount }
  }
}
