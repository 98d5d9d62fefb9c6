import Bytes
import Catalog
import Diagnostics
import Importers
import Platform
import Text

/// The one gate between what was read and what is published, and the only code that acts on a
/// `Visibility`.
///
/// What has no mark is for everyone, and what has audiences is for a build that names one of them.
/// What is hidden, or does not match `publish`, is for no build. What is uncertain fails the build.
package struct AccessPolicy {
  /// With every mark that bears on them.
  let books: [Book]
  let content: SiteContent
  private let audienceNames: [String]
  private let audiences: Set<String>
  private let withholding: Withholding
  let services: Services
  private var log: DiagnosticLog { services.log }

  package init(_ options: BuildOptions, for content: SiteContent, services: Services) {
    self.content = content
    self.services = services
    audienceNames = options.audiences.map(\.singleLine).distinct(by: \.folded).elements
    audiences = Set(audienceNames.map(\.folded))
    withholding = Withholding(of: content, services: services)
    books =
      content.passedOverBooks.isEmpty
      ? withholding.books : Array(withholding.books.prefix(content.books.count))
    if content.site.purpose != .ownersView { refuseWhatIsUncertain() }
  }

  func admits(bookAt index: Int) -> Bool {
    isSelected(index) && (!books[index].hasMarks || admits(books[index].visibility))
  }

  func isSelected(_ index: Int) -> Bool { !withholding.unselected.contains(index) }

  func admits(_ visibility: Visibility) -> Bool {
    visibility.hidingMark == nil
      && (visibility.audiences.isEmpty
        || visibility.audiences.contains { audiences.contains($0.folded) })
  }

  /// Takes out all that this build may not publish, and remembers it for the next.
  package func apply() -> (published: PublishedContent, withheld: WithheldBooks) {
    if content.site.purpose == .ownersView { return (ownersView, tally()) }
    warnOfUnknownAudiences()
    var books = self.books
    let refused = withholding.unselected.union(
      books.indices(with: .marks, workers: services.workers)
    )
    .filter { $0 < books.count && !admits(bookAt: $0) }
    let withheld = refused.sorted().map { books[$0] }
    if !refused.isEmpty { books = books.indices.filter { !refused.contains($0) }.map { books[$0] } }
    for index in books.indices(with: .formerIDs, workers: services.workers) {
      books[index] = books[index].with { $0.publishFormerIDs() }
    }
    withholdReadingDates(of: &books, under: content.site.settings, log: log)
    if content.site.purpose == .publication { remember() }

    var noteFiles = content.noteFiles
    var files = Set<Path>()
    for book in withheld {
      files.formUnion(book.localFiles)
      if let note = noteFiles.removeValue(forKey: book.id) { files.insert(note.path.resolved) }
    }
    // Books may share a cover.
    if !files.isEmpty { files.subtract(books.lazy.flatMap(\.localFiles)) }
    let pages = content.pages.filter { admits($0.file.visibility) }
    let lists = content.lists.filter { admits($0.page.file.visibility) }.publishing(
      books, withheld: withheld, workers: services.workers)
    let introductions = content.introductions.filter { admits($0.file.visibility) }

    let kept = Set((pages + lists.map(\.page)).map(\.route))
    var lost: [SitePart] = []
    for (kind, all) in [(SitePart.Kind.page, content.pages), (.list, content.lists.map(\.page))] {
      for page in all where !kept.contains(page.route) {
        lost += [.named(kind, page.slug), .named(kind, page.title)]
        files.insert(page.file.path.resolved)
      }
    }
    let published = PublishedContent(
      site: content.site, books: books, noteFiles: noteFiles, pages: pages, lists: lists,
      introductions: introductions, isWhole: withheld.isEmpty,
      withheldFiles: WithheldFiles(
        files, contents: withheldContents, site: content.site, log: log),
      withheldNames: WithheldNames(of: withheld, pages: lost, settings: content.site.settings))
    return (published, tally())
  }

  private var ownersView: PublishedContent {
    PublishedContent(
      site: content.site, books: books, noteFiles: content.noteFiles, pages: content.pages,
      lists: content.lists, introductions: content.introductions, isWhole: true,
      withheldFiles: WithheldFiles([], contents: [], site: content.site, log: log),
      withheldNames: WithheldNames(of: [], pages: [], settings: content.site.settings),
      shownOnlyToOwner: withheldThings)
  }

  private var withheldContents: [BookTraces.Content] {
    withholding.record.entries.filter { entry in
      var visibility = Visibility()
      visibility.audiences = entry.audiences
      for mark in entry.marks { visibility.add(mark) }
      return !admits(visibility)
    }.flatMap(\.traces.contents)
  }

  /// Before anything is published, so that a build that is killed has forgotten nothing.
  private func remember() {
    guard !log.hasErrors else { return }
    var record = withholding.record
    log.catching { () throws(Diagnostic) in
      try diagnosing(record.save(in: services.cache, site: content.site.root.resolved))
    }
  }

  /// Call this before anything is published. It takes a while in a large library, so `apply` leaves it.
  package func saveRegister() throws(FileError) {
    guard content.site.purpose == .publication else { return }
    try content.saveRegister(in: services.cache, workers: services.workers) {
      [books, unselected = withholding.unselected] in
      guard !unselected.contains($0) else { return nil }
      guard books[$0].hasMarks else { return [] }
      return books[$0].visibility.hidingMark == nil ? books[$0].visibility.audiences : nil
    }
  }

  private var visibilities: some Sequence<Visibility> {
    [
      withholding.indices().map { withholding.books[$0].visibility },
      content.markdownFiles.map(\.visibility),
    ].joined()
  }

  private func refuseWhatIsUncertain() {
    var errors: [String: [Diagnostic]] = [:]
    for mark in visibilities.compactMap(\.hidingMark) {
      guard case .isUncertain(let remedy) = mark.effect else { continue }
      errors[mark.evidence, default: []].append(
        .error(
          "\(mark.evidence), so it is not clear whether this is private", at: mark.location,
          remedy: remedy))
    }
    for alike in errors.values { log.report(alike: alike.distinct(by: \.self).elements) }
  }

  private func tally() -> WithheldBooks {
    let marked = withholding.indices().filter { $0 < books.count && isSelected($0) }
    let withheld = WithheldBooks(
      marked.map { books[$0].visibility }.filter { !admits($0) },
      unselected: withholding.unselected.count { $0 < books.count }, builtFor: audienceNames)
    if withheld.count == books.count, let first = withheld.audiences.first {
      log.notice(
        "every book is withheld, for an audience such as \(first.name.quoted)", at: nil,
        remedy:
          "name one with --audience; if the column means something else, such as an age group, "
          + "map it to tags or ignore under \"columns\" in hbsite.yaml")
    }
    return withheld
  }

  private func warnOfUnknownAudiences() {
    guard !audiences.isEmpty else { return }
    let known = Set(visibilities.flatMap(\.audiences).map(\.folded))
    for name in audiences.subtracting(known) {
      log.warn(
        "no book has the audience \(name.quoted)", at: nil,
        remedy: Spelling.suggestion(for: name, among: known.sorted()) ?? "check --audience")
    }
  }
}
