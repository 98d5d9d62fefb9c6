import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform

/// A note or a free page: CommonMark after optional front matter.
package struct MarkdownFile: Sendable {
  /// What an editor may save a note as. Notepad makes `a.md` into `a.md.txt`.
  private static let otherTextEndings = ["", "txt", "text", "mdown", "mdx", "mkd", "rst", "org"]

  package let path: Path
  let frontMatter: Node?
  var body: String
  /// The line of the file on which the body starts.
  let firstLine: Int
  let visibility: Visibility

  /// Every Markdown file under `folder`. Those that cannot be read are errors in `log`.
  static func all(in folder: Path, site: Path, services: Services) -> [MarkdownFile] {
    let log = services.log
    let found = folder.inputFiles(log: log)
    let paths = found.filter(\.isMarkdown)
    for path in found where !path.isMarkdown && !path.isImage {
      log.catching { () throws(Diagnostic) in try passOver(path) }
    }
    for path in folder.evictedFiles where path.isMarkdown {
      log.catching { () throws(Diagnostic) in try path.checkThatItIsAbsentOrReachable() }
    }
    let site = site.resolved
    return services.workers.map(paths.count, batch: 16) { index -> MarkdownFile? in
      services.reusing(paths[index].string) { own in
        own.log.catching { () throws(Diagnostic) in
          try paths[index].checkThatItIsAbsentOrReachable()
          try paths[index].checkThatItResolves(inside: site)
          return try MarkdownFile(reading: paths[index], in: folder, site: site, log: own.log)
        }
      }
    }.compactMap(\.self)
  }

  /// Throws a warning for what looks like a note, and an error for one that may have hidden a book.
  private static func passOver(_ path: Path) throws(Diagnostic) {
    let original = path.name.firstRange(of: ".md").map {
      path.parent / String(path.name[..<$0.upperBound])
    }
    if path.isEditorsLeftover, original?.isFile == true { return }
    try path.checkThatItIsAbsentOrReachable()
    let isText = otherTextEndings.contains(path.fileExtension)
    guard isText || original != nil else { return }
    var diagnostic = Diagnostic.warning(
      "this file is not read, because its name does not end in .md", at: SourceLocation(path),
      remedy: "rename it, or move it out of this folder")
    if access(path.string, R_OK) != 0 || isPrivate(path) == true {
      diagnostic.severity = .error
    }
    if isText || diagnostic.severity == .error { throw diagnostic }
  }

  /// Whether a file that is not read would have withheld something; nil if it cannot be told.
  static func isPrivate(_ path: Path) -> Bool? {
    try? MarkdownFile(reading: path, in: path.parent, site: path.parent, log: DiagnosticLog())
      .visibility.isPrivate
  }

  private init(reading path: Path, in folder: Path, site: Path, log: DiagnosticLog)
    throws(Diagnostic)
  {
    self.path = path
    let bytes = try path.readText(limit: Notes.sizeLimit)
    // A crash or a failed sync leaves zeros in the place of a file's text, front matter included.
    guard
      !bytes.contains(0) || (!bytes.contains([0, 0, 0, 0]) && bytes.contains(where: { $0 != 0 }))
    else {
      throw .error(
        "this file is damaged: part of it is zero bytes", at: SourceLocation(path),
        remedy: "restore it from a backup, or remove it")
    }
    let matter = try FrontMatter(in: bytes, file: path.description)
    let start = matter.end
    frontMatter = matter.fields
    let written = String(utf8: bytes[start...]).withoutControlCharacters
    let uncommented = Uncommented(written)
    body = uncommented.text
    visibility = Visibility(
      ofMarkdownAt: path, in: folder, frontMatter: matter.fields, body: written, site: site)
    firstLine = 1 + bytes[..<start].count { $0 == 0x0A }
    do { try CommonMark.checkNesting(of: body) } catch {
      throw .error(error.problem, at: location(ofBodyLine: error.line), remedy: error.remedy)
    }
    guard let open = uncommented.openComment else { return }
    let kind = folder.name == "notes" ? "note" : "page"
    log.warn(
      "\(open.opening.quoted) begins a private comment that is never closed, so the rest of this \(kind) is not published",
      at: location(ofBodyLine: open.line),
      remedy:
        "end it with \(open.closing.quoted), or put backticks around the signs if they are text")
  }

  /// A value in the front matter, by its key in any case.
  subscript(key: String) -> Node? {
    members.first { $0.key.lowercased() == key }?.value.withoutComments
  }

  package func location(ofBodyLine line: Int) -> SourceLocation {
    SourceLocation(path, line: firstLine + line - 1)
  }

  private var members: [Node.Member] { frontMatter?.members ?? [] }
}
