import BuiltInTheme
import Bytes

/// Joins the built-in modules of a bundle into one classic script, since a page on disk may load no
/// other kind. They share one private scope, and Tests/Scripts/bundles.test.js holds them to the
/// order and the few forms of `import` and `export` that this relies on.
package enum ScriptLinker {
  /// The built-in modules as they are written, by their text's digest. Templates among them differ
  /// once they are filled in.
  private static let modules = Dictionary(builtInModules.map { (Digest(of: $0), Module($0)) }) {
    $1
  }
  /// The names that one bundle takes from another.
  private static let sharedNames = Set(modules.values.flatMap(\.foreignImports))

  static var builtInModules: [[UInt8]] {
    BuiltInTheme.files.filter { isBundled($0.key) }.map(\.value)
  }

  /// Does now what is the same for every site, for a caller that has a thread to spare.
  package static func prepare() { _ = sharedNames }

  /// Whether a path within `Templates/` lies in a folder such as `assets/site.js/`.
  package static func isBundled(_ name: String) -> Bool {
    let folder = name.utf8.dropFirst("assets/".utf8.count).prefix { $0 != UInt8(ascii: "/") }
    return name.hasPrefix("assets/") && folder.endIndex < name.endIndex
      && String(utf8: folder).hasSuffix(".js")
  }

  static func link(_ texts: [[UInt8]]) -> [UInt8] {
    guard !texts.isEmpty else { return [] }
    let modules = texts.map { Self.modules[Digest(of: $0)] ?? Module($0) }
    let imports = Set(modules.flatMap(\.foreignImports)).sorted().joined(separator: ",")
    var script = Array(#"((shared)=>{"use strict";const{\#(imports)}=shared;\#n"#.utf8)
    for module in modules {
      script += module.body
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
  /// Minified, and without its imports and the word `export`.
  private(set) var body: [UInt8] = []

  init(_ text: [UInt8]) {
    var lines = text.lines[...]
    while var line = lines.popFirst() {
      if text.has("import {", at: line.startIndex) {
        while !line.contains(UInt8(ascii: "}")), let next = lines.popFirst() {
          line = text[line.startIndex..<next.endIndex]
        }
        let names = line.prefix { $0 != UInt8(ascii: "}") }
        guard text.has(#"} from "../"#, at: names.endIndex) else { continue }
        foreignImports += names.javaScriptWords.dropFirst()
        continue
      }
      if text.has("export ", at: line.startIndex) {
        line = line.dropFirst("export ".utf8.count)
        exports += line.declaredName.map { [$0] } ?? []
      }
      body.append(text, line.indices)
      body.append(0x0A)
    }
    body = Minifier.script(body)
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
    var rest = self
    while case let word = rest.prefix(while: \.isInJavaScriptName), !word.isEmpty {
      guard keywords.contains(String(utf8: word)) else {
        return word.startIndex == startIndex ? nil : String(utf8: word)
      }
      rest = rest[word.endIndex...].drop { !$0.isInJavaScriptName }
    }
    return nil
  }
}
