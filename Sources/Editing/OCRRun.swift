import Bytes
import Catalog
import Diagnostics
import Documents
import Formats
import Networking
import Platform
import Workspace

/// Reads a site's scanned PDFs into `Content/text/`. It holds the site's lock only while it finds
/// them, so that the site can be built and edited during the hours that reading may take.
package enum OCRRun {
  /// - Parameters:
  ///   - names: Of books. With none, every book that someone may see is read.
  ///   - languages: With none, each book's own is taken, or else the site's.
  ///   - isStopped: Asked before each page.
  /// - Returns: How many pages were read, and in how many files; nil if the site has errors, which are in `log`.
  package static func read(
    _ names: [String], languages: [String], _ options: BuildOptions, log: DiagnosticLog,
    progress: Progress, isStopped: @escaping @Sendable () -> Bool = { false }
  ) throws(Diagnostic) -> (pages: Int, files: Int)? {
    guard let (site, books) = try books(named: names, options, log: log, progress: progress) else {
      return nil
    }
    let requests = try requests(for: books, of: site, languages: languages, options, log, progress)
    let transcriber = Transcriber(
      into: site.transcripts, workers: options.workers, log: log, progress: progress,
      isStopped: isStopped)
    return requests.isEmpty
      ? (0, 0)
      : try transcriber.transcribe(requests, changesLanguage: !names.isEmpty && !languages.isEmpty)
  }

  private static func books(
    named names: [String], _ options: BuildOptions, log: DiagnosticLog, progress: Progress
  ) throws(Diagnostic) -> (SiteFolder, [Book])? {
    // The sources' warnings are for a build to give.
    let quiet = DiagnosticLog()
    defer { for error in quiet.all where error.severity == .error { log.report(error) } }
    guard let library = try DisclosableBooks(options, log: quiet, progress: progress) else {
      return nil
    }
    let finder = BookFinder(books: library.all, workers: options.workers)
    let named = try names.map(finder.index(named:)).map { library.all[$0] }
    // Transcripts are committed, so a hidden book's text could reach a public repository.
    let seen = library.all.filter {
      library.contains($0) || ($0.visibility.hidingMark == nil && !$0.visibility.audiences.isEmpty)
    }
    return (library.site, names.isEmpty ? seen : named)
  }

  private static func requests(
    for books: [Book], of site: SiteFolder, languages: [String], _ options: BuildOptions,
    _ log: DiagnosticLog, _ progress: Progress
  ) throws(Diagnostic) -> [Transcriber.Request] {
    let services = try Services(for: site, options, log: log, progress: progress)
    defer { services.saveCache() }
    let files = books.flatMap { book in
      book.allFiles.map { (book: book, resource: $0, format: book.format(of: $0)) }
    }
    let remote = files.compactMap { file -> RemoteFile? in
      guard site.settings.mirrors, file.format == .pdf, case .remote(let remote) = file.resource
      else { return nil }
      return WebAddress.isHTTP(remote.url) ? remote : nil
    }
    let mirrored = services.assetDownloader.mirror(remote, presumedPDFs: Set(remote))
    let documents = services.documents
    let pdfs = files.compactMap { book, resource, format -> (Book, DocumentReader.Source)? in
      guard format == .pdf || format.conversion == .pdf else { return nil }
      switch resource {
      case .remote(let file):
        return mirrored[file].map { (book, ($0.file, $0.format, WebAddress.redacted(file.url))) }
      case .local(let path):
        guard let file = documents.bookFile(at: path) else { return nil }
        let source = (file, format, path.description)
        return (format == .pdf ? source : documents.conversions(of: [source])[0]).map { (book, $0) }
      }
    }
    return zip(pdfs, documents.ownTexts(of: pdfs.map(\.1))).map { pdf, text in
      let own = [pdf.0.record.language ?? site.settings.language]
      return Transcriber.Request(pdf.1, text: text, languages: languages.isEmpty ? own : languages)
    }
  }
}
