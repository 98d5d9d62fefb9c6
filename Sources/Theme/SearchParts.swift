import Bytes

/// The bundles that `search.js` loads when it needs them, and that no template names.
struct SearchParts {
  static let mainBundle = "search.js"
  private static let bundles = [
    ("page", "search-page.js"), ("text", "search-text.js"), ("browse", "search-browse.js"),
  ]

  /// An owner's script may use or replace any name of search, so its parts then share one bundle.
  private let areJoined: Bool

  init(among scripts: [(bundle: String, script: Script)]) {
    areJoined = scripts.contains { $0.bundle == Self.mainBundle && !$0.script.isBuiltIn }
  }

  /// The bundle that a folder's scripts go into.
  func bundle(of folder: String) -> String {
    areJoined && Self.bundles.contains { $1 == folder } ? Self.mainBundle : folder
  }

  /// What tells the main bundle where the others are.
  func declaration(path: (_ bundle: String) -> String?) -> [UInt8] {
    var json = JSONWriter()
    json.object { json in
      for (part, bundle) in Self.bundles {
        guard let path = path(bundle) else { continue }
        json.key(escaping: part)
        json.string(path)
      }
    }
    return Array("const searchParts=".utf8) + json.bytes + Array(";\n".utf8)
  }
}
