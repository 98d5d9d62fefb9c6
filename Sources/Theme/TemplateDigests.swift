import BuiltInTheme
import Bytes
import Diagnostics
import Platform
import Text
import Workspace

/// Which version of each built-in file was written out: a line for each, with its digest, two
/// spaces and its path within `Templates/`.
package struct TemplateDigests: Sendable {
  /// Where in a site's `Templates/` the command `init --templates` notes what it wrote.
  private static let fileName = ".hbsite-templates"

  /// What each release wrote. docs/contributing/releasing.md says how to add one.
  private static let releases = BuiltInTheme.files.filter { $0.key.hasPrefix("releases/") }
    .mapValues(TemplateDigests.init(text:))

  /// The one release that wrote templates and left no note of them.
  private static let unnotedRelease = releases["releases/a1baa17.txt"]

  private var byName: [String: Digest] = [:]

  /// A line that is not understood, such as the mark of a merge conflict, says nothing of any file.
  init(text: [UInt8]) {
    for line in TextDecoding.utf8(from: text).split(whereSeparator: { $0 == 0x0A || $0 == 0x0D }) {
      guard let digest = Digest(hex: line.prefix(32)) else { continue }
      byName[String(utf8: line.dropFirst(34))] = digest
    }
  }

  /// The note in a site's `Templates/`, which is empty if there is none.
  package init(in templates: Path) throws(Diagnostic) {
    let path = templates / Self.fileName
    self.init(text: path.status == nil ? [] : try diagnosing(path.read(limit: 1 << 20)))
  }

  /// Notes that the site's file of this name is the built-in one, if it is.
  package mutating func note(_ name: String, bytes: [UInt8]) {
    let digest = Self.digest(of: bytes)
    if digest == BuiltInTheme.files[name].map(Self.digest) { byName[name] = digest }
  }

  package func save(in templates: Path) throws(Diagnostic) {
    let lines = byName.sorted { $0.key < $1.key }.map { "\($0.value.hex)  \($0.key)\n" }
    try diagnosing((templates / Self.fileName).replace(with: Array(lines.joined().utf8)))
  }

  /// The digest of a built-in file or of a copy, whatever encoding and line ends it was given.
  private static func digest(of bytes: [UInt8]) -> Digest {
    Digest(of: TextDecoding.utf8(from: bytes).filter { $0 != 0x0D })
  }

  /// Whether a site's file is a copy of some version of the built-in one, and so no override.
  func isUnedited(_ name: String, bytes: [UInt8]) -> Bool {
    let builtIn = BuiltInTheme.files[name]
    if bytes == builtIn { return true }
    var versions = ([self] + Self.releases.values).compactMap { $0.byName[name] }
    if let builtIn { versions.append(Self.digest(of: builtIn)) }
    return !versions.isEmpty && versions.contains(Self.digest(of: bytes))
  }

  func isOfAnyRelease(_ name: String) -> Bool {
    BuiltInTheme.files[name] != nil || Self.releases.values.contains { $0.byName[name] != nil }
  }

  /// What the owner of an edited file should know, if the built-in one has changed since the copy.
  func notice(ofEdited name: String, at path: Path) -> Diagnostic? {
    guard let original = byName[name] ?? Self.unnotedRelease?.byName[name] else { return nil }
    guard let builtIn = BuiltInTheme.files[name] else {
      return .notice(
        "the built-in theme no longer has the file that this was copied from",
        at: SourceLocation(path), remedy: "delete it, or rename it to keep it as your own")
    }
    guard Self.digest(of: builtIn) != original else { return nil }
    return .notice(
      "this file is used in place of a built-in one that has changed since it was copied",
      at: SourceLocation(path),
      remedy:
        #"move it out of Templates/, run "hbsite init --templates", and repeat your edits in the new copy"#
    )
  }
}
