import Bytes
import Caching
import Diagnostics
import Platform

/// The files of pdf.js that the viewer loads.
package struct PDFJS: Sendable {
  /// By path in `folder`.
  package let files: [String: StoredFile]
  /// In the site, ending in a slash. Named after the content, since the files must be of one version.
  package let folder: Route

  private static let scripts = ["pdf.js", "pdf.worker.js"]

  /// Where it is looked for after the `pdf_js` setting.
  package static let standardFolders =
    [Installation.dataFolder.map { $0 / "pdf.js" }].compactMap { $0 }
    + [Path("/usr/share/javascript/pdf")]

  private static func isInstalled(in folder: Path) -> Bool {
    scripts.allSatisfy { (folder / "build" / $0).isFile }
  }

  /// Only a warning, since one `hbsite.yaml` may serve machines that keep pdf.js in different places.
  static func check(_ folder: Path, namedAt location: SourceLocation, log: DiagnosticLog) {
    guard !isInstalled(in: folder) else { return }
    log.report(
      .warning(
        "pdf_js names no folder that holds build/pdf.js and build/pdf.worker.js", at: location,
        remedy:
          "name the folder of pdf.js 2 or 3, or remove the setting; later versions lack those files"
      ))
  }

  /// The copy in the first of `folders` that has one. Without it, PDFs open in the browser's viewer.
  package static func find(in folders: [Path], cache: Cache, log: DiagnosticLog) -> PDFJS? {
    guard let source = folders.first(where: isInstalled) else {
      log.report(
        .notice(
          "pdf.js is not installed, so PDFs open in the browser's own viewer", at: nil,
          remedy: "install libjs-pdf, or name a folder that holds pdf.js with the pdf_js setting"))
      return nil
    }
    do throws(FileError) {
      var files: [String: StoredFile] = [:]
      for (name, path) in try paths(in: source) { files[name] = try cache.identify(path) }
      return PDFJS(files: files)
    } catch {
      log.report(Diagnostic(error, severity: .warning))
      return nil
    }
  }

  private init(files: [String: StoredFile]) {
    var version: [UInt8] = []
    for (name, file) in files.sorted(by: { $0.key < $1.key }) {
      version.append(sized: name)
      version.append(digest: file.digest)
    }
    self.files = files
    folder = Route("assets/pdfjs.\(Digest(of: version).hex(digits: 10))/")
  }

  private static func paths(in source: Path) throws(FileError) -> [String: Path] {
    var paths: [String: Path] = [:]
    for name in scripts { paths[name] = source / "build" / name }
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
}
