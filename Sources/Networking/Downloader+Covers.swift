import Caching
import Catalog
import Diagnostics

extension Downloader {
  /// Stores cover images. Those that fail are absent from the result, and make one warning.
  ///
  /// - Parameter validate: Refuses an image that must not replace the last good one.
  package func covers(
    _ remotes: [(file: RemoteFile, location: SourceLocation)], sizeLimit: Int,
    validate:
      @escaping @Sendable (_ image: StoredFile, _ previous: StoredFile?) throws(FetchFailure) ->
      Void
  ) -> [RemoteFile: StoredFile] {
    let kind = DownloadKind(
      noun: "cover", sizeLimit: sizeLimit, timeLimit: policy.coverTimeLimit,
      validate: { download throws(FetchFailure) in try validate(download.file, download.previous) })
    var report = FailureReport(noun: kind.noun, log: log)
    var images: [RemoteFile: StoredFile] = [:]
    for (remote, outcome) in zip(remotes, fetch(remotes.map(\.file), as: kind)) {
      images[remote.file] = outcome.copy?.file
      if network != .offline { report.add(outcome, of: remote.file, at: remote.location) }
    }
    report.send(
      fallback: "a typographic cover is used",
      remedy: "mend or remove the image_url (`hbsite check --links` lists dead links)")
    return images
  }
}
