import Bytes
import Catalog
import Diagnostics
import Platform
import Query
import Text

/// The one gate between what was read and what is published.
///
/// What names no audience is for everyone, and the rest only for a build that names one of its own.
/// What is hidden, or does not match `publish`, is for no build.
package struct AccessPolicy: Sendable {
  private let audiences: Set<String>
  private let workers: Workers
  /// The books that match `publish`; nil without that setting.
  private let selection: Set<BookID>?

  package init(_ options: BuildOptions, for content: SiteContent, log: DiagnosticLog) {
    audiences = Set(options.audiences.map(\.singleLine.folded))
    workers = options.workers
    selection = content.site.settings.publish.map { query, location in
      for field in query.unmatchedFields(in: content.books) {
        log.notice(
          "no book has \(field.quoted), which publish names", at: location,
          remedy: "check its spelling; \"hbsite list QUERY\" shows what a query matches")
      }
      return Set(
        query.indices(in: content.books, workers: options.workers).map { content.books[$0].id })
    }
  }

  /// It is an error if a published book has a file of one that is withheld.
  package func apply(to content: SiteContent, log: DiagnosticLog) -> PublishedContent {
    warnOfUnknownAudiences(in: content, log: log)
    var (books, withheld): ([Book], [Book]) = ([], [])
    for book in content.books {
      if admits(book) { books.append(book) } else { withheld.append(book) }
    }
    checkThatNoFile(of: withheld, isAmong: books, log: log)
    withholdReadingDates(of: &books, under: content.site.settings, log: log)

    var noteFiles = content.noteFiles
    var files = Set<Path>()
    for book in withheld {
      files.formUnion(book.record.localFiles)
      if let note = noteFiles.removeValue(forKey: book.id) { files.insert(note.path.resolved) }
    }
    // Books may share a cover.
    if !files.isEmpty { files.subtract(books.compactMap(\.record.cover?.path)) }
    let pages = content.pages.filter { admits($0.file) }
    let lists = content.lists.filter { admits($0.page.file) }.publishing(
      books, withheld: withheld, workers: workers)
    let introductions = content.introductions.filter { admits($0.file) }

    let kept = Set((pages + lists.map(\.page)).map(\.route))
    var lost: [SitePart] = []
    for (kind, all) in [(SitePart.Kind.page, content.pages), (.list, content.lists.map(\.page))] {
      for page in all where !kept.contains(page.route) {
        lost += [.named(kind, page.slug), .named(kind, page.title)]
        if kind == .list { files.insert(page.file.path.resolved) }
      }
    }
    return PublishedContent(
      site: content.site, books: books, noteFiles: noteFiles, pages: pages, lists: lists,
      introductions: introductions, isWhole: withheld.isEmpty, withheldFiles: WithheldFiles(files),
      withheldNames: WithheldNames(
        of: withheld, pages: lost, settings: content.site.settings))
  }

  /// How many books this build leaves out, for its summary.
  package func withheld(from content: SiteContent, log: DiagnosticLog) -> WithheldBooks {
    let withheld = WithheldBooks(
      content.books.lazy.filter { isSelected($0) && !admits($0) }.map(\.record),
      unselected: content.books.count - (selection?.count ?? content.books.count))
    if withheld.count == content.books.count, let first = withheld.audiences.first {
      log.notice(
        "every book is withheld, for an audience such as \(first.name.quoted)", at: nil,
        remedy:
          "name one with --audience; if the column means something else, such as an age group, "
          + "map it to tags or ignore under \"columns\" in hbsite.yaml")
    }
    return withheld
  }

  func admits(_ book: Book) -> Bool {
    book.record.isHidden != true && admits(book.record.audiences) && isSelected(book)
  }

  private func isSelected(_ book: Book) -> Bool { selection?.contains(book.id) ?? true }

  private func admits(_ file: MarkdownFile) -> Bool { !file.isHidden && admits(file.audiences) }

  private func admits(_ names: [String]) -> Bool {
    names.isEmpty || names.contains { audiences.contains($0.folded) }
  }

  private func checkThatNoFile(of withheld: [Book], isAmong published: [Book], log: DiagnosticLog) {
    var owners: [Path: Book] = [:]
    for book in withheld {
      for case .local(let path) in book.record.allFiles { owners[path] = book }
    }
    for book in owners.isEmpty ? [] : published {
      for case .local(let path) in book.record.allFiles {
        guard let owner = owners[path] else { continue }
        log.fail(
          "\(path) belongs to a private book, but \(book.record.title.quoted) would publish it",
          at: owner.record.location,
          remedy: "name the file in that book's catalog entry, and in no other")
      }
    }
  }

  private func warnOfUnknownAudiences(in content: SiteContent, log: DiagnosticLog) {
    guard !audiences.isEmpty else { return }
    let files =
      (content.pages + content.lists.map(\.page)).map(\.file) + content.introductions.map(\.file)
    let used = content.books.flatMap(\.record.audiences) + files.flatMap(\.audiences)
    let known = Set(used.map(\.folded))
    for name in audiences.subtracting(known) {
      log.warn(
        "no book has the audience \(name.quoted)", at: nil,
        remedy: Spelling.suggestion(for: name, among: known.sorted()) ?? "check --audience")
    }
  }
}
