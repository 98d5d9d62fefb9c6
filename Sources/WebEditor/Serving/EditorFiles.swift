import BuiltInTheme
import Formats

/// What the editor's origin serves. All of it is built in, so no site can add to it.
enum EditorFiles {
  /// The parts of the built-in theme that give the editor the look of the site.
  private static let themeParts = [
    "00-tokens", "02-icons", "10-base", "11-controls", "21-headings", "30-covers", "41-prose",
    "41-prose-extensions",
  ]

  /// By the path that a browser asks for.
  static let all: [String: [UInt8]] = {
    let own = BuiltInTheme.editorFiles
    func parts(in folder: String) -> [[UInt8]] {
      own.filter { $0.key.hasPrefix(folder) }.sorted { $0.key < $1.key }.map(\.value)
    }
    var files = own
    let theme = themeParts.compactMap { BuiltInTheme.files["assets/site.css/\($0).css"] }
    files["editor.css"] = Array((theme + parts(in: "styles/")).joined())
    files["icon.png"] = BuiltInTheme.files["assets/touch-icon.png"]
    files["strings.json"] = strings(in: parts(in: "strings/")).encoded
    return files
  }()

  /// By key, and then by language.
  private static func strings(in files: [[UInt8]]) -> JSONObject {
    var strings = JSONObject()
    for entry in files.flatMap({ (try? YAMLParser.parse($0, file: ""))?.members ?? [] }) {
      var texts = JSONObject()
      for language in entry.value.members ?? [] { texts[language.key] = language.value.text ?? "" }
      strings[entry.key] = texts
    }
    return strings
  }
}
