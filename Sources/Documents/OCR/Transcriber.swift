import Bytes
import Caching
import Diagnostics
import Platform
import Synchronization

/// Reads the scanned pages of PDFs on all cores, and adds each to its transcript as it is done.
package final class Transcriber: Sendable {
  /// A PDF that may need reading.
  package struct Request: Sendable {
    let file: StoredFile
    let name: String
    let text: StoredFile?
    let languages: [String]

    /// - Parameter text: The PDF's own, if it has any.
    package init(_ source: DocumentReader.Source, text: StoredFile?, languages: [String]) {
      (file, name, self.text, self.languages) = (source.file, source.name, text, languages)
    }
  }

  private struct Job: Sendable {
    let request: Request
    let path: Path
    let language: String
    let scanned: ScannedPages
    let pages: [Int]
  }

  private let folder: TranscriptFolder
  private let workers: Workers
  private let log: DiagnosticLog
  private let progress: Progress
  private let isStopped: @Sendable () -> Bool
  /// Held while a transcript is written.
  private let writing = Mutex(())

  package init(
    into folder: TranscriptFolder, workers: Workers, log: DiagnosticLog, progress: Progress,
    isStopped: @escaping @Sendable () -> Bool
  ) {
    (self.folder, self.workers, self.log, self.progress) = (folder, workers, log, progress)
    self.isStopped = isStopped
  }

  /// - Parameter changesLanguage: Whether to read again the pages that were read in another language.
  /// - Returns: How many pages were read, and in how many files.
  package func transcribe(_ requests: [Request], changesLanguage: Bool) throws(Diagnostic)
    -> (pages: Int, files: Int)
  {
    let tesseract = try Tesseract()
    let lock = try lockedFolder()
    defer { lock.path.removeFolderIfEmpty() }
    let distinct = requests.distinct(by: \.file.digest).elements
    let jobs = map(distinct, activity: "Looking for scanned pages") { request throws(Diagnostic) in
      try self.job(for: request, tesseract, changesLanguage: changesLanguage)
    }
    let pages = jobs.flatMap { job in job.pages.map { (job: job, number: $0) } }
    if !pages.isEmpty {
      let size = "\(pages.count.counting("scanned page")) in \(jobs.count.counting("file"))"
      progress.report("Found \(size) to read", done: 0, of: 0)
    }
    let read = map(pages, activity: "Reading pages") { page throws(Diagnostic) in
      try self.read(page: page.number, of: page.job, tesseract)
    }
    // Pages were added as they were done, and the same PDF should give the same file.
    for job in jobs { try save(try Transcript(at: job.path), of: job.request) }
    return (read.count, Set(read).count)
  }

  /// Keeps other runs out of the folder for as long as the result lives.
  private func lockedFolder() throws(Diagnostic) -> OpenFile {
    do throws(FileError) {
      try folder.path.makeFolder()
      let lock = try OpenFile(reading: folder.path)
      try lock.lock { progress.report("Waiting for another run of ocr", done: 0, of: 0) }
      try DraftFile.removeAbandoned(in: folder.path)
      return lock
    } catch { throw Diagnostic(error) }
  }

  /// Nil if nothing is left to read.
  private func job(for request: Request, _ tesseract: Tesseract, changesLanguage: Bool)
    throws(Diagnostic) -> Job?
  {
    let path = folder.path(for: request.file)
    var transcript = path.isFile ? try Transcript(at: path) : Transcript()
    let isWhole = !transcript.pages.isEmpty && transcript.pages.count >= transcript.wantedCount
    if isWhole, !changesLanguage { return nil }
    let text = try diagnosing(request.text?.path.read())
    let scanned: ScannedPages
    do { scanned = try ScannedPages(of: request.file.path, text: text) } catch {
      throw error == .notInstalled(.poppler)
        ? error.error(about: request.name) : error.warning(about: request.name)
    }
    guard !scanned.ownLengths.isEmpty else { return nil }
    let language = try tesseract.name(
      for: request.languages, at: SourceLocation(file: request.name))
    if changesLanguage {
      transcript.pages = transcript.pages.filter { $0.value.language == language }
    }
    let pages = scanned.ownLengths.keys.filter { transcript.pages[$0] == nil }.sorted()
    transcript.wantedCount = transcript.pages.count + pages.count
    try save(transcript, of: request)
    return pages.isEmpty
      ? nil : Job(request: request, path: path, language: language, scanned: scanned, pages: pages)
  }

  /// - Returns: The transcript that has gained the page.
  private func read(page number: Int, of job: Job, _ tesseract: Tesseract) throws(Diagnostic)
    -> Path
  {
    var page: RecognizedPage
    do {
      page = try tesseract.read(page: number, of: job.request.file.path, language: job.language)
    } catch {
      var failure = error.error(about: job.request.name)
      if failure.location != nil { failure.problem = "on page \(number), " + failure.problem }
      throw failure
    }
    if !job.scanned.isImproved(by: page) { page.lines = [] }
    let line = page.line
    try writing.withLock { _ throws(Diagnostic) in
      try diagnosing(OpenFile(appendingTo: job.path).write(line))
    }
    return job.path
  }

  private func save(_ transcript: Transcript, of request: Request) throws(Diagnostic) {
    let bytes = transcript.encoded(for: Path("/" + request.name).name)
    try writing.withLock { _ throws(Diagnostic) in
      try diagnosing(folder.path(for: request.file).replace(with: bytes))
    }
  }

  /// The results of the items that gave one. Failures go to the log.
  private func map<Item: Sendable, Result: Sendable>(
    _ items: [Item], activity: String, _ work: @Sendable (Item) throws(Diagnostic) -> Result?
  ) -> [Result] {
    let done = Atomic(0)
    if !items.isEmpty { progress.report(activity, done: 0, of: items.count) }
    return workers.map(items.count) { index -> Result? in
      if isStopped() { return nil }
      defer {
        progress.report(activity, done: done.add(1, ordering: .relaxed).newValue, of: items.count)
      }
      return log.catching { () throws(Diagnostic) in try work(items[index]) } ?? nil
    }.compactMap(\.self)
  }
}
