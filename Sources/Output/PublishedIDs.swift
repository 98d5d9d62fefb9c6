import BuiltInTheme
import Bytes
import Caching
import Catalog
import Diagnostics
import Formats
import Platform
import Rendering
import Workspace

/// How a build's books differ from those of the build before it.
package struct BookTurnover: Sendable {
  package let added: Int
  package let removed: Int
  let earlierCount: Int

  package var isMostlyLoss: Bool { removed * 2 > earlierCount }
}

/// Which books an output holds, by the keys of their pages.
///
/// It is kept in the cache, because in CI nothing else is left of the last build.
package struct PublishedIDs: Sendable {
  private static let cacheFolder = "books"

  private let pages: [UInt64]
  /// A book whose old address still leads to it has not gone.
  private let formerPages: [UInt64]
  /// Nil for a first build.
  package private(set) var turnover: BookTurnover?

  /// Refuses a build that removes more than `max_removed` allows.
  package init(of model: SiteModel, _ options: BuildOptions, cache: Cache) throws(Diagnostic) {
    let books = model.library.books
    pages = options.workers.map(books.count, batch: 1024) { Self.key(of: books[$0].id) }
    formerPages = model.formerIDs.entries.map { Self.key(of: $0.id) }
    turnover = try turnover(in: model.content.site, cache: cache, options)
  }

  private func turnover(in site: SiteFolder, cache: Cache, _ options: BuildOptions)
    throws(Diagnostic)
    -> BookTurnover?
  {
    guard let (count, earlier) = Self.earlierBooks(of: site, cache: cache) else { return nil }
    let kept =
      earlier == pages ? count : min(count, Set(pages + formerPages).intersection(earlier).count)
    let turnover = BookTurnover(
      added: max(0, pages.count - kept), removed: count - kept, earlierCount: count)
    let limit = site.settings.maxRemoved ?? 50
    // A small library loses half of its books too easily.
    guard !options.allowsRemovals, site.settings.maxRemoved != nil || turnover.removed > 10,
      Double(turnover.removed) * 100 > limit * Double(count),
      pages.isEmpty || !Set(earlier).isSubset(of: Self.samplePages)
    else { return turnover }
    throw .error(
      "this build would remove \(turnover.removed) of the \(count.counting("published book")), "
        + "and max_removed allows \(limit.plain)%",
      at: site.settingsFile.isFile ? SourceLocation(site.settingsFile) : nil,
      remedy: "check that every catalog and folder is whole, and see \"hbsite list --withheld\"; "
        + "if the books should go, give --allow-removals"
    )
  }

  /// Call this once the output holds these books.
  package func save(for site: SiteFolder, in cache: Cache) throws(FileError) {
    var bytes: [UInt8] = []
    bytes.append(word: (site.output / PublishedLibrary.name).status?.stamp ?? 0)
    bytes.append(numbers: pages)
    let key = Self.cacheKey(of: site)
    guard cache.record(on: Self.cacheFolder, key: key) != bytes else { return }
    try cache.store(record: bytes, on: Self.cacheFolder, key: key)
  }

  /// Keeps a pruning build from dropping what is known of other outputs, such as other audiences'.
  package static func retainAll(in cache: Cache) { cache.retainAll(on: cacheFolder) }

  /// The output itself is believed before the cache, but is read only if it has changed since.
  ///
  /// - Returns: The number of books, and keys among which are all of their pages'.
  private static func earlierBooks(of site: SiteFolder, cache: Cache) -> (Int, [UInt64])? {
    var reader = BinaryReader(cache.record(on: cacheFolder, key: cacheKey(of: site)) ?? [])
    let stamp = reader.word()
    var pages: [UInt64]? = reader.numbers()
    if stamp != (site.output / PublishedLibrary.name).status?.stamp {
      pages = PublishedLibrary(in: site.output)?.pages.map(OutputFile.key) ?? pages
    }
    return pages.map { ($0.count, $0) }
  }

  /// The books that `init` writes, which are there to be replaced.
  private static var samplePages: [UInt64] {
    let catalog = try? JSONScanner.parse(BuiltInTheme.files["starter/catalog.json"] ?? [], file: "")
    return (catalog?.items ?? []).map { book in
      let id = Slug.id(
        title: book["title"]?.text ?? "", author: book["authors"]?.items?.first?.text)
      return key(of: BookID(stated: id))
    }
  }

  private static func cacheKey(of site: SiteFolder) -> Digest { Digest(of: site.outputName) }

  private static func key(of id: BookID) -> UInt64 { Route.book(id).key }
}
