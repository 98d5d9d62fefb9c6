import Bytes
import Catalog
import Formats

/// Reads the names in a bibliography, which says which part is the surname.
extension AuthorName {
  var node: Node {
    Node(fields: [("name", Node(text))] + (stated.map { [("sort", Node($0))] } ?? []))
  }

  /// Reads `Last, First, Suffix`. EndNote ends an organisation with a comma, and doubles its others.
  init(ris text: String) {
    let parts = NameList.split(NameList.person(text), at: ",")
    if text.hasSuffix(",") || text.contains(",,") {
      self.init(family: text.trimmingSuffix(",").replacing(",,", with: ","), given: "")
    } else if (2...3).contains(parts.count), NameList.uninverted(text) != text {
      self.init(family: parts[0], given: parts[1], suffix: parts.dropFirst(2).first ?? "")
    } else {
      self.init(NameList.person(text))
    }
  }

  /// The people in a BibTeX list, without its `others`.
  static func all(inBibTeX list: String) -> [AuthorName] {
    let words = pieces(of: list, between: \.isASCIIWhitespace).filter { !$0.isEmpty }
    return words.split { $0.lowercased() == "and" }.filter { $0 != ["others"] }
      .map { AuthorName(bibTeX: $0.joined(separator: " ")) }.filter { !$0.text.isEmpty }
  }

  private init(bibTeX name: String) {
    let written = Self.pieces(of: name) { $0 == UInt8(ascii: ",") }
    let parts = written.map { LaTeX.text(of: $0).singleLine }
    let named = Dictionary(
      parts.map { $0.split(separator: "=", maxSplits: 1).map(\.trimmed) }.filter { $0.count == 2 }
        .map { ($0[0], $0[1]) }
    ) { first, _ in first }
    if let family = named["family"] {
      // BibLaTeX's extended form.
      let surname = [named["prefix"], family].compactMap(\.self).joined(separator: " ")
      self.init(family: surname, given: named["given"] ?? "", suffix: named["suffix"] ?? "")
    } else if parts.count == 2 {
      self.init(family: parts[0], given: parts[1])
    } else if parts.count == 3 {
      self.init(family: parts[0], given: parts[2], suffix: parts[1])
    } else if parts.count == 1, case let words = Self.pieces(of: name, between: { $0 == 0x20 }),
      let last = words.last, last.hasPrefix("{"), last.contains(" ")
    {
      // Braces keep a surname or an organisation whole.
      let given = LaTeX.text(of: words.dropLast().joined(separator: " "))
      self.init(family: LaTeX.text(of: last).singleLine, given: given.singleLine)
    } else {
      self.init(parts.joined(separator: ", "))
    }
  }

  /// Cuts outside braces, and never after a backslash.
  private static func pieces(of text: String, between isMark: (UInt8) -> Bool) -> [String] {
    var (depth, previous) = (0, 0 as UInt8)
    return Array(text.utf8).split(omittingEmptySubsequences: false) { byte in
      defer { previous = byte }
      depth += byte == UInt8(ascii: "{") ? 1 : byte == UInt8(ascii: "}") ? -1 : 0
      return depth <= 0 && isMark(byte) && (previous != UInt8(ascii: "\\") || byte == 0x20)
    }.map { String(utf8: $0) }
  }
}
