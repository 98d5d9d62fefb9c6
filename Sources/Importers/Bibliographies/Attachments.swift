import Bytes
import Catalog
import Documents
import Formats
import Platform

/// Finds the book files that a bibliography's entries name, and remembers those that it cannot use.
struct Attachments {
  private let origin: CatalogOrigin
  /// What a path may be relative to, besides the bibliography's folder.
  private let prefixes: [String]
  private(set) var unused: [String] = []

  init(rules: CatalogRules) {
    origin = rules.origin
    // Mendeley leaves out a path's first slash, and EndNote keeps its files in NAME.Data/PDF.
    prefixes = ["", "/", "PDF/", Path(rules.file).stem + ".Data/PDF/"]
  }

  /// The paths in a `file` field: `path`, or `description:path:type`, between semicolons.
  static func paths(inBibTeX field: String) -> [String] {
    // Mendeley writes the backslash that escapes a colon as LaTeX.
    let isMendeley = field.hasPrefix(":") && field.contains("{")
    let text = field.replacing("$\\backslash$", with: "\\")
    var (files, part): ([[String]], [UInt8]) = ([[]], [])
    var rest = ArraySlice((text + ";").utf8)
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\\"), rest.count > 1, ":;\\".utf8.contains(rest[rest.startIndex]) {
        part.append(rest.removeFirst())
      } else if byte == UInt8(ascii: ":") || byte == UInt8(ascii: ";") {
        files[files.count - 1].append(String(utf8: exchange(&part, with: [])))
        if byte == UInt8(ascii: ";") { files.append([]) }
      } else {
        part.append(byte)
      }
    }
    return files.compactMap { parts in
      // A drive's or a URL's colon is not always escaped, and JabRef may add a source after the type.
      let end = parts.indices.dropFirst().first {
        BookFormat(fileName: parts[$0]) != nil && $0 < parts.count - 1
      }
      let isBare = parts.count < 3 || (end == nil && WebAddress.isHTTP(parts[0] + ":" + parts[1]))
      let path = (isBare ? parts[...] : parts[1...(end ?? parts.count - 2)]).joined(separator: ":")
      let plain = isMendeley ? LaTeX.text(of: path.replacing("--", with: "-{}-")) : path
      return LaTeX.verbatim(String(plain.trimmingPrefix(":"))).trimmed.nonEmpty
    }
  }

  /// A list for `files`. One that is not found stays in it, so that a private entry is held to it.
  mutating func node(for references: [String], at position: Node.Position) -> Node {
    let found = references.compactMap { written -> String? in
      let reference = String(written.trimmingPrefix("internal-pdf://"))
      if WebAddress.isHTTP(reference) { return reference }
      // A snapshot of a web page, or the owner's own notes, is no book.
      let isBook = BookFormat(fileName: reference) != nil
      let usable = (isBook ? prefixes : []).lazy.map { $0 + reference }.first { [origin] in
        (try? origin.resource($0)) != nil
      }
      if usable == nil { unused.append(reference) }
      return usable ?? (isBook ? reference : nil)
    }
    return Node(content: Node(found).content, position: position)
  }
}
