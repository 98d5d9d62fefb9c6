import Bytes
import Diagnostics
import Formats
import Images
import Mustache
import Platform
import Text
import Workspace

/// Makes the files of a theme's `assets/` and `root/` folders.
package struct Assets {
  private static let templateEnding = ".mustache"

  package private(set) var outputs: [(route: Route, bytes: [UInt8])] = []
  private let files: ThemeFiles
  private let site: SiteFolder
  private let withheldFiles: WithheldFiles
  private let schema: ([String: Value]) -> Schema
  private let log: DiagnosticLog

  /// - Parameter schema: The names that an asset which is a template may use.
  package init(
    files: ThemeFiles, site: SiteFolder, withheldFiles: WithheldFiles,
    schema: @escaping (_ constants: [String: Value]) -> Schema, log: DiagnosticLog
  ) {
    self.schema = schema
    self.files = files
    self.site = site
    self.withheldFiles = withheldFiles
    self.log = log
  }

  package mutating func addLogo() -> Route? {
    guard let logo = site.settings.logo, let bytes = logo.publishedContent(log: log) else {
      return nil
    }
    let route = Route.asset(stem: "logo", fileExtension: logo.fileExtension, content: bytes)
    outputs.append((route, bytes))
    return route
  }

  /// - Returns: The path of each joined asset, for templates.
  package mutating func addAssets(constants: [String: Value]) -> Value {
    var bundles: [String: [UInt8]] = [:]
    var scripts: [(bundle: String, script: Script)] = []
    for (name, file) in files.all(in: "assets") {
      let (path, bytes) = content(of: file, named: name, constants: constants)
      let folder = String(path.prefix { $0 != "/" })
      guard folder != path, folder.hasSuffix(".css") || folder.hasSuffix(".js") else {
        add(bytes, of: file, at: "assets/" + path)
        continue
      }
      guard folder.hasSuffix(".js") else {
        bundles[folder, default: []] +=
          file.isBuiltIn ? Minifier.withoutComments(bytes) : Self.part(bytes)
        continue
      }
      let text = file.isBuiltIn ? bytes : TextDecoding.utf8(from: bytes)
      log.catching { () throws(Diagnostic) in
        scripts.append((folder, try Script(text, file: file.name, isBuiltIn: file.isBuiltIn)))
      }
    }
    let linker = ScriptLinker(scripts.map(\.script), log: log)
    let parts = SearchParts(among: scripts)
    for (folder, members) in Dictionary(grouping: scripts, by: { parts.bundle(of: $0.bundle) }) {
      bundles[folder] = linker.link(members.map(\.script))
    }
    let declaration = parts.declaration { folder in
      bundles[folder].map { Self.route(ofBundle: folder, content: $0).link }
    }
    bundles[SearchParts.mainBundle, default: []] += declaration
    if let path = site.settings.extraCSS {
      var sheet = ExtraStyleSheet(
        site: site, withheldFiles: withheldFiles, themeAssets: Set(outputs.map(\.route)), log: log)
      bundles["site.css", default: []] += ImageMetadata.removed(
        fromDataURLsIn: sheet.text(of: path))
      outputs += sheet.files.map { ($0.key, $0.value) }
    }

    var paths: [String: Value] = [:]
    for (folder, bytes) in bundles.sorted(by: { $0.key < $1.key }) {
      let route = Self.route(ofBundle: folder, content: bytes)
      outputs.append((route, bytes))
      paths[folder.replacing(".", with: "_")] = .text(route.link)
    }
    return .dictionary(paths)
  }

  package mutating func addRootFiles(constants: [String: Value]) {
    for (name, file) in files.all(in: "root") {
      let (path, bytes) = content(of: file, named: name, constants: constants)
      add(bytes, of: file, at: path)
    }
  }

  private mutating func add(_ bytes: [UInt8], of file: ThemeFiles.File, at path: String) {
    let content =
      file.isBuiltIn
      ? bytes
      : bytes.withoutImageMetadata(named: path, at: SourceLocation(file: file.name), log: log)
    if let content { outputs.append((.named(path), content)) }
  }

  private func content(of file: ThemeFiles.File, named name: String, constants: [String: Value])
    -> (path: String, bytes: [UInt8])
  {
    guard name.hasSuffix(Self.templateEnding) else { return (name, file.bytes) }
    let path = String(name.dropLast(Self.templateEnding.count))
    let isJSON = ["js", "json", "webmanifest"].contains(Path("/" + path).fileExtension)
    var compiler = Compiler(schema: schema(constants), partials: [:])
    let template = compiler.compile(file.source, escaping: isJSON ? .json : .markup)
    for error in compiler.errors { log.report(Diagnostic(error)) }
    var renderer = Renderer(markdown: CommonMark.html)
    do {
      try renderer.render(template, with: .absent)
    } catch {
      log.report(Diagnostic(error))
    }
    return (path, renderer.output)
  }

  private static func route(ofBundle folder: String, content: [UInt8]) -> Route {
    let name = Path("/" + folder)
    return .asset(stem: name.stem, fileExtension: name.fileExtension, content: content)
  }

  /// The owner's text, fit to follow another file's: a byte order mark there would break a rule.
  private static func part(_ bytes: [UInt8]) -> [UInt8] {
    ImageMetadata.removed(fromDataURLsIn: TextDecoding.utf8(from: bytes)) + [0x0A]
  }
}

extension Path {
  /// Nil, with an error in `log`, if the file cannot be read or is too large for a theme.
  func themeFileContent(log: DiagnosticLog) -> [UInt8]? {
    log.catching { () throws(Diagnostic) in try diagnosing(read(limit: 64 << 20)) }
  }

  /// Likewise, and without its metadata if it is an image.
  func publishedContent(log: DiagnosticLog) -> [UInt8]? {
    themeFileContent(log: log)?.withoutImageMetadata(
      named: name, at: SourceLocation(self), log: log)
  }
}

extension [UInt8] {
  /// Nil, with a warning, for an image that cannot be cleaned. Any other file stays as it is.
  fileprivate func withoutImageMetadata(
    named name: String, at location: SourceLocation, log: DiagnosticLog
  ) -> [UInt8]? {
    guard ImageMetadata.applies(toEnding: name.lowercasedExtension ?? "") else { return self }
    do { return try ImageMetadata.removed(from: self) } catch {
      log.report(Diagnostic(uncleanableImage: error.description, at: location))
      return nil
    }
  }
}
