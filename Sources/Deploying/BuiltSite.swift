import Bytes
import Caching
import Diagnostics
import Output
import Platform
import Site
import Workspace

/// The files that a build has written, once it is certain that they may be sent.
struct BuiltSite {
  let folder: Path
  /// By their paths in the site.
  let files: [String: StoredFile]
  let isPrivate: Bool
  /// Whether the owner has written `private: false`.
  let isMeantToBePublic: Bool
  /// Whether some books are not for everyone.
  let withholds: Bool

  /// The caller holds the output's lock.
  init(of site: SiteFolder, after build: BuildSummary, cache: Cache, workers: Workers)
    throws(Diagnostic)
  {
    let folder = build.output.resolved
    let paths = try OutputManifest(in: folder).paths
    // Another build, such as one for an audience, may have got the lock first.
    guard paths.reduce(0, { $0 &+ ((folder / $1).linkStatus?.stamp ?? 0) }) == build.changes.stamp
    else {
      throw .error(
        "the output changed after it was built, so nothing was sent", at: SourceLocation(folder),
        remedy: "stop whatever else writes there, and deploy again")
    }
    if site.settings.isPrivate != false, let first = paths.filter(\.isOfStoredBook).min() {
      throw .error(
        "anyone could download the stored books, such as \(first.quoted), so nothing was sent",
        at: SourceLocation(site.settingsFile),
        remedy: "make the site private with \"hbsite passphrase add NAME\", "
          + "or set \"private: false\" if you may share them with everyone")
    }
    let identified = workers.map(paths.count, batch: 64) { index in
      Result { () throws(FileError) in try cache.identify(folder / paths[index]) }
    }
    var files: [String: StoredFile] = [:]
    for (path, file) in zip(paths, identified) { files[path] = try diagnosing(file.get()) }
    try diagnosing(cache.save())
    self.folder = folder
    self.files = files
    isPrivate = build.isPrivate
    isMeantToBePublic = site.settings.isPrivate == false
    withholds = build.withheld.count > 0
  }

  /// People put a `CNAME` or a search engine's proof in the output, and expect it on the host.
  func reportUnsentFiles(to log: DiagnosticLog) {
    let own = Set(files.keys.map { $0.folders.first ?? $0 })
    let others = ((try? folder.names()) ?? []).filter { !$0.hasPrefix(".") && !own.contains($0) }
    log.report(
      alike: others.map {
        .notice(
          "no build wrote this, so it is not sent", at: SourceLocation(folder / $0),
          remedy: "move it to Templates/root/ if it belongs to the site")
      })
  }
}

/// What a path in a site says of its file.
extension String {
  var isPage: Bool { hasSuffix(".html") }

  /// A book's file, or its text in the reader, in clear.
  var isOfStoredBook: Bool { hasPrefix("files/") || hasPrefix("read/") }

  /// What an encrypted file holds cannot be told.
  var mayBeOfBook: Bool {
    isOfStoredBook || hasPrefix("books/") || EncryptedLayout.isEncrypted(self)
  }

  /// The folders that lead to it, the outermost first.
  var folders: [String] {
    utf8.indices.filter { utf8[$0] == UInt8(ascii: "/") }.map { String(utf8: utf8[..<$0]) }
  }
}
