import Bytes
import Formats
import Images
import Platform

extension MarkdownDocument {
  /// The body as CommonMark, without what its own program would not show.
  func notes(files: LinkedFiles) -> String {
    var fence: String?
    let text = Uncommented(body, isForeign: true).text
    let verbatim = text.contains("[[") ? CommonMark.verbatimLines(in: text) : []
    let lines = text.split(omittingEmptySubsequences: false) {
      $0 == "\n" || $0 == "\r\n" || $0 == "\r"
    }
    return lines.enumerated().map { number, line in
      let start = String(line.drop { $0 == " " }.prefix(3))
      if start == fence {
        fence = nil
      } else if fence == nil, start == "```" || start == "~~~" {
        fence = start
      } else if fence == nil {
        return WikiLink.replacing(in: String(line)) { link in
          if link.isEmbed { return embed(link, files: files) }
          // A build resolves links, but not where the text is shown as it is.
          return verbatim.contains(number) ? link.label : "[[\(link.inner)]]"
        }
      }
      return String(line)
    }.joined(separator: "\n")
  }

  /// Another note is not followed, since it may be private.
  private func embed(_ link: WikiLink, files: LinkedFiles) -> String {
    guard (Cover.endings + ["svg"]).contains(link.target.fileExtension) else {
      return ""
    }
    let image = files.file(link, from: path) ?? Path(link.target, relativeTo: path.parent)
    // Relative, so that no text depends on where the vault is.
    return "![](\(image.route(from: path.parent).percentEncoded))"
  }

}
