import Caching
import Catalog
import Diagnostics
import Formats
import Platform

/// A remote catalog's bytes, and what is needed to understand the URLs in it.
package struct FetchedCatalog: Sendable {
  package let file: StoredFile
  /// After redirects, for resolving relative URLs. On the server that was asked it keeps the
  /// credentials, which its covers need too, so show it only through `WebAddress.redacted`.
  package let url: String
  /// How far downloads of what the catalog names may reach.
  package let reach: RemoteFile.Reach

  fileprivate init(_ file: StoredFile, from url: String, finalURL: String, isFromPublicHost: Bool) {
    self.file = file
    self.url = HTTPURL(url)?.redirected(to: finalURL)?.text ?? finalURL
    reach = isFromPublicHost ? .publicAddresses : .anywhere
  }
}

extension Downloader {
  /// Revalidates the cached copy, and falls back on it, with a warning, when that fails.
  ///
  /// - Parameter validate: Refuses a download that cannot be read as a catalog.
  package func catalog(
    at url: String, sizeLimit: Int,
    validate: @escaping @Sendable (FetchedCatalog, _ isReplacement: Bool) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> FetchedCatalog {
    // A catalog may be generated on request, and nothing can be built without it.
    var patient = self
    patient.policy.answerTimeout *= 3
    let kind = DownloadKind(
      noun: "catalog", sizeLimit: sizeLimit, timeLimit: policy.catalogTimeLimit,
      isCompressible: true, isRevalidated: true,
      validate: { download throws(FetchFailure) in
        guard download.file.digest != download.previous?.digest else { return }
        try download.refuseSubstitutes()
        let catalog = FetchedCatalog(
          download.file, from: url, finalURL: download.result.redactedURL,
          isFromPublicHost: download.result.isFromPublicHost)
        do throws(Diagnostic) { try validate(catalog, download.previous != nil) } catch {
          throw .invalidCatalog(error)
        }
        try download.refuseCutText(trustsServer: network == .refresh)
      })
    let outcome = patient.fetch([RemoteFile(url: url)], as: kind)[0]
    let location = SourceLocation(file: WebAddress.redacted(url))
    let failure = outcome.failure ?? .offline
    let problem = "cannot download the catalog (\(failure))"
    guard let copy = outcome.copy else {
      if case .invalidCatalog(let error) = failure { throw error }
      throw .error(problem, at: location, remedy: failure.catalogRemedy)
    }
    if outcome.failure != nil {
      log.warn(
        "\(problem), so the cached copy is used", at: location, remedy: failure.catalogRemedy)
    }
    return FetchedCatalog(
      copy.file, from: url, finalURL: copy.finalURL, isFromPublicHost: copy.isFromPublicHost)
  }
}

extension FetchFailure {
  static let offlineRemedy = "build once without --offline"

  fileprivate var catalogRemedy: String {
    switch self {
    case .offline: Self.offlineRemedy
    case .status(401), .status(403): "check the user name and password, or the token, in the URL"
    case .privateAddress: "give the private URL itself"
    case .cache(let error): error.remedy
    case .invalidCatalog: "open the URL to see what it gives, and correct the catalog or its server"
    case .possiblyIncomplete: "if the catalog really ends there, build with --refresh"
    case .webPage, .unusable: "check that the URL leads straight to the catalog's file"
    default: "check the URL and the network"
    }
  }
}
