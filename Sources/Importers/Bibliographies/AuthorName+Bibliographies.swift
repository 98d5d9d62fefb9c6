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
    if text.contains(",,") || (text.hasSuffix(",") && parts.count == 1) {
      self.init(family: text.trimmingSuffix(",").replacing(",,", with: ","), given: "")
    } else if (2...3).contains(parts.count), NameList.uninverted(text) != text {
      self.init(family: parts[0], written: parts[1], suffix: parts.dropFirst(2).first ?? "")
    } else {
      self.init(NameList.person(text))
    }
  }

  /// A library ends a heading with a full stop, which is no part of `Chan, Bo.`
  private init(family: String, written given: String, suffix: String = "") {
    let word = given.split { $0 == " " || $0 == "-" }.last?.dropLast() ?? ""
    let isWhole =
      word.count > 1 && !word.contains(".") && word.contains(where: \.isLowercase)
      && String(word).squeezed.contains { "aeiouy".contains($0) || !$0.isASCII }
      && !["Geo", "Jos", "Jas", "Chas", "Thos", "Benj", "Edw", "Yu", "Iu", "Ya"].contains(word)
    self.init(family: family, given: isWhole ? given.trimmingSuffix(".") : given, suffix: suffix)
  }

  /// The people in a BibTeX list, without its `others`. People also write commas or semicolons for
  /// its `and`.
  static func all(inBibTeX list: String) -> [AuthorName] {
    let groups = Self.groups(inBibTeX: list).filter { !NameAnnotation.standsForOthers($0) }
    // Among names in their natural order, no comma is likely to follow a surname.
    let isNatural = groups.count > 1 && groups.allSatisfy(holdsOnlyWholeNames)
    return groups.flatMap { group -> [String] in
      let parts = commaParts(of: group)
      if holdsOnlyWholeNames(group), isNatural || parts.count > 2 { return parts }
      guard parts.count > 3, parts.count.isMultiple(of: 2), !group.contains("=") else {
        return [group]
      }
      return stride(from: 0, to: parts.count, by: 2).map { "\(parts[$0]), \(parts[$0 + 1])" }
    }.map(AuthorName.init(bibTeX:)).filter { !$0.text.isEmpty }
  }

  /// Whether a list is one name to BibTeX, but looks like two people: `Ann Lee, Bo Chan`.
  static func mayBeTwoPeople(inBibTeX list: String) -> Bool {
    groups(inBibTeX: list).count == 1 && commaParts(of: list).count == 2
      && holdsOnlyWholeNames(list)
  }

  /// What `and` or a semicolon separates.
  static func groups(inBibTeX list: String) -> [String] {
    // An entity has a semicolon of its own.
    let hasEntity = list.contains("&")
    return pieces(of: list) { $0 == UInt8(ascii: ";") && !hasEntity }.flatMap { piece in
      words(of: piece).split { $0.lowercased() == "and" }.map { $0.joined(separator: " ") }
    }
  }

  private static func holdsOnlyWholeNames(_ group: String) -> Bool {
    let parts = commaParts(of: group)
    return !group.contains("=")
      && parts.allSatisfy { part in
        let text = LaTeX.text(of: part)
        return (words(of: part).count > 1 || part.contains("~")) && !text.hasSuffix(".")
          && (parts.count == 1 || !isSurname(text))
      }
  }

  private static func words(of text: String) -> [String] {
    pieces(of: text, between: \.isASCIIWhitespace).filter { !$0.isEmpty }
  }

  private static func commaParts(of text: String) -> [String] {
    pieces(of: text) { $0 == UInt8(ascii: ",") }.compactMap(\.trimmed.nonEmpty)
      .filter { !NameAnnotation.standsForOthers($0) }
  }

  private init(bibTeX name: String) {
    let written = Self.pieces(of: name) { $0 == UInt8(ascii: ",") }
      .filter { !NameAnnotation.standsForOthers($0) }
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
      self.init(family: parts[0], written: parts[1])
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

extension String {
  /// Whether this name or list ends in `others`, `et al.` or their like.
  var endsInOthers: Bool {
    let lastWords = split(separator: " ").suffix(2).joined(separator: " ")
    return NameAnnotation.standsForOthers(lastWords)
  }
}
