import Diagnostics
import Images
import Platform

// "Cannot be read" is never "not there": what is passed over may be what hides a book.
extension Path {
  /// True too for a link that leads nowhere, whose reader must report it.
  var isFileOrLink: Bool { linkStatus != nil && !isFolder }

  var isMarkdown: Bool { ["md", "markdown"].contains(fileExtension) }

  /// Whether the name is that of an image that browsers show.
  package var isImage: Bool {
    (Cover.endings + ["svg"]).contains(fileExtension)
  }

  package func checkThatItIsAbsentOrReachable() throws(Diagnostic) {
    guard status == nil else { return }
    if try diagnosing(linkStatusIfPresent()) != nil {
      throw .error(
        "this is a link to something that is missing or cannot be reached",
        at: SourceLocation(self), remedy: "mount or restore what it leads to, or remove the link")
    }
    if (parent / ".\(name).icloud").isFile {
      throw .error(
        "iCloud has removed this file from the disk", at: SourceLocation(self),
        remedy: "download it again")
    }
    if parent != self { try parent.checkThatItIsAbsentOrReachable() }
  }

  /// Refuses a symbolic link that would publish a file from elsewhere on this machine.
  package func checkThatItResolves(inside site: Path) throws(Diagnostic) {
    guard !resolved.isInside(site) else { return }
    throw .error(
      "this links to a file outside the site folder", at: SourceLocation(self),
      remedy: "copy the file into the site folder")
  }

  /// The files of this folder for which iCloud has left only a hidden placeholder.
  var evictedFiles: [Path] {
    ((try? names()) ?? []).filter { $0.hasPrefix(".") && $0.hasSuffix(".icloud") }
      .map { self / String($0.dropFirst().dropLast(".icloud".count)) }
  }

  /// The visible files at any depth, and the broken links. What cannot be listed is an error in `log`.
  package func inputFiles(log: DiagnosticLog) -> [Path] {
    guard isFolder else { return [] }
    return log.catching { () throws(Diagnostic) in
      try diagnosing(visibleFiles(includingBrokenLinks: true))
    } ?? []
  }

  /// Whether the name is one that Dropbox, Nextcloud, Syncthing or the like gives to a second version.
  var isConflictedCopy: Bool {
    let name = name.lowercased()
    return [
      "conflicted copy", ".sync-conflict-", "(conflict", "_conflict-", "case conflict",
      "en conflicto",
    ]
    .contains { name.contains($0) }
  }

  /// A backup or a swap file, which must not stand in for the real one or be published.
  package var isEditorsLeftover: Bool {
    name.hasSuffix("~") || name.hasPrefix("#")
      || ["bak", "orig", "rej", "swp", "tmp"].contains(fileExtension)
  }
}
