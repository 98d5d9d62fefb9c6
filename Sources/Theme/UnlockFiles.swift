import BuiltInTheme
import Bytes
import Diagnostics
import Mustache
import Workspace

/// The clear files that lead into encrypted editions. They are made from built-in files and the
/// site's language alone, so that nothing of the library can reach them.
package struct UnlockFiles {
  private static let folder = "private/"

  package private(set) var outputs: [(route: Route, bytes: [UInt8])] = []
  private var constants: [String: Value]
  private let log: DiagnosticLog

  package init(files: ThemeFiles, language: String, isPrivate: Bool, log: DiagnosticLog) {
    let strings = Strings(
      language: language, files: files, folder: Self.folder + "strings", log: log)
    self.log = log
    constants = [
      "language": .text(language), "strings": strings.value, "strings_json": .text(strings.json),
      "is_private": .text(String(isPrivate)),
    ]
    define("script", as: script("page"))
    define("style", as: Minifier.styleSheet(content(of: Self.folder + "unlock.css")))
    let page = content(of: Self.folder + "unlock.html.mustache")
    define("page", as: page)
    define("site_script", as: script("site"))
    let offlineWorker = Minifier.script(content(of: "root/" + Route.serviceWorker.path))
    outputs = [(.unlock, page), (.serviceWorker, offlineWorker + script("worker"))]
    guard isPrivate else { return }
    outputs += [(.index, page), (.notFound, page)]
    // A host needs it, and it holds only the site's address.
    if let domain = files.files["root/CNAME"] { outputs.append((Route("CNAME"), domain.bytes)) }
  }

  private mutating func define(_ name: String, as text: [UInt8]) {
    constants[name] = .text(String(utf8: text))
  }

  /// The modules whose names begin with a number, which all scripts share, and then its own.
  private func script(_ name: String) -> [UInt8] {
    let modules = BuiltInTheme.files.keys.filter { $0.hasPrefix(Self.folder) }.sorted().filter {
      let file = $0.dropFirst(Self.folder.count)
      return file.first?.isNumber == true || file.hasPrefix(name + "-")
    }
    return ScriptLinker.link(modules.map(content))
  }

  private func content(of name: String) -> [UInt8] {
    guard let file = ThemeFiles.builtIn(name) else { return [] }
    guard name.hasSuffix(".mustache") else { return file.bytes }
    return file.rendered(
      under: Schema(topLevel: [], constants: constants),
      escaping: name.hasSuffix(".js.mustache") ? .json : .markup, log: log)
  }
}
