import Bytes
import Caching
import Diagnostics
import Platform
import Workspace

extension OutputManifest {
  /// With the files that it has lost, as far as anything else shows that hbsite wrote them.
  ///
  /// A file that is in no manifest is never removed, even when its book has turned private. So damage
  /// that cannot be repaired in full is an error.
  func repaired(in folder: Path, history: BuildHistory, cache: Cache, log: DiagnosticLog)
    throws(Diagnostic) -> OutputManifest
  {
    if integrity == .whole { return self }
    let contents =
      ReleasedHistory(of: folder, in: cache)?.contents
      ?? Dictionary(history.files.map { ($0.key, $0.content) }) { first, _ in first }
    let library = PublishedLibrary(in: folder)
    let named = Set(library.map { $0.pages + $0.files } ?? [])
    let listed = Set(paths)
    let folders = Set((paths + named).compactMap(Self.topFolder))
    var (whole, unknown): ([String], [String]) = ([], [])
    for name in try diagnosing(folder.names()) where Self.isPlausible(name) {
      let entry = folder / name
      for file in entry.linkStatus?.kind == .folder ? (try? entry.visibleFiles()) ?? [] : [entry] {
        guard let path = file.relative(to: folder) else { continue }
        if listed.contains(path) || named.contains(path)
          || contents[OutputFile.key(for: path)].map({ $0 == (try? file.contentDigest())?.low })
            == true
        {
          whole.append(path)
        } else if folders.contains(name) {
          unknown.append(path)
        }
      }
    }
    if case .damaged(let checksum) = integrity, Self.checksum(of: whole[...]) != checksum {
      throw Self.damage(in: folder)
    }
    report(lost: whole.filter { !listed.contains($0) }, unknown: unknown, in: folder, to: log)
    return OutputManifest(paths: whole.map { (OutputFile.key(for: $0), $0) }.sorted(by: <).map(\.1))
  }

  private func report(lost: [String], unknown: [String], in folder: Path, to log: DiagnosticLog) {
    if let first = lost.first {
      log.notice(
        "this record of the output was damaged: it had lost \(lost.count.counting("line")), such as \(first.quoted)",
        at: SourceLocation(folder / Self.name),
        remedy: "a build repairs it, but check whatever copies or edits it")
    }
    guard integrity == .unknown else { return }
    log.report(
      alike: unknown.map {
        .notice(
          "this file is not in the record of the output, so no build will remove it",
          at: SourceLocation(folder / $0), remedy: "delete it, unless you put it there")
      })
  }

  private static func topFolder(of path: String) -> String? {
    path.firstIndex(of: "/").map { String(path[..<$0]) }
  }
}
