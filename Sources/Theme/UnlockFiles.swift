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
    define("script", as: script(of: ["0", "1", "2", "3", "page-"]))
    define("style", as: Minifier.styleSheet(content(of: Self.folder + "unlock.css")))
    let page = content(of: Self.folder + "unlock.html.mustache")
    define("page", as: page)
    define("site_script", as: script(of: ["0", "1", "site-"]))
    let offlineWorker = Minifier.script(content(of: "root/" + Route.serviceWorker.path))
    let worker = offlineWorker + script(of: ["1", "2", "3", "worker-"])
    outputs = [(.unlock, page), (.serviceWorker, worker)]
    guard isPrivate else { return }
    outputs += [(.index, page), (.notFound, page)]
    // A host needs it, and it holds only the site's address.
    if let domain = files.files["root/CNAME"] { outputs.append((Route("CNAME"), domain.bytes)) }
  }

  private mutating func define(_ name: String, as text: [UInt8]) {
    constants[name] = .text(String(utf8: text))
  }

  /// Joins the modules whose names have these beginnings.
  private func script(of prefixes: [String]) -> [UInt8] {
    let modules = BuiltInTheme.files.keys.filter { name in
      prefixes.contains { name.hasPrefix(Self.folder + $0) }
    }
    return ScriptLinker.link(modules.sorted().map(content))
  }

  private func content(of name: String) -> [UInt8] {
    guard let file = ThemeFiles.builtIn(name) else { return [] }
    guard name.hasSuffix(".mustache") else { return file.bytes }
    return file.rendered(
      under: Schema(topLevel: [], constants: constants),
      escaping: name.hasSuffix(".js.mustache") ? .json : .markup, log: log)
  }
}
