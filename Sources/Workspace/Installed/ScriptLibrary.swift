import Bytes
import Caching
import Diagnostics
import Platform

/// A library of scripts that is installed apart from hbsite, and copied into the sites that need it.
package struct ScriptLibrary: Sendable {
  /// The files that a site loads.
  package struct Copy: Sendable {
    /// By path in `folder`.
    package let files: [String: StoredFile]
    /// In the site, ending in a slash. Named after the content, since the files must be of one version.
    package let folder: Route
  }

  let name: String
  /// The key that names its folder in the settings.
  let setting: String
  /// The files by which its folder is known.
  let required: [String]
  /// What the setting should name.
  let source: String
  let debian: (name: String, folder: Path)
  /// What a site does without it.
  let fallback: String
  /// The files to copy out of its folder, by their paths in the copy.
  let paths: @Sendable (_ folder: Path) throws(FileError) -> [String: Path]

  /// Where it is looked for, in order.
  package func folders(named setting: Path?) -> [Path] {
    [setting, Installation.dataFolder.map { $0 / name.lowercased() }, debian.folder].compactMap(
      \.self)
  }

  /// Only a warning, since one `hbsite.yaml` may serve machines that keep it in different places.
  func check(_ folder: Path, namedAt location: SourceLocation, log: DiagnosticLog) {
    guard !isInstalled(in: folder) else { return }
    log.warn(
      "\(setting) names no folder that holds \(required.joined(separator: " and "))", at: location,
      remedy: "name \(source), or remove the setting")
  }

  /// The copy in the first of `folders` that has one.
  package func find(in folders: [Path], cache: Cache, log: DiagnosticLog) -> Copy? {
    guard let folder = folders.first(where: isInstalled) else {
      log.notice(
        "\(name) is not installed, so \(fallback)", at: nil,
        remedy:
          "install \(debian.name), or name a folder that holds \(name) with the \(setting) setting")
      return nil
    }
    do throws(FileError) {
      var files: [String: StoredFile] = [:]
      for (name, path) in try paths(folder) { files[name] = try cache.identify(path) }
      var version: [UInt8] = []
      for (name, file) in files.sorted(by: { $0.key < $1.key }) {
        version.append(sized: name)
        version.append(digest: file.digest)
      }
      let stem = setting.replacing("_", with: "")
      return Copy(
        files: files, folder: Route("assets/\(stem).\(Digest(of: version).hex(digits: 10))/"))
    } catch {
      log.report(Diagnostic(error, severity: .warning))
      return nil
    }
  }

  private func isInstalled(in folder: Path) -> Bool { required.allSatisfy { (folder / $0).isFile } }
}

extension ScriptLibrary {
  package static let pdfJS = ScriptLibrary(
    name: "pdf.js", setting: "pdf_js", required: ["build/pdf.js", "build/pdf.worker.js"],
    source: "the folder of pdf.js 2 or 3, since later versions lack those files",
    debian: ("libjs-pdf", Path("/usr/share/javascript/pdf")),
    fallback: "PDFs open in the browser's own viewer", paths: pdfJSPaths)

  package static let katex = ScriptLibrary(
    name: "KaTeX", setting: "katex", required: ["katex.min.js", "katex.min.css"],
    source: "the folder of KaTeX, which is dist/ in its npm package",
    debian: ("libjs-katex", Path("/usr/share/javascript/katex")),
    fallback: "mathematics shows as it was typed", paths: katexPaths)

  package static let qrCodes = ScriptLibrary(
    name: "qrcode-generator", setting: "qrcode_js", required: ["qrcode.js"],
    source: "the folder of qrcode-generator that holds it",
    debian: ("node-qrcode-generator", Path("/usr/share/javascript/qrcode-generator")),
    fallback: "visitors get links to copy in place of QR codes"
  ) { ["qrcode.js": $0 / "qrcode.js"] }

  private static func pdfJSPaths(in source: Path) throws(FileError) -> [String: Path] {
    var paths: [String: Path] = [:]
    for name in ["pdf.js", "pdf.worker.js"] { paths[name] = source / "build" / name }
    paths["LICENSE"] = [source / "LICENSE", Path("/usr/share/common-licenses/Apache-2.0")]
      .first(where: \.isFile)
    for name in ["cmaps", "standard_fonts"] {
      // Mozilla's download and Debian's package have them in web/, and npm's at the top.
      guard let folder = [source / "web" / name, source / name].first(where: \.isFolder) else {
        continue
      }
      for file in try folder.visibleFiles() { paths["\(name)/\(file.name)"] = file }
    }
    for (name, path) in CharacterMaps.installed
    where paths["cmaps/\(name).bcmap"] == nil && paths["cmaps/\(name).cmap"] == nil {
      paths["cmaps/\(name).cmap"] = path
    }
    return paths
  }

  private static func katexPaths(in source: Path) throws(FileError) -> [String: Path] {
    var paths: [String: Path] = [:]
    for name in ["katex.min.js", "katex.min.css"] { paths[name] = source / name }
    paths["LICENSE"] = [source / "LICENSE", Path("/usr/share/doc/libjs-katex/copyright")].first(
      where: \.isFile)
    // Every browser that runs the theme takes the first of each font's three forms.
    for font in try (source / "fonts").visibleFiles() where font.fileExtension == "woff2" {
      paths["fonts/" + font.name] = font
    }
    return paths
  }
}
