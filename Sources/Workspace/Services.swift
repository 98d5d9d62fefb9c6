import Caching
import Catalog
import Covers
import Diagnostics
import Documents
import Importers
import Networking
import Platform

/// Connects the readers of catalogs, documents and covers to one run's cache, log and threads.
package struct Services: Sendable {
  package let cache: Cache
  package var log: DiagnosticLog
  /// The parts of book files that are best read along with their facts.
  var expectedParts: Set<DocumentPart> = []
  /// Nil for a build that no other follows in this process.
  package var session: SessionCache?
  package let workers: Workers
  package let progress: Progress
  package let prunesCache: Bool
  private let network: NetworkUse
  /// `check` fetches catalogs, but no covers or books.
  private let assetNetwork: NetworkUse

  /// Opens the site's cache, and keeps other runs out of it for as long as this lives.
  package init(
    for site: SiteFolder, _ options: BuildOptions, log: DiagnosticLog, progress: Progress
  ) throws(Diagnostic) {
    let cache = try diagnosing(Cache(folder: site.cache, onWait: progress.reportWaiting))
    self.init(cache, options, assetNetwork: options.network, log: log, progress: progress)
  }

  /// Reads the site's cache, and writes only in `scratch`.
  package init(
    checking site: SiteFolder, scratch: Path, _ options: BuildOptions, log: DiagnosticLog,
    progress: Progress
  ) {
    self.init(
      Cache(reading: site.cache, scratch: scratch), options, assetNetwork: .offline, log: log,
      progress: progress)
  }

  private init(
    _ cache: Cache, _ options: BuildOptions, assetNetwork: NetworkUse, log: DiagnosticLog,
    progress: Progress
  ) {
    self.cache = cache
    self.log = log
    self.progress = progress
    self.assetNetwork = assetNetwork
    workers = options.workers
    network = options.network
    prunesCache = options.prunesCache
  }

  package func catalogReader(for site: SiteFolder) -> CatalogReader {
    var documents = documents
    documents.language = site.settings.language
    var reader = CatalogReader(
      siteFolder: site.root, columns: site.settings.columns.mapValues(\.field),
      facets: site.settings.facets,
      dateOrder: site.settings.dateOrder, hasReadingLog: site.settings.hasReadingLog,
      options: site.settings.sourceOptions, excluding: site.settings.exclusions,
      downloader: downloader(network), documents: documents,
      workers: workers, log: log)
    (reader.language, reader.formats) = (site.settings.language, site.settings.formats)
    return reader
  }

  package var assetDownloader: Downloader { downloader(assetNetwork) }

  package var documents: DocumentReader {
    var reader = DocumentReader(
      cache: cache, retriesFailures: network == .refresh, workers: workers, log: log,
      progress: progress)
    reader.expected = expectedParts
    return reader
  }

  /// Those of the books for which a build finds a cover in a local file.
  package func idsWithCoverInFile(among books: [Book]) -> Set<BookID> {
    let documents = documents
    var sources: [(id: BookID, document: DocumentReader.Source)] = []
    for book in books {
      for path in book.record.allFiles.compactMap(\.path) {
        let format = book.format(of: .local(path))
        guard format.parts.contains(.cover),
          let file = documents.bookFile(at: path)
        else { continue }
        sources.append((book.id, (file, format, path.description)))
      }
    }
    let images = documents.coverImages(of: sources.map(\.document))
    return Set(zip(sources, images).filter { $1 != nil }.map(\.0.id))
  }

  package var covers: CoverMaker {
    CoverMaker(
      downloader: assetDownloader, cache: cache, workers: workers, log: log, progress: progress)
  }

  package func saveCache() {
    log.catching { () throws(Diagnostic) in try diagnosing(cache.save()) }
  }

  private func downloader(_ network: NetworkUse) -> Downloader {
    Downloader(cache: cache, network: network, workers: workers, log: log, progress: progress)
  }
}

extension Progress {
  package func reportWaiting() {
    report("Waiting for another build of this site", done: 0, of: 0)
  }
}

extension Settings {
  /// What a build reads out of the files of the books that it publishes.
  package var publishedParts: Set<DocumentPart> {
    Set(
      [.cover, .copy, .conversion] + (indexesFullText ? [.text] : [])
        + (hasReader ? [.publication] : []))
  }
}
