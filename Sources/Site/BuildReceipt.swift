import Bytes
import Caching
import Diagnostics
import Output
import Platform
import Workspace

/// The files that a build looked at, the output that it left, and what it said. While none of
/// those files has changed, the same command need only say that again.
struct BuildReceipt {
  private static let cacheFolder = "outputs"

  private let site: SiteFolder
  private let services: Services
  private let key: Digest
  /// Everything that a build depends on besides its files.
  private let invocation: Digest

  init(for site: SiteFolder, _ options: BuildOptions, services: Services) {
    self.site = site
    self.services = services
    key = Digest(of: "receipt for " + site.output.resolved.string)
    var bytes: [UInt8] = []
    bytes.append(word: Path.executable?.status?.stamp ?? .random(in: .min ... .max))
    for text in [
      String(reflecting: options), Path.workingFolder.string, Environment["PATH"],
      Environment["HOME"],
    ] {
      bytes.append(sized: text ?? "")
    }
    invocation = Digest(of: bytes)
  }

  /// The last build's summary, with its messages logged again; nil unless it still holds.
  func replay() -> BuildSummary? {
    var reader = BinaryReader(services.cache.record(on: Self.cacheFolder, key: key) ?? [])
    guard reader.digest() == invocation, let inputs = InputFiles(from: &reader),
      inputs.changes(workers: services.workers, stoppingEarly: true).isEmpty,
      let stamp = reader.word(), let count = countOfOutputFiles(ifStampIs: stamp),
      let summary = BuildSummary(
        from: &reader, output: site.output, changes: OutputChanges(unchanged: count)),
      // A build would report them.
      !summary.isPrivate || (try? ClearFiles.foreignNames(in: site.output)) == []
    else { return nil }
    while let diagnostic = Diagnostic(from: &reader) { services.log.report(diagnostic) }
    return summary
  }

  func save(_ summary: BuildSummary, inputs recorder: InputRecorder) throws(FileError) {
    let (root, output) = (site.cache / "v\(Cache.formatVersion)", site.output.resolved)
    // The invocation stands for the program, whose link differs in every process on Linux.
    let ignored =
      [site.output, output, root / Self.cacheFolder, root / Cache.temporaryFolder]
      + [Path.executable].compactMap(\.self)
    let inputs = recorder.files(
      ignoring: ignored, writing: [site.cache, site.output], workers: services.workers)
    guard inputs.isRepeatable else { return }
    var bytes: [UInt8] = []
    bytes.append(digest: invocation)
    inputs.encode(to: &bytes)
    bytes.append(word: summary.changes.stamp &+ manifestStamp)
    summary.encode(to: &bytes)
    // What was said of the old output, a clean build would not say.
    for diagnostic in services.log.all
    where diagnostic.location.map({ Path($0.file).isInside(output) }) != true {
      diagnostic.encode(to: &bytes)
    }
    try services.cache.store(record: bytes, on: Self.cacheFolder, key: key)
  }

  /// Marks the receipt as used, so that a prune does not count it among what it drops.
  func retain() {
    _ = services.cache.record(on: Self.cacheFolder, key: key)
  }

  private var manifestStamp: UInt64 { (site.output / OutputManifest.name).linkStatus?.stamp ?? 0 }

  /// Whatever cannot be examined here is reported by the build that follows.
  private func countOfOutputFiles(ifStampIs expected: UInt64) -> Int? {
    guard let folder = try? OutputState.lock(site.output, onWait: services.progress.reportWaiting),
      folder.linkStatus(of: StagedOutput.stageName) == nil,
      let paths = try? OutputManifest(in: site.output).paths
    else { return nil }
    let stamps = services.workers.map(paths.count, batch: 512) {
      folder.linkStatus(of: paths[$0])?.stamp ?? 0
    }
    return stamps.reduce(manifestStamp, &+) == expected ? paths.count : nil
  }
}

extension Diagnostic {
  fileprivate init?(from reader: inout BinaryReader) {
    guard let severity = reader.text().flatMap(Severity.init), let problem = reader.text(),
      let remedy = reader.text(),
      let file = reader.text(), let line = reader.integer(), let column = reader.integer()
    else { return nil }
    let location = SourceLocation(
      file: file, line: line < 0 ? nil : line, column: column < 0 ? nil : column)
    self = .warning(problem, at: file.isEmpty ? nil : location, remedy: remedy)
    self.severity = severity
  }

  fileprivate func encode(to bytes: inout [UInt8]) {
    for text in [severity.rawValue, problem, remedy, location?.file ?? ""] {
      bytes.append(sized: text)
    }
    for number in [location?.line, location?.column] { bytes.append(integer: number ?? -1) }
  }
}
