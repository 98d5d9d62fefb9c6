import Bytes
import Caching
import Diagnostics
import Platform
import Synchronization

/// Reads parts out of book files, in parallel, and once for each content.
///
/// A file that cannot be read gives nil and a warning, which later builds repeat from the cache.
package struct DocumentReader: Sendable {
  /// A file, and the name that messages call it.
  package typealias Source = (file: StoredFile, format: BookFormat, name: String)

  /// The parts that will be asked for later. They are read while a file is open for another.
  package var expected: Set<DocumentPart> = []
  /// That of the books, for text files and tags that are not Unicode.
  package var language: String?
  let cache: Cache
  let workers: Workers
  private(set) var log: DiagnosticLog
  private let retriesFailures: Bool
  private let progress: Progress

  /// - Parameter retriesFailures: Whether to read again a file that could not be read before.
  package init(
    cache: Cache, retriesFailures: Bool, workers: Workers, log: DiagnosticLog, progress: Progress
  ) {
    self.cache = cache
    self.retriesFailures = retriesFailures
    self.workers = workers
    self.log = log
    self.progress = progress
  }

  /// The same reader, for a job whose faults another step reports.
  var silent: DocumentReader {
    var silent = self
    silent.log = DiagnosticLog()
    return silent
  }

  /// What each file, or each OPF file, says about its book; nil where its format states nothing.
  package func facts(of files: [(path: Path, fileExtension: String, name: String)])
    -> [DocumentFacts?]
  {
    facts(.facts, of: files, activity: "Reading books")
  }

  /// For each file, its first page's `title` if that is clear, and each short `line` near its top.
  package func titlePages(of files: [(path: Path, fileExtension: String)]) -> [DocumentFacts?] {
    silent.facts(.titlePage, of: files.map { ($0, $1, "") }, activity: "Looking for titles")
  }

  /// Each file's cover image, as a blob in the cache.
  package func coverImages(of files: [Source]) -> [StoredFile?] {
    read(.cover, of: files, activity: "Taking covers from books") { blob($0) }.map { $0 ?? nil }
  }

  /// Each file's text, as a blob in the cache: UTF-8 with a form feed after each page.
  package func texts(of files: [Source]) -> [StoredFile?] {
    read(.text, of: files, activity: "Reading the text of books") { blob($0) }.map { $0 ?? nil }
  }

  /// Each file in the format that its own converts to, as a blob in the cache.
  package func conversions(of files: [Source]) -> [Source?] {
    let blobs = read(.conversion, of: files, activity: "Converting book files") { blob($0) }
    return zip(files, blobs).map { source, blob in
      guard let file = blob ?? nil, let format = source.format.conversion else { return nil }
      return (file, format, source.name)
    }
  }

  package func recordings(of files: [Source]) -> [Recording?] {
    let recordings = read(.facts, of: files, activity: "Reading recordings") {
      DocumentFacts(encoded: $0).map(Recording.init)
    }
    for (source, recording) in zip(files, recordings) where recording?.hasDRM == true {
      log.warn(
        "this recording is locked with DRM, so it can be downloaded but not played in the site",
        at: SourceLocation(file: source.name), remedy: DocumentError.remedyForDRM)
    }
    log.report(
      alike: zip(files, recordings).filter { $1?.milliseconds == 0 }.map { source, _ in
        .notice(
          "this recording is damaged or of an unknown kind, so its length cannot be read",
          at: SourceLocation(file: source.name),
          remedy: "if it does not play either, replace it with a good copy")
      })
    return recordings.map { $0?.milliseconds == 0 && $0?.hasDRM == false ? nil : $0 }
  }

  package func publications(of files: [Source]) -> [StoredPublication?] {
    let stored = read(.publication, of: files, activity: "Converting books") {
      StoredPublication(record: $0, in: cache)
    }
    for (source, publication) in zip(files, stored) {
      for omission in publication?.omissions ?? [] {
        log.notice(
          "this book's file \(omission)", at: SourceLocation(file: source.name),
          remedy: source.format.document?.remedyForOmission ?? "")
      }
    }
    return stored
  }

  private func facts(
    _ part: DocumentPart, of files: [(path: Path, fileExtension: String, name: String)],
    activity: String
  ) -> [DocumentFacts?] {
    let sources = workers.map(files.count) { index -> Source? in
      let (path, ending, name) = files[index]
      guard let format = ending == "opf" ? .packageFile : BookFormat(named: "." + ending),
        format.parts.contains(part)
      else { return nil }
      return bookFile(at: path).map { ($0, format, name) }
    }
    var facts = read(part, of: sources.compactMap(\.self), activity: activity) {
      DocumentFacts(encoded: $0)
    }[...]
    return sources.map { source in
      guard let source, var stated = facts.removeFirst() else { return nil }
      stated.decidesID = source.format.decidesID
      return stated
    }
  }

  /// The blob that a record names. An empty record says that the file has no such thing.
  func blob(_ record: [UInt8]) -> StoredFile?? {
    record.isEmpty ? .some(nil) : Digest(hex: record).flatMap(cache.blob).map { $0 }
  }

  func read<Product: Sendable>(
    _ part: DocumentPart, of sources: [Source], activity: String,
    decode: @Sendable ([UInt8]) -> Product?
  ) -> [Product?] {
    // Among few books one may be most of the work, so the threads share each book's chapters.
    let converts = part == .publication || expected.contains(.publication)
    let long = sources.indices.filter {
      let format = sources[$0].format
      return format.parts.contains(.publication)
        && (part == .publication || format.document?.partsReadTogether.contains(part) == true)
    }
    let shared = converts && long.count < 8 * workers.count ? Set(long) : []
    let done = Atomic(0)
    @Sendable func work(_ index: Int, on workers: Workers) -> Product? {
      defer {
        progress.report(activity, done: done.add(1, ordering: .relaxed).newValue, of: sources.count)
      }
      return read(part, of: sources[index], workers: workers, decode: decode)
    }
    var products = workers.map(sources.count) {
      shared.contains($0) ? nil : work($0, on: Workers(count: 1))
    }
    for index in shared.sorted() { products[index] = work(index, on: workers) }
    return products
  }

  /// Decodes the cache's record of a part, after making one if there is none that decodes.
  func read<Product>(
    _ part: DocumentPart, of source: Source, workers: Workers, decode: ([UInt8]) -> Product?
  ) -> Product? {
    let (file, format, name) = source
    guard let kind = format.document, format.parts.contains(part) else { return nil }
    let folder = { (part: DocumentPart) in
      "\(format.fileExtension)-\(part.rawValue)-\(kind.version)"
    }
    let key = kind.dependsOnLanguage ? Digest(of: file.digest.hex + (language ?? "")) : file.digest
    if let record = cache.record(on: folder(part), key: key) {
      if record.first == 0, let product = decode(Array(record.dropFirst())) { return product }
      if let fault = DocumentError(encoded: record), !retriesFailures {
        log.report(fault.warning(about: name))
        return nil
      }
    }
    let document = Result { () throws(DocumentError) in try kind.init(file, language: language) }
    func make(_ part: DocumentPart) throws -> [UInt8] {
      do {
        let made = try record(of: part, in: document.get(), workers: workers)
        try cache.store(record: [0] + made, on: folder(part), key: key)
        return made
      } catch let fault as DocumentError {
        if let record = fault.encoded {
          try cache.store(record: record, on: folder(part), key: key)
        }
        throw fault
      }
    }
    let together = format.parts.intersection(kind.partsReadTogether)
    for other in DocumentPart.allCases
    where other != part && expected.contains(other) && together.isSuperset(of: [part, other])
      && cache.record(on: folder(other), key: key) == nil
    {
      // A fault is reported when the part is asked for.
      _ = try? make(other)
    }
    do {
      return decode(try make(part))
    } catch let fault as DocumentError {
      if fault.encoded == nil { InputRecorder.noteUnrepeatable() }
      log.report(fault.warning(about: name))
      if case .unfinished(let facts) = fault { return decode(facts.encoded) }
    } catch {
      let failure = error as? FileError ?? FileError("read", file.path, code: EIO)
      log.report(Diagnostic(failure, severity: .warning))
    }
    return nil
  }

  private func record(of part: DocumentPart, in document: any Document, workers: Workers) throws
    -> [UInt8]
  {
    let blob: StoredFile?
    switch part {
    case .facts: return try document.facts().encoded
    case .titlePage: return try document.titlePage().encoded
    case .publication:
      guard let publication = try document.publication(workers: workers) else { return [] }
      return try StoredPublication(publication.splittingLongChapters(), in: cache).record
    case .cover: blob = try document.cover().map { try cache.store(blob: $0) }
    case .text: blob = try document.text().map { try cache.store(blob: $0) }
    case .conversion:
      let path = try cache.temporaryPath()
      try document.writeConversion(to: path)
      blob = try cache.store(blobAt: path)
    case .copy:
      let path = try cache.temporaryPath()
      blob = try document.writeCopy(to: path) ? cache.store(blobAt: path) : nil
    }
    return Array((blob?.digest.hex ?? "").utf8)
  }
}
