import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// A note or a list as it was when it was read, whose front matter and body can each be changed.
package struct EditableMarkdown: Sendable {
  package let path: Path
  /// As it is written, private comments included, but with line feeds.
  package var body: String
  /// With its fences and its last line feed; empty if there is none.
  private var frontMatter: String
  private let text: EditableText

  /// A missing file is an empty one.
  package init(at path: Path) throws(Diagnostic) {
    self.path = path
    text = EditableText(try path.contentIfPresent(limit: Notes.sizeLimit) ?? [])
    let bytes = Array(String(utf8: text.bytes).withLineFeeds.utf8)
    let end = try FrontMatter(in: bytes, file: path.description).end
    frontMatter = String(utf8: bytes[..<end])
    if end > 0, bytes[end - 1] != 0x0A { frontMatter += "\n" }
    body = String(utf8: bytes[end...])
  }

  /// Changes whenever the file is saved with other content.
  package var version: String { Digest(of: text.original).hex }

  /// The line of the file on which the body starts.
  var firstLine: Int { 1 + frontMatter.utf8.count { $0 == 0x0A } }

  package func field(_ key: String) -> String? {
    fields.first { $0.key.lowercased() == key }?.value.text
  }

  package mutating func setField(_ key: String, to value: String?) throws(Diagnostic) {
    guard field(key) != value else { return }
    let lines = frontMatter.trimmed.split(separator: "\n", omittingEmptySubsequences: false)
    guard lines.first?.hasPrefix("+++") != true else {
      throw .error(
        "this front matter is TOML, which hbsite does not write", at: SourceLocation(path),
        remedy: "set \(key.quoted) by hand")
    }
    var yaml = EditableText(Array(lines.dropFirst().dropLast().map { $0 + "\n" }.joined().utf8))
    let spelling = fields.first { $0.key.lowercased() == key }?.key ?? key
    try yaml.setYAMLKey(spelling, to: value.map { Node($0) }, file: path.description)
    frontMatter = "---\n\(String(utf8: yaml.bytes))---\n"
  }

  /// Leaves nothing, so that saving removes the file.
  package mutating func clear() { (frontMatter, body) = ("", "") }

  /// Nil if nothing has changed.
  var rewrite: Rewrite? {
    // A body that began with a fence would be read as front matter.
    let needsFences = frontMatter.isEmpty && ["---", "+++"].contains(where: body.trimmed.hasPrefix)
    let whole = (needsFences ? "---\n---\n" : frontMatter) + body.withLineFeeds
    var edited = text
    edited.bytes = Array(whole.utf8).replacing([0x0A], with: text.lineEnd.utf8)
    guard edited.bytes != text.bytes else { return nil }
    return whole.isEmpty
      ? Rewrite(path: path, original: text.original, bytes: [], removesEmptyFile: true)
      : Rewrite(path, text: edited)
  }

  private var fields: [Node.Member] {
    (try? FrontMatter(in: Array(frontMatter.utf8), file: ""))?.fields?.members ?? []
  }
}

extension String {
  fileprivate var withLineFeeds: String {
    replacing("\r\n", with: "\n").replacing("\r", with: "\n")
  }
}
