import Catalog
import Diagnostics
import Platform

/// Tells the books that may be named to a web service, which are those that a build with the same
/// options would publish. It holds the site's lock while it lives.
package struct DisclosableBooks {
  package let site: SiteFolder
  /// Of every audience.
  package let all: [Book]
  private let admitted: Set<BookID>
  private let services: Services

  /// Nil if anything that could have hidden a book has an error, which is in `log`.
  package init?(_ options: BuildOptions, log: DiagnosticLog, progress: Progress) throws(Diagnostic)
  {
    site = try SiteFolder(opening: options, log: log)
    if log.hasErrors { return nil }
    services = try Services(for: site, options, log: log, progress: progress)
    let content = SiteContent(readingBooksOf: site, services: services)
    content.reportStrayCatalogs(services: services)
    let policy = AccessPolicy(options, for: content, services: services)
    all = policy.books
    admitted = Set(all.indices.filter(policy.admits(bookAt:)).map { policy.books[$0].id })
    if log.hasErrors { return nil }
  }

  package func contains(_ book: Book) -> Bool { admitted.contains(book.id) }

  package func idsWithCoverInFile(among books: [Book]) -> Set<BookID> {
    defer { services.saveCache() }
    return services.idsWithCoverInFile(among: books)
  }
}
