import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Formats
import Platform

/// A book's file in the cache, which has been read as `format`.
package struct MirroredFile: Sendable {
  package let file: StoredFile
  package let format: BookFormat
}

extension Downloader {
  private static let bookFileSizeLimit = 16 << 30
  /// Holds an empty record for each URL that led to no book, so that it is asked for only once.
  private static let nonBookNamespace = "non-books"

  /// Stores book files. Those that fail are absent from the result, and make one warning.
  ///
  /// A file's format is the one that its URL ends in, else the one that it is served as. Anything
  /// else is left alone: a mirrored web page would run its scripts on the owner's site.
  ///
  /// - Parameter presumedPDFs: The files to take for PDFs where neither of those names a format.
  package func mirror(_ files: [RemoteFile], presumedPDFs: Set<RemoteFile>)
    -> [RemoteFile: MirroredFile]
  {
    @Sendable func format(of remote: RemoteFile, servedAs type: String?) -> BookFormat? {
      BookFormat(endingOf: remote) ?? BookFormat(servedAs: type)
        ?? (presumedPDFs.contains(remote) ? .pdf : nil)
    }
    let kind = DownloadKind(
      noun: "book file", sizeLimit: Self.bookFileSizeLimit,
      timeLimit: policy.bookFileTimeLimit,
      accepts: { format(of: $0, servedAs: $1.mediaType) != nil },
      validate: { download throws(FetchFailure) in
        guard let format = format(of: download.remote, servedAs: download.result.head.mediaType)
        else { throw .unwantedType }
        try download.refuse(unlessWhole: format)
      })
    let files = files.filter { format(of: $0, servedAs: nil) != nil || !isKnownNonBook($0) }
    var books = FailureReport(noun: kind.noun, log: log)
    // A link that never claimed to be a book is no mistake of the owner's.
    var others = FailureReport(noun: "linked file", severity: .notice, log: log)
    var mirrored: [RemoteFile: MirroredFile] = [:]
    for (remote, outcome) in zip(files, fetch(files, as: kind)) {
      if let copy = outcome.copy, let format = format(of: remote, servedAs: copy.mediaType) {
        mirrored[remote] = MirroredFile(file: copy.file, format: format)
      }
      if mirrored[remote] != nil || format(of: remote, servedAs: nil) != nil {
        books.add(outcome, of: remote, at: nil)
      } else if case .unwantedType = outcome.failure {
        markAsNonBook(remote)
      } else if network != .offline {
        others.add(outcome, of: remote, at: nil)
      }
    }
    for report in [books, others] {
      report.send(
        fallback: "the remote file is linked",
        remedy: network == .offline
          ? FetchFailure.offlineRemedy : "run `hbsite check --links` to find the links to mend")
    }
    return mirrored
  }

  /// Whether the cache has a good copy.
  package func holds(_ remote: RemoteFile) -> Bool {
    CachedDownload(of: remote, in: cache) != nil
  }

  private func isKnownNonBook(_ remote: RemoteFile) -> Bool {
    network != .refresh
      && cache.record(on: Self.nonBookNamespace, key: CachedDownload.key(remote)) != nil
      && CachedDownload(of: remote, in: cache) == nil
  }

  private func markAsNonBook(_ remote: RemoteFile) {
    do {
      try cache.store(record: [], on: Self.nonBookNamespace, key: CachedDownload.key(remote))
    } catch { log.report(Diagnostic(cacheFailure: error)) }
  }
}

extension BookFormat {
  /// The format that the URL's path ends in.
  init?(endingOf remote: RemoteFile) {
    self.init(fileExtension: WebAddress.path(of: remote.url).lowercasedExtension ?? "")
  }
}
