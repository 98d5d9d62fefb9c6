import Bytes
import Diagnostics
import Formats
import Platform
import Workspace

/// What one edit did to the owner's files, from which `Edit.revert` takes it back.
package struct FileChange: Sendable {
  private typealias Copy = (path: Path, digest: Digest)

  private let patch: Patch
  private let copies: [Copy]
  /// False once the edit has been taken back.
  private let areCopiesInSite: Bool

  /// What reverting this does.
  package var inverse: FileChange {
    FileChange(patch: patch.inverse, copies: copies, areCopiesInSite: !areCopiesInSite)
  }

  /// Also brings back the copies that the rewrite will name.
  func reversal(stash: Path, copier: FileCopier) throws(Diagnostic) -> Rewrite {
    for (path, digest) in copies where path.linkStatus != nil {
      guard try diagnosing(path.contentDigest()) == digest else {
        throw .error(
          "this file has been replaced since", at: SourceLocation(path),
          remedy: "move it elsewhere first")
      }
    }
    let rewrite = try patch.inverse.rewrite()
    for (path, digest) in copies where !areCopiesInSite {
      try copier.copy([stash / digest.hex: path])
    }
    return rewrite
  }

  /// Once the rewrite is made, leaves each copy only where it belongs. In `Content/books/` it would be
  /// a book again, but it may be the owner's only copy by now.
  func settleCopies(in stash: Path) throws(Diagnostic) {
    for (path, digest) in copies where path.isFile {
      do throws(FileError) {
        guard areCopiesInSite else {
          try (stash / digest.hex).removeFile()
          continue
        }
        try stash.makeFolder()
        let draft = DraftFile(in: stash)
        try path.copy(to: draft.path)
        try draft.move(to: stash / digest.hex)
        try path.removeFile()
      } catch {
        throw Diagnostic(error)
      }
    }
  }
}

extension FileChange {
  /// Nil for an edit that wrote nothing.
  package init?(_ outcome: EditOutcome, in site: SiteFolder) throws(Diagnostic) {
    guard let rewrite = outcome.rewrite else { return nil }
    // A missing `edits.yaml` passes for an accident, which unhides nothing, so its heading stays.
    let keepsHeading = rewrite.original.isEmpty && rewrite.path == site.edits
    let before = keepsHeading ? rewrite.bytes.prefix { $0 != 0x0A } + [0x0A] : rewrite.original[...]
    var copies: [Copy] = []
    for path in outcome.copies { copies.append((path, try diagnosing(path.contentDigest()))) }
    self.init(
      patch: Patch(rewrite.path.resolved, from: Array(before), to: rewrite.bytes), copies: copies,
      areCopiesInSite: true)
  }

  /// Reads what `encode` wrote.
  init?(from reader: inout BinaryReader, site: Path) {
    func side(_ reader: inout BinaryReader) -> Patch.Side? {
      guard let lines: [UInt8] = reader.numbers(), let digest = reader.digest() else { return nil }
      return Patch.Side(lines: lines, digest: digest)
    }
    func copy(_ reader: inout BinaryReader) -> Copy? {
      guard let route = reader.text(), let digest = reader.digest() else { return nil }
      return (Path(route, relativeTo: site), digest)
    }
    guard let route = reader.text(), let offset = reader.integer(), offset >= 0,
      let isAtEnd = reader.flag(), let old = side(&reader), let new = side(&reader),
      let copies = reader.list(of: copy), let areCopiesInSite = reader.flag()
    else { return nil }
    self.init(
      patch: Patch(
        path: Path(route, relativeTo: site), offset: offset, isAtEnd: isAtEnd, old: old, new: new),
      copies: copies, areCopiesInSite: areCopiesInSite)
  }

  /// - Parameter site: What paths are written from, so that the folder can be moved.
  func encode(to bytes: inout [UInt8], site: Path) {
    bytes.append(sized: patch.path.route(from: site))
    bytes.append(integer: patch.offset)
    bytes.append(flag: patch.isAtEnd)
    for side in [patch.old, patch.new] {
      bytes.append(numbers: side.lines)
      bytes.append(digest: side.digest)
    }
    bytes.append(list: copies) { bytes, copy in
      bytes.append(sized: copy.path.route(from: site))
      bytes.append(digest: copy.digest)
    }
    bytes.append(flag: areCopiesInSite)
  }
}
