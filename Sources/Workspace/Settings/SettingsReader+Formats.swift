import Bytes
import Diagnostics
import Documents
import Formats
import Images

extension SettingsReader {
  /// What a folder already reads in another way, and what would run on the site's own origin.
  private static let reservedEndings = Set(
    Cover.endings + ["opf", "md", "markdown", "mdx", "html", "htm", "xhtml", "svg", "xml", "js"])

  /// Endings in lower case and without a dot, however they are written: `.DOCX`, `*.odt, *.txt`.
  func formats(in node: Node) throws(Diagnostic) -> [String] {
    var endings: [String] = []
    for item in node.items ?? [node] {
      for word in try texts(in: item).joined().split(whereSeparator: " ,;".contains) {
        let ending = word.drop(while: "*.".contains).lowercased()
        guard (1...8).contains(ending.count), ending.utf8.allSatisfy(\.isASCIIAlphanumeric) else {
          throw wrong(
            item, "\(String(word).quoted) is not the ending of a file's name",
            remedy: "write it like this: formats: [docx, pptx, odt, txt]")
        }
        guard !Self.reservedEndings.contains(ending) else {
          throw wrong(
            item, "files that end in .\(ending) cannot be books of their own",
            remedy: "take it out of \"formats\"")
        }
        endings.append(ending)
      }
    }
    return endings
  }
}
