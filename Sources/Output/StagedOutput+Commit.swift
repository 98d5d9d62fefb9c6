import Bytes
import Diagnostics
import Platform
import Rendering
import Workspace

/// What a build did to its output folder, in files.
package struct OutputChanges: Sendable {
  package var written = 0
  package var unchanged = 0
  package var removed = 0
  /// How many had to be made anew, whether or not they then differed.
  package var rendered = 0
  /// The sum of the files' stamps, which any later change to one would alter.
  package var stamp: UInt64 = 0

  package init(unchanged: Int = 0, rendered: Int = 0, stamp: UInt64 = 0) {
    (self.unchanged, self.rendered, self.stamp) = (unchanged, rendered, stamp)
  }
}

/// How far a build has come with changing the site.
package enum OutputProgress: Sendable { case untouched, partlyUpdated, updated }

extension StagedOutput {
  /// Makes the folder hold exactly the files that were added, besides those that are not hbsite's.
  ///
  /// The manifest names both the old and the new files while they are being moved, so after a kill
  /// at any point the next build still knows which files are its own.
  package func commit(onProgress: (OutputProgress) -> Void) throws(Diagnostic) -> OutputChanges {
    if isCurrent, state.isManifestWhole {
      return OutputChanges(
        unchanged: state.manifest.paths.count,
        stamp: state.intact.values.reduce(0) { $0 &+ $1.stamp })
    }
    let unsorted = try diagnosing(takeFiles())
    // Files are costly to move, and a sort would move each many times.
    var files = unsorted.indices.map { (key: unsorted[$0].key, index: $0) }.sorted {
      $0.key < $1.key
    }
    .map { unsorted[$0.index] }
    try checkThatPathsAreUnique(files)
    let gone = state.owned.isEmpty ? [] : state.owned.subtracting(files.lazy.map { $0.key })
    var stale =
      gone.isEmpty ? [] : state.manifest.paths.filter { gone.contains(OutputFile.key(for: $0)) }
    let hasSamePaths =
      state.isManifestWhole && stale.isEmpty && state.manifest.paths.count == files.count
    let blockers = try resolveBlocked(&files, stale: &stale)
    try checkFolders(
      of: files.filter { $0.state == .staged }.map(\.path), removing: stale + blockers)

    var changes = OutputChanges(rendered: renderedCount)
    changes.unchanged = files.count { $0.state == .unchanged }
    changes.written = files.count - changes.unchanged
    do throws(FileError) {
      if !hasSamePaths { try write(OutputManifest(paths: files.map(\.path) + stale + blockers)) }
      onProgress(.partlyUpdated)
      for path in blockers { try folder.removeOutputFile(path) }
      try moveIntoPlace(&files)
      // Last, so that no page links to a file that has gone.
      for path in stale where try folder.removeOutputFile(path) { changes.removed += 1 }
      onProgress(.updated)
      if !(stale + blockers).isEmpty { try write(OutputManifest(paths: files.map(\.path))) }
      try stage.removeTree()
      try BuildHistory(environment: environment, files: files).save(for: folder, in: cache)
    } catch {
      throw Diagnostic(error)
    }
    changes.stamp = files.reduce(0) { $0 &+ $1.stamp }
    return changes
  }

  // MARK: Checks, before anything is touched

  private func checkThatPathsAreUnique(_ sorted: [OutputFile]) throws(Diagnostic) {
    for index in sorted.indices.dropFirst() where sorted[index].key == sorted[index - 1].key {
      throw .error(
        "this file would be made twice", at: SourceLocation(folder / sorted[index].path),
        remedy: "rename the file of that name in Templates/root/ or Templates/assets/")
    }
  }

