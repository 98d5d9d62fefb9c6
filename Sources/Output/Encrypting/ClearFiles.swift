import Diagnostics
import Platform
import Workspace

/// What the output of a private site holds in clear.
package struct ClearFiles {
  /// Hosts read these, and they say nothing of the books.
  private static let forHosts: Set = ["CNAME", "_headers", "robots.txt"]
  /// Only a public build makes these folders and files, so they hold books even if its record has been lost.
  private static let ofPublicSites: Set = [
    "a-z", "all-authors", "all-facets", "all-lists", "all-series", "all-tags", "authors", "books",
    "browse", "covers", "editions", "facets", "favourites", "feed", "files", "handouts", "library",
    "lists", "opds", "pages", "publishers", "read", "reading", "recent", "search", "series",
    "shelves", "sitemap", "stats", "status", "tags", "untagged",
  ]

  private let folder: Path
  private let services: Services

  init(in output: Path, services: Services) {
    folder = output.resolved
    self.services = services
  }

  /// Removes what hbsite wrote there, and reports the rest.
  func remove(onRemoval: () -> Void) throws(Diagnostic) {
    guard folder.isFolder else { return }
    let lock = try OutputState.lock(folder, onWait: services.progress.reportWaiting)
    defer { withExtendedLifetime(lock) {} }
    let stage = folder / StagedOutput.stageName
    try diagnosing(stage.removeTree())
    let paths = try ownPaths()
    let clear = paths.filter { !EncryptedLayout.isEncrypted($0) && !Self.forHosts.contains($0) }
    if !clear.allSatisfy(EncryptedLayout.entryPoints.contains) {
      onRemoval()
      for path in clear { _ = try diagnosing(folder.removeOutputFile(path)) }
      let removed = Set(clear)
      try diagnosing(
        OutputManifest(paths: paths.filter { !removed.contains($0) }).write(
          in: folder, isFlushed: true))
      try diagnosing(stage.removeTree())
      services.log.notice(
        "the site is private now, so \(clear.count.counting("clear file")) had to go",
        at: SourceLocation(folder), remedy: "if a host has them, publish again to remove them there"
      )
    }
    try reportForeignFiles()
  }

  private func ownPaths() throws(Diagnostic) -> [String] {
    let manifest = try OutputManifest(in: folder)
    guard manifest.integrity != .whole || manifest.paths.isEmpty else { return manifest.paths }
    let history = BuildHistory(of: folder, in: services.cache)
    return try manifest.recovered(in: folder, history: history, log: services.log).paths
  }

  /// What a private site's output holds at its top that has no place there.
  package static func foreignNames(in output: Path) throws(FileError) -> [String] {
    let expected = forHosts.union(EncryptedLayout.entryPoints)
    return try output.names().filter {
      !$0.hasPrefix(".") && !expected.contains($0) && $0 + "/" != EncryptedLayout.folder
    }
  }

  private func reportForeignFiles() throws(Diagnostic) {
    for name in try diagnosing(Self.foreignNames(in: folder)) {
      let path = folder / name
      services.log.report(
        Diagnostic(
          severity: Self.ofPublicSites.contains(path.stem) ? .error : .warning, clear: path))
    }
  }
}

extension Diagnostic {
  fileprivate init(severity: Severity, clear path: Path) {
    self = .warning(
      "this would be published in clear, and hbsite has no record of writing it",
      at: SourceLocation(path), remedy: "delete it, or move it out of the private site's folder")
    self.severity = severity
  }
}
