import BuiltInTheme
import Bytes
import Diagnostics
import Importers
import Platform
import Theme
import Workspace

/// Makes a site folder that builds at once. It never replaces a file of the owner's.
package struct SiteStarter {
  /// The rest of the built-in files are hbsite's own, and no part of a theme.
  private static let templateNames = BuiltInTheme.files.keys.filter { name in
    !["starter/", "preview/", "private/", "types/", "releases/"].contains(where: name.hasPrefix)
      && !ScriptLinker.isBundled(name)
  }

  package let folder: Path
  /// What the owner already has. With none, the site gets a sample catalog.
  package var catalogs: [CatalogAddress] = []
  package var includesSamples = true
  package var includesTemplates = false
  package var workflows: [Workflow] = []

  package init(folder: Path) {
    self.folder = folder
  }

  /// - Returns: The files written, and those left as they were, by path within the folder.
  package func start(log: DiagnosticLog) throws(Diagnostic) -> (written: [String], kept: [String]) {
    for case .path(let path) in catalogs { try check(catalogAt: path) }
    var result: (written: [String], kept: [String]) = ([], [])
    for (name, bytes) in try files().sorted(by: { $0.key < $1.key }) {
      guard (folder / name).linkStatus == nil else {
        result.kept.append(name)
        continue
      }
      try diagnosing((folder / name).parent.makeFolder())
      try diagnosing((folder / name).create(with: bytes))
      result.written.append(name)
    }
    if includesTemplates { try noteTemplates() }
    if !catalogs.isEmpty, result.kept.contains("hbsite.yaml") {
      log.warn(
        "this file exists, so the catalog was not added to it",
        at: SourceLocation(folder / "hbsite.yaml"),
        remedy: "list the catalog there under \"catalogs\"")
    }
    if includesSamples, result.written.contains("Content/catalog.json"), folder.looksLikeLibrary {
      log.notice(
        "the new site has two sample books, and not those in this folder",
        at: SourceLocation(file: folder.string), remedy: SiteFolder.remedyAmongBooks)
    }
    if !workflows.isEmpty { warnOfCatalogsThatCILacks(log: log) }
    return result
  }

  /// Lets a later release tell which version of a template the owner has edited.
  private func noteTemplates() throws(Diagnostic) {
    let templates = folder / "Templates"
    var digests = try TemplateDigests(in: templates)
    for name in Self.templateNames where (templates / name).status != nil {
      digests.note(name, bytes: try diagnosing((templates / name).read(limit: 64 << 20)))
    }
    try digests.save(in: templates)
  }

  private func warnOfCatalogsThatCILacks(log: DiagnosticLog) {
    let site = SiteFolder(BuildOptions(site: folder), log: DiagnosticLog())
    for case .path(let path) in site.catalogs where !path.resolved.isInside(folder.resolved) {
      log.warn(
        "CI will not find this catalog, because it is outside the site folder",
        at: SourceLocation(path),
        remedy: "move it inside and correct \"catalogs\" in hbsite.yaml, or give its URL there")
    }
  }

  private func check(catalogAt path: Path) throws(Diagnostic) {
    guard path.status != nil else { throw Diagnostic(FileError("read", path, code: ENOENT)) }
    if folder.resolved.isInside(path.resolved) {
      throw .error(
        "the site folder would be inside this catalog, which hbsite never writes to",
        at: SourceLocation(path),
        remedy: "name a folder outside it, as in \"hbsite init ../library --catalog \(path)\"")
    }
  }

  private func files() throws(Diagnostic) -> [String: [UInt8]] {
    func starter(_ name: String) -> [UInt8]? { BuiltInTheme.files["starter/" + name] }
    var files: [String: [UInt8]] = [:]
    files["hbsite.yaml"] = starter("hbsite.yaml").map { $0 + hostSetting + catalogSetting }
    files[".gitignore"] = starter("gitignore")
    // Samples would be clutter in a site that has content already.
    let site = SiteFolder(BuildOptions(site: folder), log: DiagnosticLog())
    if !includesSamples {
      if catalogs.isEmpty { files["Content/catalog.json"] = Array("[]\n".utf8) }
    } else if site.catalogs.isEmpty {
      if catalogs.isEmpty {
        files["Content/pages/about.md"] = starter("about.md")
        files["Content/catalog.json"] = starter("catalog.json")
        files["Content/notes/pro-git.md"] = starter("note.md")
      }
      if site.favourites.status == nil {
        files["Content/favourites.txt"] = starter("favourites.txt")
      }
    }
    for workflow in workflows {
      files[workflow.path] = try workflow.text(
        installingFrom: try .ofThisProgram(), deployingWith: site.settings.deploy?.tool)
    }
    for name in Self.templateNames where includesTemplates {
      files["Templates/" + name] = BuiltInTheme.files[name]
    }
    return files
  }

  private var hostSetting: [UInt8] {
    Set(workflows).count == 1 ? Array("\nhost: \(workflows[0].rawValue)\n".utf8) : []
  }

  private var catalogSetting: [UInt8] {
    var bytes = catalogs.isEmpty ? [] : Array("\ncatalogs:\n".utf8)
    for catalog in catalogs {
      bytes.append("  - ")
      switch catalog {
      case .url(let url): bytes.append(jsonString: url)
      case .path(let path): bytes.append(jsonString: path.relative(to: folder) ?? wayUp(to: path))
      }
      bytes.append(0x0A)
    }
    return bytes
  }

  /// Relative where the catalog is near, so that the two can move together.
  private func wayUp(to path: Path) -> String {
    path.relative(to: folder.parent).map { "../" + $0 } ?? path.string
  }
}

/// The script with which a previewed page reloads itself.
package let previewScript = BuiltInTheme.files["preview/reload.js"] ?? []
