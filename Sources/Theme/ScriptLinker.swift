import Diagnostics

/// Turns the modules of script bundles into classic scripts, since a page on disk may load no other
/// kind. Each module becomes a block, whose exports become globals.
///
/// An owner's classic script is left as it is. It may use any top-level name of a module, and a
/// function that it declares replaces the one of that name in its bundle.
struct ScriptLinker {
  private let exports: Set<String>
  private let wordsOfClassicScripts: Set<String>

  /// - Parameter scripts: Those of all bundles, which share one scope on a page.
  init(_ scripts: [Script], log: DiagnosticLog) {
    exports = Set(scripts.flatMap(\.declarations).filter(\.isExported).map(\.name))
    wordsOfClassicScripts = Set(scripts.filter { !$0.isModule && !$0.isBuiltIn }.flatMap(\.words))
    for wanted in scripts.flatMap(\.imports)
    where !exports.contains(wanted.name) && !wordsOfClassicScripts.contains(wanted.name) {
      log.notice(
        "no script exports \(wanted.name.quoted), so what uses it will fail in the browser",
        at: wanted.location,
        remedy: "check its spelling, and that your copy of the file that it comes from has it")
    }
  }

  func link(_ bundle: [Script]) -> [UInt8] {
    let replaced = Set(bundle.filter { !$0.isModule }.flatMap(\.declarations).map(\.name))
    // Only in strict mode does a block keep its functions to itself.
    var output = bundle.contains(where: \.isModule) ? Array("\"use strict\";\n".utf8) : []
    for script in bundle {
      let text = script.isModule ? block(of: script, without: replaced) : script.body
      output += script.isBuiltIn ? Minifier.script(text) : text
    }
    return output
  }

  private func block(of module: Script, without replaced: Set<String>) -> [UInt8] {
    var body = module.body
    var fallbacks = ""
    var shared: [String] = []
    for declaration in module.declarations.reversed() {
      let name = declaration.name
      let isWanted = wordsOfClassicScripts.contains(name) && !exports.contains(name)
      if declaration.isFunction, replaced.contains(name) {
        // Renamed, so that the module uses the replacement too. It stays as a fallback, because
        // what looked like a replacement may be in a comment or in another function.
        body.insert(UInt8(ascii: "$"), at: declaration.end)
        fallbacks += "globalThis.\(name)=globalThis.\(name)||\(name)$;\n"
      } else if declaration.isExported || isWanted {
        shared.insert(name, at: 0)
      }
    }
    // Properties, because declaring a name that another script has declared would be an error.
    let sharing =
      shared.isEmpty ? "" : "Object.assign(globalThis,{\(shared.joined(separator: ","))});\n"
    return Array("{\n\(fallbacks)".utf8) + body + Array("\(sharing)}\n".utf8)
  }
}
