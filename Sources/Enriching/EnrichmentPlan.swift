import Bytes
import Catalog
import Diagnostics
import Platform
import Workspace

/// What `--only` chooses among.
package enum EnrichmentPart: String, CaseIterable, Sendable {
  case facts, covers, archives
}

/// The books that a run may ask about, and what each of them lacks.
package struct EnrichmentPlan {
  package enum Scope {
    case all
    /// By what was typed. It is an error if one of them is withheld.
    case named([String])
    /// By their ISBNs or DOIs.
    case identified([BookQuestion])
  }

  struct Subject {
    let book: Book
    let identity: BookQuestion
    let wantsFacts: Bool
    let wantsDescription: Bool
    let wantsCover: Bool
    /// The web page and the files to look for in the archive, if they are dead.
    let links: [RemoteFile]
  }

  package let site: SiteFolder
  let subjects: [Subject]
  let withheldCount: Int
  let store: EnrichedStore

  /// Reads the site, whose lock is free again afterwards. Nil if there are errors in `log`.
  package init?(
    _ options: BuildOptions, scope: Scope, parts: Set<EnrichmentPart>, log: DiagnosticLog,
    progress: Progress
  ) throws(Diagnostic) {
    guard let disclosable = try DisclosableBooks(options, log: log, progress: progress) else {
      return nil
    }
    let chosen = try scope.books(among: disclosable, workers: options.workers)
    let books = chosen.filter(disclosable.contains)
    let bare = parts.contains(.covers) ? books.filter { !$0.record.hasOwn(.imageURL) } : []
    let coverless = Set(bare.map(\.id)).subtracting(disclosable.idsWithCoverInFile(among: bare))
    subjects = books.map { book in
      var question = BookQuestion(of: book.record)
      // For `add`, an audience says whom a book is for, and allows only what was typed to be sent.
      if case .identified = scope { question.mayGiveName = options.audiences.isEmpty }
      return Subject(book, question, parts: parts, wantsCover: coverless.contains(book.id))
    }
    withheldCount = chosen.count - books.count
    site = disclosable.site
    store = try EnrichedStore(of: site, books: books, options, progress: progress)
    withExtendedLifetime(disclosable) {}
  }
}

extension EnrichmentPlan.Subject {
  fileprivate init(
    _ book: Book, _ question: BookQuestion, parts: Set<EnrichmentPart>, wantsCover: Bool
  ) {
    let record = book.record
    let facts: [BookField] = [.title, .authors, .year, .publisher, .pageCount, .description]
    self.init(
      book: book, identity: question,
      wantsFacts: parts.contains(.facts) && !facts.allSatisfy(record.hasOwn),
      wantsDescription: parts.contains(.facts) && !record.hasOwn(.description),
      wantsCover: wantsCover, links: parts.contains(.archives) ? record.archivableLinks : [])
  }
}

extension EnrichmentPlan.Scope {
  fileprivate func books(among site: DisclosableBooks, workers: Workers) throws(Diagnostic)
    -> [Book]
  {
    switch self {
    case .all:
      return site.all
    case .identified(let identities):
      let keys = Set(identities.flatMap(\.keys))
      return site.all.filter { BookQuestion(of: $0.record).keys.contains(where: keys.contains) }
    case .named(let names):
      let finder = BookFinder(books: site.all, workers: workers)
      let books = try names.map(finder.index(named:)).distinct(by: \.self).elements
        .map { site.all[$0] }
      guard let book = books.first(where: { !site.contains($0) }) else { return books }
      throw .error(
        "\(book.id.text.quoted) is withheld, so no service is told of it", at: book.record.location,
        remedy: book.record.audiences.first.map { "give --audience \($0.quoted)" }
          ?? "publish it first")
    }
  }
}
