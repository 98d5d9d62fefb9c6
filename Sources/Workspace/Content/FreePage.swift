import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Text

/// A page of the owner's own, such as About or a list.
package struct FreePage: Sendable {
  package let file: MarkdownFile
  package let slug: String
  package let route: Route
  package let title: String
  package let description: String

  package static func slug(for name: String) -> String {
    Slug.fileName(forID: name.folded.replacing(" ", with: "-"))
  }

  /// - Parameter folder: In `Content/`. The pages go to the folder of the same name in the site.
  static func all(in folder: Path, site: SiteFolder, services: Services) -> [FreePage] {
    let log = services.log
    var owners: [String: Path] = [:]
    return MarkdownFile.all(in: folder, site: site.root, services: services)
      .map { FreePage($0, folder: folder.name) }.filter { page in
        guard !page.file.path.isConflictedCopy else {
          log.fail(
            "this is a sync tool's conflicted copy, which would be published as a page of its own",
            at: SourceLocation(page.file.path), remedy: "merge it into the page, and remove it")
          return false
        }
        guard let other = owners.updateValue(page.file.path, forKey: page.route.path) else {
          return true
        }
        log.fail(
          "this page and \(other) would both be \(page.route.path)",
          at: SourceLocation(page.file.path),
          remedy: "rename one")
        return false
      }
  }

  /// The title comes from the front matter, else from a first heading, else from the file's name.
  private init(_ file: MarkdownFile, folder: String) {
    var file = file
    let name = file.path.stem.composed
    let stated = file["title"]?.text?.singleLine.nonEmpty
    title =
      stated ?? file.takeLeadingHeading()
      ?? (name.prefix(1).uppercased() + name.dropFirst().replacing("-", with: " ")).singleLine
    description = file["description"]?.text?.singleLine ?? ""
    slug = Self.slug(for: name)
    route = Route("\(folder)/\(slug).html")
    self.file = file
  }
}

extension MarkdownFile {
  /// Removes a first `# Heading`, which the page's template will show as its title.
  fileprivate mutating func takeLeadingHeading() -> String? {
    let start = body.utf8.drop(while: \.isASCIIWhitespace)
    guard start.starts(with: "# ".utf8) else { return nil }
    let line = start.prefix { $0 != 0x0A }
    let html = CommonMark.html(String(utf8: line), allowsRawHTML: true) { _ in .keep }
    let title = PlainText.of(html: html).nonEmpty
    if title != nil { body.removeSubrange(line.startIndex..<line.endIndex) }
    return title
  }
}
