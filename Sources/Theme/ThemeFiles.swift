import BuiltInTheme
import Bytes
import Diagnostics
import Mustache
import Platform
import Text
import Workspace

/// The built-in theme's files with the site's own laid over them, by path within `Templates/`.
package struct ThemeFiles: Sendable {
  package struct File: Sendable {
    /// What messages call it.
    package let name: String
    package let bytes: [UInt8]
    package let isBuiltIn: Bool

    package var text: [UInt8] { isBuiltIn ? bytes : TextDecoding.utf8(from: bytes) }

    package var source: TemplateSource {
      TemplateSource(file: name, bytes: text, isMarkdown: name.hasSuffix(".md"))
    }
  }

  package private(set) var files: [String: File]

  /// - Parameter known: The templates from which pages are made, without their endings.
  package init(site: SiteFolder, templates known: [String], log: DiagnosticLog) {
    files = Dictionary(uniqueKeysWithValues: BuiltInTheme.files.keys.map { ($0, Self.builtIn($0)) })
      .compactMapValues(\.self)
    guard site.templates.isFolder else { return }
    let paths = site.templates.inputFiles(log: log)
    let written = log.catching { () throws(Diagnostic) in try TemplateDigests(in: site.templates) }
    guard let written else { return }
    for path in paths {
      guard let name = path.relative(to: site.templates), !path.isEditorsLeftover else { continue }
      log.catching { () throws(Diagnostic) in
        try path.checkThatItIsAbsentOrReachable()
        // The folder itself may be a link, so that sites can share a theme.
        if !path.resolved.isInside(site.templates.resolved) {
          try path.checkThatItResolves(inside: site.root.resolved)
        }
        let bytes = try diagnosing(path.read(limit: 64 << 20))
        guard !written.isUnedited(name, bytes: bytes) else { return }
        let file = File(name: path.description, bytes: bytes, isBuiltIn: false)
        let isCopy = written.isOfAnyRelease(name)
        if let refusal = OwnScripts.refusal(of: name, in: file, isCopy: isCopy) {
          return log.report(refusal)
        }
        if let notice = written.notice(ofEdited: name, at: path) { log.report(notice) }
        if let notice = OwnScripts.notice(of: name, in: file) { log.report(notice) }
        files[name] = file
        try settleRival(of: name, at: path)
        warnIfUnused(name, at: path, among: known, log: log)
      }
    }
  }

  package static func builtIn(_ name: String) -> File? {
    BuiltInTheme.files[name].map {
      File(name: "built-in Templates/\(name)", bytes: $0, isBuiltIn: true)
    }
  }

  /// The files under `folder` in name order, each with the rest of its path.
  package func all(in folder: String) -> [(name: String, file: File)] {
    files.filter { $0.key.hasPrefix(folder + "/") }.sorted { $0.key < $1.key }
      .map { (String($0.key.dropFirst(folder.count + 1)), $0.value) }
  }

  package var partials: [String: TemplateSource] {
    var partials: [String: TemplateSource] = [:]
    for (name, file) in all(in: "partials") {
      guard let dot = name.lastIndex(of: "."), [".html", ".md", ".xml"].contains(name[dot...])
      else { continue }
      partials[String(name[..<dot])] = file.source
      partials["partials/" + name[..<dot]] = file.source
    }
    return partials
  }

  /// A template in whichever language it is written.
  package func template(_ name: String) -> TemplateSource? {
    (files[name + ".html"] ?? files[name + ".md"] ?? files[name + ".xml"])?.source
  }

  /// `book.md` replaces the built-in `book.html`, and the reverse.
  private mutating func settleRival(of name: String, at path: Path) throws(Diagnostic) {
    guard let ending = ["html": "md", "md": "html"][path.fileExtension] else { return }
    let rival = name.dropLast(path.fileExtension.count) + ending
    if let other = files.removeValue(forKey: String(rival)), !other.isBuiltIn {
      throw .error(
        "this and \(other.name) are the same template", at: SourceLocation(path),
        remedy: "remove one")
    }
  }

  private func warnIfUnused(
    _ name: String, at path: Path, among known: [String], log: DiagnosticLog
  ) {
    guard !name.contains("/"), ["html", "md"].contains(path.fileExtension),
      !known.contains(path.stem),
      path.stem != "README"
    else { return }
    let remedy =
      BuiltInTheme.files["partials/" + name] != nil
      ? nil : Spelling.suggestion(for: path.stem, among: known)
    log.warn(
      "no page is made from a template of this name", at: SourceLocation(path),
      remedy: remedy ?? "move it to Templates/partials/ if it is a partial")
  }
}
