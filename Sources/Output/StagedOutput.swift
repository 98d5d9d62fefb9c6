import Bytes
import Caching
import Diagnostics
import Platform
import Rendering
import Synchronization
import Workspace

/// A new site, waiting beside the old one in the output folder.
///
/// Files whose bytes have changed are first written to a hidden staging folder. The site itself is
/// touched only by `commit`, and only by renaming, so a failure before then leaves it whole.
package final class StagedOutput: OutputSink {
  package static let stageName = ".hbsite-stage"
  private static let memoFolder = BuildHistory.cacheFolder + "/memos"

  let stage: Path
  let cache: Cache
  let state: OutputState
  let environment: Digest
  /// Tells this output from others that share the cache.
  private let name: String
  private let log: DiagnosticLog
  private let canReuse: Bool
  private let topLevel: Set<UInt64>
  private let added = Mutex<[OutputFile]>([])
  private let isHistoryOutdated: Atomic<Bool>
  private let rendered = Atomic(0)
  private let failure = Mutex<FileError?>(nil)
  private let hasRepeats = Atomic(false)
  /// The keys of files that were staged first, and take the place of any that is rendered.
  private let fixed: Set<UInt64>

  init(
    over state: OutputState, named name: String, environment: Digest, cache: Cache,
    fixedFiles: [(route: Route, bytes: [UInt8])], log: DiagnosticLog
  ) throws(Diagnostic) {
    let stage = state.folder / Self.stageName
    try diagnosing(stage.removeTree())
    topLevel = Set(try diagnosing(state.folder.names()).lazy.map(OutputFile.key))
    canReuse = state.environment == environment
    isHistoryOutdated = Atomic(!canReuse)
    self.name = name
    self.stage = stage
    self.cache = cache
    self.state = state
    self.environment = environment
    self.log = log
    fixed = Set(fixedFiles.map(\.route.key))
    for (route, bytes) in fixedFiles { add(bytes, at: route.path, trace: nil) }
  }

  /// What was staged and not committed is dropped, which leaves the site as it was.
  deinit {
    log.catching { () throws(Diagnostic) in try diagnosing(stage.removeTree()) }
  }

  var folder: Path { state.folder }

  var renderedCount: Int { rendered.load(ordering: .relaxed) }

  /// Whether the folder holds the new site already, and the cache knows it.
  var isCurrent: Bool {
    !isHistoryOutdated.load(ordering: .relaxed) && !hasRepeats.load(ordering: .relaxed)
      && added.withLock { $0.count } == state.manifest.paths.count
  }

  package func reuse(_ route: Route, recipe: UInt64, given table: DependencyTable) -> Bool {
    canReuse && reuse(route, recipe: recipe, if: table.holds)
  }

  /// - Parameter isCurrent: Judges the versions that the file read.
  func reuse(_ route: Route, recipe: UInt64, if isCurrent: ([UInt64]) -> Bool) -> Bool {
    guard let file = state.intact[route.key], let trace = file.trace, trace.recipe == recipe,
      isCurrent(trace.dependencies)
    else { return false }
    let companions = trace.companions.compactMap { state.intact[$0] }
    guard companions.count == trace.companions.count else { return false }
    added.withLock {
      $0.append(file)
      $0 += companions
    }
    return true
  }

  package func keep(_ route: Route) -> Bool {
    guard canReuse, let file = state.intact[route.key], file.trace?.companions.isEmpty != false
    else { return false }
    added.withLock { $0.append(file) }
    return true
  }

  package func add(_ bytes: [UInt8], at route: Route, trace: OutputTrace?) {
    guard fixed.isEmpty || !fixed.contains(route.key) else { return }
    add(bytes, at: route.path, trace: trace)
  }

  private func add(_ bytes: [UInt8], at path: String, trace: OutputTrace?) {
    if trace != nil { rendered.add(1, ordering: .relaxed) }
    add(path, content: Digest(of: bytes), size: bytes.count, trace: trace) {
      path throws(FileError) in
      let file = try OpenFile(creating: path)
      try file.write(bytes)
      return try file.status().stamp
    }
  }

  package func add(copyOf file: StoredFile, at route: Route) {
    add(route.path, content: file.digest, size: file.size, trace: nil) { path throws(FileError) in
      try file.path.copy(to: path)
      return path.status?.stamp ?? 0
    }
  }

  package func memo(named memoName: String) -> [UInt8]? {
    let seal = environment.hex.utf8
    guard var bytes = cache.record(on: Self.memoFolder, key: Digest(of: "\(memoName) of \(name)")),
      bytes.suffix(seal.count).elementsEqual(seal)
    else { return nil }
    bytes.removeLast(seal.count)
    return bytes
  }

  package func save(memo: consuming [UInt8], named memoName: String) {
    memo += environment.hex.utf8
    do {
      try cache.store(record: memo, on: Self.memoFolder, key: Digest(of: "\(memoName) of \(name)"))
    } catch {
      fail(with: error)
    }
  }

  /// Keeps the first failure, for `commit` to throw.
  func fail(with error: FileError) { failure.withLock { $0 = $0 ?? error } }

  /// Lets a file be added or reused again with the same bytes, as one that editions share is.
  func expectRepeats() { hasRepeats.store(true, ordering: .relaxed) }

  /// A build that reuses an output does not read its memos, which the next edit will want.
  package static func retainMemos(in cache: Cache) { cache.retainAll(on: memoFolder) }

  /// Everything added, or the first failure to stage something.
  func takeFiles() throws(FileError) -> [OutputFile] {
    if let failure = failure.withLock({ $0 }) { throw failure }
    return withoutRepeats(added.withLock { exchange(&$0, with: []) })
  }

  /// Everything added so far, which stays here for `takeFiles`.
  var allFiles: [OutputFile] { withoutRepeats(added.withLock { $0 }) }

  private func withoutRepeats(_ files: [OutputFile]) -> [OutputFile] {
    hasRepeats.load(ordering: .relaxed) ? files.distinct { $0.key ^ $0.content }.elements : files
  }

  /// - Parameter write: Makes the file and gives its stamp.
  private func add(
    _ path: String, content: Digest, size: Int, trace: OutputTrace?,
    write: (Path) throws(FileError) -> UInt64
  ) {
    var file = OutputFile(
      path: path, key: OutputFile.key(for: path), content: content.low, stamp: 0, trace: trace,
      state: .staged)
    let intact = state.intact[file.key]
    if trace != nil || intact?.content != file.content {
      isHistoryOutdated.store(true, ordering: .relaxed)
    }
    if let intact {
      if intact.content == file.content { (file.state, file.stamp) = (.unchanged, intact.stamp) }
    } else if isInNewFolder(path) {
      file.state = .stagedInNewFolder
    } else if let status = state.openFolder.linkStatus(of: path) {
      if !state.owned.contains(file.key) || status.kind == .folder {
        file.state = .blocked
      } else if status.kind == .file, status.size == size,
        (try? (folder / path).contentDigest()) == content
      {
        // A file that cannot be read is written again.
        (file.state, file.stamp) = (.unchanged, status.stamp)
      }
    }
    do {
      if file.state != .unchanged { file.stamp = try create(stage / path, with: write) }
      added.withLock { [file] in $0.append(file) }
    } catch {
      fail(with: error)
    }
  }

  private func create(_ path: Path, with write: (Path) throws(FileError) -> UInt64)
    throws(FileError) -> UInt64
  {
    do {
      return try write(path)
    } catch  where error.isMissing && error.path == path {
      try path.parent.makeFolder()
      return try write(path)
    } catch  where error.code == EEXIST {
      // Two files have one path, which `commit` reports.
      return 0
    } catch {
      throw error
    }
  }

  private func isInNewFolder(_ path: String) -> Bool {
    guard let slash = path.utf8.firstIndex(of: UInt8(ascii: "/")) else { return false }
    return !topLevel.contains(OutputFile.key(for: String(path[..<slash])))
  }
}

extension OutputPlan {
  /// Renders into the staging folder of an output, whose site is not yet touched.
  package func stage(over state: OutputState, services: Services) throws(Diagnostic) -> StagedOutput
  {
    let output = try makeStage(over: state, services: services)
    render(to: output, workers: services.workers, log: services.log)
    return output
  }

  func makeStage(
    over state: OutputState, services: Services, fixedFiles: [(route: Route, bytes: [UInt8])] = []
  ) throws(Diagnostic) -> StagedOutput {
    try StagedOutput(
      over: state, named: model.content.site.outputName, environment: dependencies.environment,
      cache: services.cache, fixedFiles: fixedFiles, log: services.log)
  }
}
