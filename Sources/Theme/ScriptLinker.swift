import BuiltInTheme
import Bytes

/// Joins the built-in modules of a bundle into one classic script, since a page on disk may load no
/// other kind. They share one private scope, and Tests/Scripts/bundles.test.js holds them to the
/// order and the few forms of `import` and `export` that this relies on.
package enum ScriptLinker {
  /// The names that one bundle takes from another.
  private static let sharedNames = Set(builtInModules.flatMap { Module($0).foreignImports })

  static var builtInModules: [[UInt8]] {
    BuiltInTheme.files.filter { isBundled($0.key) }.map(\.value)
  }

  /// Whether a path within `Templates/` lies in a folder such as `assets/site.js/`.
  package static func isBundled(_ name: String) -> Bool {
    let parts = name.split(separator: "/")
    return parts.count > 2 && parts[0] == "assets" && parts[1].hasSuffix(".js")
  }

  static func link(_ texts: [[UInt8]]) -> [UInt8] {
    guard !texts.isEmpty else { return [] }
    let modules = texts.map(Module.init)
    let imports = Set(modules.flatMap(\.foreignImports)).sorted().joined(separator: ",")
    var script = Array(#"((shared)=>{"use strict";const{\#(imports)}=shared;\#n"#.utf8)
    for module in modules {
      script += Minifier.script(module.body)
      // At once, so that other bundles still work if a later module fails.
      let exports = module.exports.filter(sharedNames.contains).joined(separator: ",")
      if !exports.isEmpty { script.append("Object.assign(shared,{\(exports)});\n") }
    }
    let table = #"globalThis[Symbol.for("hbsite")]"#
    script.append("})(\(table)=\(table)||{});\n")
    return script
  }
}

private struct Module {
  /// What it imports from other bundles.
  private(set) var foreignImports: [String] = []
  private(set) var exports: [String] = []
  /// The text without its imports and the word `export`.
  private(set) var body: [UInt8] = []

  init(_ text: [UInt8]) {
    var lines = text.split(separator: 0x0A)[...]
    while var line = lines.popFirst() {
      if line.starts(with: "import {".utf8) {
        while !line.contains(UInt8(ascii: "}")), let next = lines.popFirst() {
          line = text[line.startIndex..<next.endIndex]
        }
        let parts = line.split(separator: UInt8(ascii: "}"))
        guard parts.last?.starts(with: #" from "../"#.utf8) == true else { continue }
        foreignImports += parts[0].javaScriptWords.dropFirst()
        continue
      }
      if line.starts(with: "export ".utf8) {
        line = line.dropFirst("export ".utf8.count)
        exports += line.declaredName.map { [$0] } ?? []
      }
      body += line
      body.append(0x0A)
    }
  }
}

extension UInt8 {
  var isInJavaScriptName: Bool {
    isASCIIAlphanumeric || self == UInt8(ascii: "_") || self == UInt8(ascii: "$") || self >= 0x80
  }
}

extension ArraySlice<UInt8> {
  fileprivate var javaScriptWords: [String] {
    split { !$0.isInJavaScriptName }.map { String(utf8: $0) }
  }

  /// The name that a line declares, if it begins with a declaration.
  var declaredName: String? {
    let keywords = ["export", "async", "function", "class", "const"]
    guard keywords.contains(where: { starts(with: "\($0) ".utf8) }) else { return nil }
    return javaScriptWords.first { !keywords.contains($0) }
  }
}
