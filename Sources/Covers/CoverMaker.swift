import Bytes
import Caching
import Catalog
import Diagnostics
import Formats
import Images
import Networking
import Platform
import Synchronization

/// Turns images, local or remote, into covers, and keeps the results in the cache.
package struct CoverMaker: Sendable {
  static let fileSizeLimit = 64 << 20

  /// Whether the images are pages that hbsite had drawn, which may serve as large covers as they are.
  package var takesDrawnPages = false
  private let downloader: Downloader
  private let cache: Cache
  private let workers: Workers
  private let log: DiagnosticLog
  private let progress: Progress

  package init(
    downloader: Downloader, cache: Cache, workers: Workers, log: DiagnosticLog, progress: Progress
  ) {
    self.downloader = downloader
    self.cache = cache
    self.workers = workers
    self.log = log
    self.progress = progress
  }

  /// One result for each source, in order; nil, with a warning, where the source is unusable.
  package func covers(for sources: [(resource: Resource, location: SourceLocation)]) -> [Cover?] {
    let (sources, places) = sources.distinct(by: \.resource)
    let downloaded = download(sources)
    let images = workers.map(sources.count, batch: 32) { index in
      switch sources[index].resource {
      case .local(let path): identify(path)
      case .remote(let remote): downloaded[remote]
      }
    }
    var covers = workers.map(images.count, batch: 32) { index in
      images[index].flatMap { Cover(madeFrom: $0.digest, in: cache) }
    }
    let missing = images.indices.compactMap { index in
      covers[index] == nil ? images[index].map { (index: index, image: $0) } : nil
    }
    let done = Atomic(0)
    let made = workers.map(missing.count) { number in
      defer {
        let count = done.add(1, ordering: .relaxed).newValue
        progress.report("Resizing covers", done: count, of: missing.count)
      }
      return coverOrWarning(from: missing[number].image, for: sources[missing[number].index])
    }
    for (job, cover) in zip(missing, made) { covers[job.index] = cover }
    let placeholders = covers.indices.filter { covers[$0]?.isPlaceholder == true }
    for index in placeholders { covers[index] = nil }
    if let first = placeholders.first {
      log.notice(
        "a placeholder of a few pixels is left out for \(placeholders.count.counting("cover"))",
        at: sources[first].location, remedy: "name a real image in image_url")
    }
    return places.map { covers[$0] }
  }

  private func download(_ sources: [(resource: Resource, location: SourceLocation)]) -> [RemoteFile:
    StoredFile]
  {
    let remotes = sources.compactMap { resource, location in
      if case .remote(let file) = resource { (file: file, location: location) } else { nil }
    }
    // Only an image that has made a cover may replace the last good one.
    return downloader.covers(remotes, sizeLimit: Self.fileSizeLimit) {
      image, previous throws(FetchFailure) in
      // A first placeholder is cached, lest every build ask for it again.
      guard try cover(from: image).isPlaceholder, let previous,
        (try? cover(from: previous))?.isPlaceholder == false
      else { return }
      throw .unusable("a placeholder of a few pixels")
    }
  }

  private func identify(_ path: Path) -> StoredFile? {
    do { return try cache.identify(path) } catch {
      log.report(Diagnostic(error, severity: .warning))
      return nil
    }
  }

  private func coverOrWarning(
    from image: StoredFile, for source: (resource: Resource, location: SourceLocation)
  ) -> Cover? {
    do {
      return try cover(from: image)
    } catch .cache(let error) {
      log.report(Diagnostic(cacheFailure: error))
    } catch {
      let name =
        switch source.resource {
        case .local(let path): path.description
        case .remote(let file): WebAddress.redacted(file.url)
        }
      log.warn(
        "cannot use the cover \(name.quoted) (\(error)), so a typographic cover is used",
        at: source.location, remedy: "replace the image")
    }
    return nil
  }

  private func cover(from image: StoredFile) throws(FetchFailure) -> Cover {
    if let cover = Cover(madeFrom: image.digest, in: cache) { return cover }
    guard image.size <= Self.fileSizeLimit else { throw .tooLarge(limit: Self.fileSizeLimit) }
    let bytes: [UInt8]
    do { bytes = try image.path.read(limit: Self.fileSizeLimit) } catch {
      throw .unusable(error.problem)
    }
    do {
      return try Cover(bytes, digest: image.digest, isDrawn: takesDrawnPages, in: cache)
    } catch let error as FileError {
      throw .cache(error)
    } catch {
      throw FetchFailure(substitute: bytes) ?? .unusable("\(error)")
    }
  }
}

extension Cover {
  /// Whether a downloaded image is more than a placeholder. Throws if it is not a sound image.
  package static func canBeMade(from image: [UInt8]) throws(FetchFailure) -> Bool {
    do { return try isReal(image) } catch {
      throw FetchFailure(substitute: image) ?? .unusable(error.description)
    }
  }
}
