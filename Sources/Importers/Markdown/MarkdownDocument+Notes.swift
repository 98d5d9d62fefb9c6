import Bytes
import Formats
import Platform

extension MarkdownDocument {
  /// The body as CommonMark, without what its own program would not show.
  func notes(files: LinkedFiles) -> String {
    var fence: String?
    let lines = Uncommented(body, isForeign: true).text.split(
      separator: "\n", omittingEmptySubsequences: false)
    return lines.map { line in
      let start = String(line.drop { $0 == " " }.prefix(3))
      if start == fence {
        fence = nil
      } else if fence == nil, start == "```" || start == "~~~" {
        fence = start
      } else if fence == nil {
        return WikiLink.replacing(in: String(line)) { markdown(for: $0, files: files) }
      }
      return String(line)
    }.joined(separator: "\n")
  }

  /// Another note is not followed, since it may be private.
  private func markdown(for link: WikiLink, files: LinkedFiles) -> String {
    guard link.isEmbed else { return link.label }
    guard (FolderListing.imageExtensions + ["svg"]).contains(link.target.fileExtension) else {
      return ""
    }
    let image = files.file(link, from: path) ?? Path(link.target, relativeTo: path.parent)
    // Relative, so that no text depends on where the vault is.
    return "![](\(image.route(from: path.parent).percentEncoded))"
  }

}
