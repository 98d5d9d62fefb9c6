import Bytes
import Diagnostics
import Platform
import Workspace

extension OutputManifest {
  /// With the files that it has lost, as far as anything else shows that hbsite wrote them.
  ///
  /// A file that is in no manifest is never removed, even when its book has turned private. So damage
  /// that cannot be repaired in full is an error.
  func repaired(in folder: Path, history: BuildHistory, log: DiagnosticLog) throws(Diagnostic)
    -> OutputManifest
  {
    integrity == .whole ? self : try recovered(in: folder, history: history, log: log)
  }

  /// The same, for a manifest that may look whole, as one does that has been deleted.
  func recovered(in folder: Path, history: BuildHistory, log: DiagnosticLog) throws(Diagnostic)
    -> OutputManifest
  {
    let contents = Dictionary(history.files.map { ($0.key, $0.content) }) { first, _ in first }
    let named = PublishedLibrary(in: folder).map { $0.pages + $0.files } ?? []
    let (listed, known) = (Set(paths), Set(paths + named))
    func isOwn(_ path: String) -> Bool {
      guard let content = contents[OutputFile.key(for: path)] else { return false }
      // Someone may have taken a line out to keep a file of their own, but would not take all.
      return paths.isEmpty || (folder / path).isBlank
        || content == (try? (folder / path).contentDigest())?.low
    }
    var (whole, others): ([String], [String]) = ([], [])
    for name in try diagnosing(folder.names()) where Self.isPlausible(name) {
      let entry = folder / name
      for file in entry.linkStatus?.kind == .folder ? (try? entry.visibleFiles()) ?? [] : [entry] {
        guard let path = file.relative(to: folder) else { continue }
        if known.contains(path) || isOwn(path) { whole.append(path) } else { others.append(path) }
      }
    }
    let folders = Set((whole + known).compactMap(Self.topFolder))
    let unknown = others.filter { Self.topFolder(of: $0).map(folders.contains) == true }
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

extension Path {
  /// Whether this is a file that holds nothing, or only zeros, as one may after a power cut.
  var isBlank: Bool {
    guard linkStatus?.kind == .file else { return false }
    do {
      let file = try OpenFile(reading: self)
      while case let piece = try file.read(upTo: 1 << 16), !piece.isEmpty {
        if piece.contains(where: { $0 != 0 }) { return false }
      }
    } catch {
      return false
    }
    return true
  }
}