  /// Adopts a foreign file that already has the right bytes, or that a power cut has emptied along
  /// with the manifest, and refuses any other.
  ///
  /// - Returns: The stale files that block new ones, as `A.html` does `a.html` on some disks.
  private func resolveBlocked(_ files: inout [OutputFile], stale: inout [String]) throws(Diagnostic)
    -> [String]
  {
    let blocked = files.indices.filter { files[$0].state == .blocked }
    guard !blocked.isEmpty else { return [] }
    let staleByStamp = Dictionary(
      stale.compactMap { path in (folder / path).linkStatus.map { ($0.stamp, path) } }
    ) { first, _ in first }
    var blockers: [String] = []
    var foreign: [String] = []
    for index in blocked {
      let target = folder / files[index].path
      let status = target.linkStatus
      if let blocker = status.flatMap({ staleByStamp[$0.stamp] }) {
        blockers.append(blocker)
        files[index].state = .staged
      } else if let status, status.kind == .file,
        (try? target.contentDigest())?.low == files[index].content
      {
        (files[index].state, files[index].stamp) = (.unchanged, status.stamp)
      } else if !state.isManifestWhole, target.isBlank {
        files[index].state = .staged
      } else {
        foreign.append(files[index].path)
      }
    }
    if let first = foreign.min() {
      let others = foreign.count > 1 ? " or \((foreign.count - 1).counting("other"))" : ""
      throw .error(
        "hbsite did not write this file\(others) in its way, and will not overwrite it",
        at: SourceLocation(folder / first),
        remedy: "move it away, or name another folder with --output")
    }
    stale.removeAll(where: Set(blockers).contains)
    return blockers
  }

  /// A read-only folder would stop the changes halfway. So would a file or a link in a folder's place,
  /// unless it led out of the site.
  private func checkFolders(of moved: [String], removing removed: [String]) throws(Diagnostic) {
    let targets = Set(moved.lazy.map { (self.folder / $0).parent })
    var checked: Set<Path> = [folder]
    for var parent in targets.sorted() {
      while checked.insert(parent).inserted {
        if let kind = parent.linkStatus?.kind, kind != .folder {
          throw .error(
            "the site needs a real folder here", at: SourceLocation(parent),
            remedy: "move this away, or name another folder with --output")
        }
        parent = parent.parent
      }
    }
    let emptied = removed.filter(OutputManifest.isPlausible).map { folder / $0 }
      .map(\.parent).filter(\.isFolder)
    for var parent in targets.union(emptied).sorted() {
      while try diagnosing(parent.linkStatusIfPresent()) == nil { parent = parent.parent }
      guard access(parent.string, W_OK | X_OK) == 0 else {
        throw Diagnostic(FileError("write in", parent))
      }
    }
  }

  // MARK: Changes

  private func write(_ manifest: OutputManifest) throws(FileError) {
    // Flushed to the disk if it replaces one that is the only record of some files.
    try manifest.write(in: folder, isFlushed: !state.manifest.paths.isEmpty)
  }

  /// New folders, then other files, then pages, so that a page never precedes what it loads.
  private func moveIntoPlace(_ files: inout [OutputFile]) throws(FileError) {
    if stage.isFolder {
      for name in try stage.names()
      where (stage / name).isFolder && (folder / name).linkStatus == nil {
        try (stage / name).move(to: folder / name)
      }
    }
    let staged = files.indices.filter { files[$0].state == .staged }
    for movesPages in [false, true] {
      for index in staged where mayLeadToOthers(files[index]) == movesPages {
        let (source, target) = (stage / files[index].path, folder / files[index].path)
        do {
          try source.move(to: target)
        } catch  where error.isMissing {
          try target.parent.makeFolder()
          try source.move(to: target)
        }
        files[index].stamp = target.linkStatus?.stamp ?? 0
      }
    }
  }

  /// What an encrypted file is cannot be told, but one that replaces another may be a page.
  private func mayLeadToOthers(_ file: OutputFile) -> Bool {
    EncryptedLayout.isEncrypted(file.path)
      ? state.owned.contains(file.key)
      : file.path.hasSuffix(".html") || file.path == EncryptedLayout.keysFile.path
  }
}

extension OutputManifest {
  func write(in folder: Path, isFlushed: Bool) throws(FileError) {
    let draft = folder / StagedOutput.stageName / Self.name
    try draft.parent.makeFolder()
    try isFlushed ? draft.replace(with: bytes) : draft.create(with: bytes)
    try draft.move(to: folder / Self.name)
  }
}

extension Path {
  /// Removes a file of this output and the folders that this empties, and says whether it was there.
  @discardableResult
  func removeOutputFile(_ path: String) throws(FileError) -> Bool {
    let file = self / path
    guard OutputManifest.isPlausible(path), file.parent.resolved == file.parent else {
      return false
    }
    let exists = file.linkStatus.map { $0.kind != .folder } ?? false
    if exists { try file.removeFile() }
    var parent = file.parent
    while parent != self, parent.removeFolderIfEmpty() || parent.linkStatus == nil {
      parent = parent.parent
    }
    return exists
  }
}
