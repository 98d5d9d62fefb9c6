/// The repository's `Templates/` folder, as it was when this binary was built.
package enum BuiltInTheme {
  private static let editorFolder = "editor/"

  /// Each file's bytes by its path in that folder.
  package static let files = Dictionary(
    uniqueKeysWithValues: embeddedFiles.filter { !$0.name.hasPrefix(editorFolder) }
      .map { ($0.name, $0.bytes) })

  /// The web editor's, by their paths in its folder. No theme has them, so no build can publish one.
  package static let editorFiles = Dictionary(
    uniqueKeysWithValues: embeddedFiles.filter { $0.name.hasPrefix(editorFolder) }
      .map { (String($0.name.dropFirst(editorFolder.count)), $0.bytes) })
}

struct EmbeddedFile {
  let name: String
  let isText: Bool
  let content: String

  var bytes: [UInt8] {
    let bytes = Array(content.utf8)
    if isText { return bytes }
    return stride(from: 0, to: bytes.count, by: 2).compactMap {
      UInt8(String(decoding: bytes[$0...$0 + 1], as: UTF8.self), radix: 16)
    }
  }
}
