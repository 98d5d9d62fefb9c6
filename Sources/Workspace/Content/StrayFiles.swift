import Bytes
import Diagnostics
import Formats
import Importers
import Platform

/// Finds inputs that are not read because of their names: in another case, or renamed by a sync tool.
///
/// Each is an error if it would have hidden something.
struct StrayFiles {
  let site: SiteFolder
  let log: DiagnosticLog

  func reportNames() {
    let names =
      ["notes", "pages", "books", "lists"] + SiteFolder.favouritesNames
      + SiteFolder.catalogEndings.map { "catalog.\($0)" }
    let read = Set(site.inputs + site.catalogs.compactMap(\.path))
    for path in Self.entries(of: site.content) where !read.contains(path) {
      let meant = site.content / path.name.lowercased()
      // On a disk that ignores case, the meant name leads to this very file.
      if names.contains(meant.name), meant.linkStatus?.stamp != path.linkStatus?.stamp {
        report(path, insteadOf: meant, hides: meant == site.notes && holdsPrivateNote(path))
      } else if path.isFolder, path.name.lowercased().hasPrefix("notes"), meant != site.notes,
        path.isConflictedCopy || !site.notes.isFolder, holdsPrivateNote(path)
      {
        report(path, insteadOf: site.notes, hides: true)
      } else if meant.name.hasPrefix(site.passphrases.stem), path.isConflictedCopy {
        // It may be the one from which a reader was removed.
        report(path, insteadOf: site.passphrases, hides: true)
      } else {
        reportIfEdits(path)
      }
    }
    for path in Self.entries(of: site.root) { reportIfSettings(path) }
  }

  /// What cannot be listed has no strays that could be named.
  static func entries(of folder: Path) -> [Path] {
    ((try? folder.names()) ?? []).filter { !$0.hasPrefix(".") }.map { folder / $0 }
  }

  private func reportIfSettings(_ path: Path) {
    let name = path.name.lowercased()
    guard name.hasPrefix("hbsite"), name.contains(".yaml") || name.contains(".yml"),
      path.status?.stamp != site.settingsFile.status?.stamp,
      path.isConflictedCopy || !site.settingsFile.isFile
    else { return }
    let inForce = Set(site.settings.source.split(separator: 0x0A))
    let lines = (try? path.readText(limit: 16 << 20))?.split(separator: 0x0A)
    let hides = lines?.contains { line in
      !inForce.contains(line)
        && ["audience", "hidden", "ignore", "publish", "exclude", "private"].contains {
          String(utf8: line).contains($0)
        }
    }
    if hides != false || path.isConflictedCopy
      || ["hbsite.yaml", "hbsite.yml", "hbsite.yaml.txt"].contains(name)
    {
      report(path, insteadOf: site.settingsFile, hides: hides != false)
    }
  }

  private func reportIfEdits(_ path: Path) {
    let name = path.name.lowercased()
    guard name.hasPrefix("edits"), name.contains(".yaml") || name.contains(".yml"),
      path.status?.stamp != site.edits.status?.stamp,
      path.isConflictedCopy || ["edits.yaml", "edits.yml", "edits.yaml.txt"].contains(name)
    else { return }
    let text = (try? path.readText(limit: EditsFile.sizeLimit)).map {
      String(utf8: $0).lowercased()
    }
    let hides = text.map { text in ["audienc", "hidden"].contains { text.contains($0) } }
    report(path, insteadOf: site.edits, hides: hides != false || site.settings.publish != nil)
  }

  private func holdsPrivateNote(_ folder: Path) -> Bool {
    folder.inputFiles(log: log).contains {
      $0.isMarkdown && MarkdownFile.isPrivate($0) != false
    }
  }

  private func report(_ path: Path, insteadOf meant: Path, hides: Bool) {
    let exists = meant.linkStatus != nil
    log.report(
      Diagnostic.stray(
        path, severity: hides ? .error : exists ? .notice : .warning,
        remedy: exists
          ? "merge it into \(meant) and remove it"
          : "rename it \(meant.name.quoted), capitals included"))
  }
}

extension Diagnostic {
  /// An error says that the file would have hidden something.
  static func stray(_ path: Path, severity: Severity, remedy: String) -> Diagnostic {
    let risk = severity == .error ? ", so what it keeps private could be published" : ""
    var diagnostic = Diagnostic.error(
      "this is not read under this name\(risk)", at: SourceLocation(path), remedy: remedy)
    diagnostic.severity = severity
    return diagnostic
  }
}
