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
    for (name, file) in files.all(in: "assets") where !ScriptLinker.isBundled("assets/" + name) {
      let (path, bytes) = content(of: file, named: name, constants: constants)
      let folder = String(path.prefix { $0 != "/" })
      guard folder != path, folder.hasSuffix(".css") else {
        add(bytes, of: file, at: "assets/" + path)
        continue
      }
      bundles[folder, default: []] +=
        file.isBuiltIn ? Minifier.styleSheet(bytes) : Self.part(bytes)
    }
    if let path = site.settings.extraCSS {
      var sheet = ExtraStyleSheet(
        site: site, withheldFiles: withheldFiles, themeAssets: Set(outputs.map(\.route)), log: log)
      bundles["site.css", default: []] += ImageMetadata.removed(
        fromDataURLsIn: sheet.text(of: path))
      outputs += sheet.files.map { ($0.key, $0.value) }
    }

    var paths: [String: Value] = [:]
    for (folder, bytes) in bundles.sorted(by: { $0.key < $1.key }) {
      addBundle(folder, content: bytes, to: &paths)
    }
    addScriptBundles(constants: constants, to: &paths)
    return .dictionary(paths)
  }

  /// In name order, and a template in one sees the paths of the styles and of the scripts before it
  /// as `assets`. The owner's scripts follow the built-in ones, as they are.
  private mutating func addScriptBundles(
    constants: [String: Value], to paths: inout [String: Value]
  ) {
    let scripts = files.all(in: "assets").filter { ScriptLinker.isBundled("assets/" + $0.name) }
    let folders = Dictionary(grouping: scripts) { String($0.name.prefix { $0 != "/" }) }
    for (folder, members) in folders.sorted(by: { $0.key < $1.key }) {
      let constants = constants.merging(["assets": .dictionary(paths)]) { $1 }
      func texts(areBuiltIn: Bool) -> [[UInt8]] {
        members.filter { $0.file.isBuiltIn == areBuiltIn }
          .map { content(of: $0.file, named: $0.name, constants: constants).bytes }
      }
      let script =
        ScriptLinker.link(texts(areBuiltIn: true)) + texts(areBuiltIn: false).flatMap(Self.part)
      addBundle(folder, content: script, to: &paths)
    }
  }

  private mutating func addBundle(
    _ folder: String, content: [UInt8], to paths: inout [String: Value]
  ) {
    let name = Path("/" + folder)
    let route = Route.asset(stem: name.stem, fileExtension: name.fileExtension, content: content)
    outputs.append((route, content))
    paths[folder.replacing(".", with: "_")] = .text(route.link)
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
    let escaping: Template.Escaping = isJSON ? .json : .markup
    return (path, file.rendered(under: schema(constants), escaping: escaping, log: log))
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
