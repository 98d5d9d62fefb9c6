import Bytes
import Catalog
import Diagnostics
import Importers
import Platform

/// Recognises the files that no page may publish by linking to them: those of withheld books and
/// pages, copies of them, and those in private folders. It keeps only hashes, and so cannot name one.
package struct WithheldFiles: Sendable {
  private let paths: Set<Digest>
  private let contents: Set<BookTraces.Content>
  private let sizes: Set<Int>
  private let roots: [Path]
  package var log: DiagnosticLog

  init(_ paths: Set<Path>, contents: [BookTraces.Content], site: SiteFolder, log: DiagnosticLog) {
    self.paths = Set(paths.map { Digest(of: $0.string) })
    self.contents = Set(contents)
    sizes = Set(contents.map(\.size))
    roots = (site.catalogs.compactMap(\.path) + [site.root]).map(\.resolved)
    self.log = log
  }

  /// Equal while the same files are withheld.
  package var digest: Digest {
    var bytes: [UInt8] = []
    bytes.append(numbers: (paths.map(\.low) + contents.map(\.digest.low)).sorted())
    return Digest(of: bytes)
  }

  package func contains(_ path: Path) -> Bool {
    if paths.contains(Digest(of: path.string)) { return true }
    guard path.isFile, let evidence = evidence(against: path) else { return false }
    log.notice(
      "this file is linked to but not published, because \(evidence)", at: SourceLocation(path),
      remedy: "take the link out, or if the file is for everyone, change that")
    return true
  }

  private func evidence(against path: Path) -> String? {
    if let size = path.status?.size, sizes.contains(size), let digest = try? path.contentDigest(),
      contents.contains(BookTraces.Content(size: size, digest: digest))
    {
      return "it is a copy of a withheld book"
    }
    return roots.first(where: path.isInside).flatMap {
      Visibility.Mark(inNamesOf: path, below: $0)
    }?.evidence
  }
}
