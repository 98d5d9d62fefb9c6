import Bytes
import Diagnostics
import Importers
import Platform
import Workspace

/// The list, kept in the output folder, of the files that hbsite wrote there and so may replace
/// or remove. It holds nothing but paths and their checksum, so that equal sites have equal manifests.
package struct OutputManifest: Sendable {
  package static let name = Path.outputRecordName
  private static let header = "hbsite output record, version "
  /// The first line.
  package static let opening = header + "1"

  /// Starts the second line. No path starts with a dot, so release 1.0.0 passes the line over.
  private static let checksumMark = ".checksum "

  enum Integrity: Equatable {
    case whole
    /// There is no checksum: release 1.0.0 wrote none, and a power cut may leave nothing at all.
    case unknown
    case damaged(checksum: String)
  }

  package let paths: [String]
  private(set) var integrity = Integrity.whole

  /// - Parameter paths: In any order that is the same for the same set.
  init(paths: [String]) {
    self.paths = paths
  }

  /// Empty if there is no manifest.
  package init(in folder: Path) throws(Diagnostic) {
    let file = folder / Self.name
    guard file.linkStatus != nil else {
      paths = []
      return
    }
    let bytes = try diagnosing(file.read())
    // Git may have given the file Windows line ends.
    let lines = bytes.completeLines
    let opening = Self.opening
    guard lines.first == opening || opening.utf8.starts(with: bytes.prefix(while: { $0 != 0 }))
    else {
      guard lines.first?.hasPrefix(Self.header) == true else { throw Self.damage(in: folder) }
      throw .error(
        "a later release of hbsite wrote this record", at: SourceLocation(file, line: 1),
        remedy: "upgrade hbsite")
    }
    guard let checksum = lines.dropFirst().first, checksum.hasPrefix(Self.checksumMark) else {
      (paths, integrity) = (Array(lines.dropFirst()), .unknown)
      return
    }
    paths = Array(lines.dropFirst(2))
    // Lines that were added at the end lose nothing.
    let count = checksum.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
    if Self.checksum(of: paths.prefix(max(0, count))) != checksum {
      integrity = .damaged(checksum: checksum)
    }
  }

  /// The same in any order of the paths.
  static func checksum(of paths: ArraySlice<String>) -> String {
    let sum = paths.reduce(0) { $0 &+ OutputFile.key(for: $1) }
    return "\(checksumMark)\(paths.count) \(String(sum, radix: 16))"
  }

  static func damage(in folder: Path) -> Diagnostic {
    .error(
      "this record of the output is damaged", at: SourceLocation(folder / name, line: 1),
      remedy: "delete the old site's files and this one, then build again")
  }

  var bytes: [UInt8] {
    var bytes = Array("\(Self.opening)\n\(Self.checksum(of: paths[...]))\n".utf8)
    bytes.reserveCapacity(paths.reduce(bytes.count) { $0 + $1.utf8.count + 1 })
    for path in paths {
      bytes.append(path)
      bytes.append(0x0A)
    }
    return bytes
  }

  /// False for a path that hbsite cannot have written, which only a tampered manifest holds.
  package static func isPlausible(_ path: String) -> Bool {
    path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
      .allSatisfy { !$0.isEmpty && $0.first != UInt8(ascii: ".") }
  }
}
