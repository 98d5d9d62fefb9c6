import Bytes
import Caching
import Catalog
import Diagnostics
import Dispatch
import Formats
import Platform
import Synchronization

/// Gives the best copy of catalogs, covers and book files that the cache and the network can supply.
package struct Downloader: Sendable {
  /// Both are set when a request failed and the last good copy stands in.
  struct Outcome: Sendable {
    var copy: CachedDownload?
    var failure: FetchFailure?
  }

  let cache: Cache
  let network: NetworkUse
  let workers: Workers
  let log: DiagnosticLog
  let progress: Progress
  var policy: NetworkPolicy

  package init(
    cache: Cache, network: NetworkUse, workers: Workers, log: DiagnosticLog, progress: Progress,
    policy: NetworkPolicy = NetworkPolicy()
  ) {
    (self.cache, self.network, self.workers) = (cache, network, workers)
    (self.log, self.progress, self.policy) = (log, progress, policy)
  }

  /// Marks the cached and the partial copies of these as used, so that a prune keeps them.
  package func retain(_ files: [RemoteFile]) {
    workers.run(files.count) { index in
      _ = CachedDownload(of: files[index], in: cache)
      _ = PartialDownload.checkpoint(of: files[index], in: cache)
    }
  }

  /// One outcome for each file, in order.
  func fetch(_ files: [RemoteFile], as kind: DownloadKind) -> [Outcome] {
    let (files, places) = files.distinct {
      RemoteFile(url: WebAddress.withoutCredentials($0.url), reach: $0.reach)
    }
    var outcomes = workers.map(files.count, batch: 32) { index in
      let copy = CachedDownload(of: files[index], in: cache)
      if copy == nil { _ = PartialDownload.checkpoint(of: files[index], in: cache) }
      return Outcome(copy: copy, failure: copy == nil ? .offline : nil)
    }
    let needed = files.indices.filter { needsRequest(kind, isCached: outcomes[$0].copy != nil) }
    if !needed.isEmpty { update(&outcomes, at: needed, of: files, as: kind) }
    return places.map { outcomes[$0] }
  }

  private func update(
    _ outcomes: inout [Outcome], at needed: [Int], of files: [RemoteFile], as kind: DownloadKind
  ) {
    // Even without a request the outcome depends on the time, so no receipt may stand in for it.
    InputRecorder.noteUnrepeatable()
    var timeouts = RecentTimeouts(in: cache, policy: policy, isPerProcess: kind.isRevalidated)
    var wanted: [Int] = []
    for index in needed {
      if network == .normal, timeouts.contains(files[index]) {
        outcomes[index].failure = .timedOutRecently
      } else {
        wanted.append(index)
      }
    }
    for (number, result) in download(wanted.map { (files[$0], outcomes[$0].copy) }, as: kind) {
      let index = wanted[number]
      switch result {
      case .success(let copy): outcomes[index] = Outcome(copy: copy ?? outcomes[index].copy)
      case .failure(let failure): outcomes[index].failure = failure
      }
      // A download that has come part of the way is worth going on with.
      var isSilent = false
      if case .failure(.timedOut) = result {
        isSilent = PartialDownload.checkpoint(of: files[index], in: cache) == nil
      }
      timeouts.note(files[index], hasTimedOut: isSilent)
    }
    do { try timeouts.save() } catch { log.report(Diagnostic(cacheFailure: error)) }
  }

  private func needsRequest(_ kind: DownloadKind, isCached: Bool) -> Bool {
    switch network {
    case .offline: false
    case .normal: kind.isRevalidated || !isCached
    case .refresh: true
    }
  }

  /// Each file is validated and stored as it arrives, so that an interrupted run keeps what it
  /// has, and on other threads, so that the transfers never wait.
  private func download(
    _ wanted: [(file: RemoteFile, copy: CachedDownload?)], as kind: DownloadKind
  )
    -> [Int: Result<CachedDownload?, FetchFailure>]
  {
    let results = Mutex<[Int: Result<CachedDownload?, FetchFailure>]>([:])
    let queues = (0..<min(workers.count, wanted.count)).map { _ in
      DispatchQueue(label: "validation")
    }
    let downloads = wanted.indices.map { index in
      let (file, copy) = wanted[index]
      let conditions = network == .refresh ? nil : copy?.conditions
      return Download(file, kind: kind, conditions: conditions ?? [], cache: cache) {
        body in
        queues[index % queues.count].async {
          let result = Result { () throws(FetchFailure) in
            try store(body.get(), of: file, replacing: copy?.file, as: kind)
          }
          results.withLock { results in
            results[index] = result
            guard !kind.isRevalidated else { return }
            progress.report(
              "Downloading \(kind.noun)s", done: results.count, of: wanted.count)
          }
        }
      }
    }
    TransferScheduler.run(downloads, policy: policy)
    for queue in queues { queue.sync {} }
    return results.withLock { $0 }
  }

  private func store(
    _ body: Download.Body?, of remote: RemoteFile, replacing previous: StoredFile?,
    as kind: DownloadKind
  )
    throws(FetchFailure) -> CachedDownload?
  {
    guard let body else { return nil }
    // What is not stored is still there; if it cannot be removed now, a prune removes it.
    defer { try? body.file.path.removeFile() }
    let decoded = try ContentDecoding.decode(
      body.file, encoding: body.result.head.contentEncoding, sizeLimit: kind.sizeLimit, in: cache)
    defer { try? decoded.path.removeFile() }
    try kind.validate(
      PendingDownload(remote: remote, file: decoded, result: body.result, previous: previous))
    do {
      let file = try cache.store(blobAt: decoded.path)
      return try CachedDownload(storing: file, of: remote, from: body.result, in: cache)
    } catch { throw .cache(error) }
  }
}
