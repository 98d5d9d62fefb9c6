import Bytes
import Caching
import Catalog
import Covers
import Diagnostics
import Images
import Mustache
import Platform

@testable import Networking

package typealias Reply = LoopbackServer.Reply

/// One build's use of a cache folder. Only one may be alive for a folder at a time.
package struct DownloadRun {
  package let cache: Cache
  package let network: NetworkUse
  package let log = DiagnosticLog()
  package var policy = NetworkPolicy()

  package init(_ folder: TemporaryFolder, _ network: NetworkUse = .normal) throws {
    cache = try Cache(folder: folder.path / "cache")
    self.network = network
    policy.firstRetryDelay = .milliseconds(5)
    policy.proxies = Proxies { _ in nil }
  }

  /// Runs `body`, and returns its result with the messages that it caused.
  @discardableResult
  package static func once<Value>(
    _ folder: TemporaryFolder, _ network: NetworkUse = .normal,
    _ body: (inout DownloadRun) throws -> Value
  ) throws -> (value: Value, messages: [String]) {
    var run = try DownloadRun(folder, network)
    let value = try body(&run)
    try run.cache.save()
    return (value, run.log.all.map(\.description))
  }

  package var downloader: Downloader {
    Downloader(
      cache: cache, network: network, workers: Workers(), log: log, progress: .silent,
      policy: policy)
  }

  /// For servers that never answer. Others get the real time-outs, as the machine may be busy.
  package mutating func shortenTimeouts() {
    policy.answerTimeout = .milliseconds(200)
    policy.stallTimeout = .milliseconds(200)
  }

  package func catalog(_ url: String) throws(Diagnostic) -> FetchedCatalog {
    try downloader.catalog(at: url, sizeLimit: 1000) { _, _ in }
  }

  package func mirror(_ url: String, reach: RemoteFile.Reach = .anywhere) throws -> [UInt8]? {
    try mirror([RemoteFile(url: url, reach: reach)]).values.first?.path.read()
  }

  /// Mirrors files as if a catalog gave each as a `pdf_url`.
  package func mirror(_ files: [RemoteFile]) -> [RemoteFile: StoredFile] {
    downloader.mirror(files, presumedPDFs: Set(files)).mapValues(\.file)
  }

  package func covers(_ resources: [Resource]) -> [Cover?] {
    CoverMaker(
      downloader: downloader, cache: cache, workers: Workers(), log: log, progress: .silent
    ).covers(
      for: resources.map { ($0, SourceLocation(file: "catalog.json", line: 3, column: 5)) })
  }

  package func cover(_ url: String) -> Cover? {
    covers([.remote(RemoteFile(url: url))])[0]
  }
}

/// The least that passes for a PDF when it is downloaded.
package func minimalPDF(_ text: String = "") -> [UInt8] { Array("%PDF-\(text)%%EOF".utf8) }

extension TemporaryFolder {
  package func cacheFiles(in namespace: String = "") throws -> [Path] {
    try (path / "cache").visibleFiles().filter { namespace.isEmpty || $0.parent.name == namespace }
  }
}
