import Bytes
import Catalog
import Diagnostics
import Platform
import Synchronization
import Text

/// The `exclude` setting: patterns as in `.gitignore`, but blind to case. It notes what each matches.
package final class Exclusions: Sendable {
  package struct Pattern: Sendable {
    package let text: String
    package let location: SourceLocation
    fileprivate let isException: Bool
    fileprivate let isForFolders: Bool
    fileprivate let parts: [String]

    package init(_ text: String, at location: SourceLocation) {
      self.text = text
      self.location = location
      isException = text.hasPrefix("!")
      let path = String(text.dropFirst(isException ? 1 : 0)).folded
      isForFolders = path.hasSuffix("/")
      let parts = path.split(separator: "/").map(String.init)
      let isAnchored = parts.count > 1 || path.hasPrefix("/")
      self.parts = (isAnchored ? [] : ["**"]) + parts.filter { $0 != "." }
    }

    /// Which parts of the pattern can be reached is followed name by name, so time stays linear.
    fileprivate func matches(_ names: [String]) -> Bool {
      var reached: Set = [0]
      for name in names {
        var next: Set<Int> = []
        for start in reached {
          for index in start..<parts.count {
            guard parts[index] == "**" else {
              if parts[index] == name || fnmatch(parts[index], name, 0) == 0 {
                next.insert(index + 1)
              }
              break
            }
            next.formUnion([index, index + 1])
          }
        }
        reached = next
      }
      return reached.contains(parts.count)
    }
  }

  private let patterns: [Pattern]
  private let site: Path
  private let found = Mutex<(patterns: Set<Int>, paths: [Path: Pattern])>(([], [:]))

  /// Nil if there are no patterns.
  package init?(_ patterns: [Pattern], site: Path) {
    guard !patterns.isEmpty else { return nil }
    self.patterns = patterns
    self.site = site
  }

  /// The files and folders that were left out, each with the pattern that did it.
  package var excluded: [(path: Path, pattern: Pattern)] {
    found.withLock { $0.paths.map { ($0.key, $0.value) } }.sorted { $0.path < $1.path }
  }

  /// Those that have met nothing. Names that begin with a dot are never looked at.
  package var unmatched: [Pattern] {
    let matched = found.withLock(\.patterns)
    return patterns.indices.filter { !matched.contains($0) }.map { patterns[$0] }
      .filter { !$0.isException && !$0.parts.contains { $0.hasPrefix(".") && $0 != ".." } }
  }

  /// The last pattern that matches, unless it is an exception. It may start from the source's
  /// folder, from the one above that, or from the site's.
  func pattern(excluding path: Path, isFolder: Bool, below root: Path) -> Pattern? {
    let routes = [root, root.parent, site].map {
      path.route(from: $0).folded.split(separator: "/").map(String.init)
    }
    let matching = patterns.indices.filter { index in
      (isFolder || !patterns[index].isForFolders) && routes.contains(where: patterns[index].matches)
    }
    guard let last = matching.last else { return nil }
    let pattern = patterns[last].isException ? nil : patterns[last]
    found.withLock {
      $0.patterns.formUnion(matching)
      $0.paths[path] = pattern
    }
    return pattern
  }

  /// For a file that a catalog names all the same.
  func mark(of file: Path, below root: Path) -> Visibility.Mark? {
    let paths = sequence(first: file) { $0.parent == root || $0 == root ? nil : $0.parent }
    return paths.reversed().lazy.compactMap {
      self.pattern(excluding: $0, isFolder: $0 != file, below: root)
    }.first.map {
      Visibility.Mark(
        .hides, "its file matches \($0.text.quoted) under exclude", at: $0.location,
        in: .file(source: Path($0.location.file).route(from: site)))
    }
  }
}
