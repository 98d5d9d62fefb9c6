import Bytes

/// Rewrites the extensions inside a paragraph, and keeps the marks of a whole text.
struct InlineRewriter {
  typealias Text = ArraySlice<UInt8>

  let extensions: CommonMark.Extensions
  /// Those that the text defines, in lower case.
  var footnoteLabels: Set<String> = []
  var marks: [MarkdownMark] = []

  mutating func mark(_ mark: MarkdownMark) -> Text {
    marks.append(mark)
    return Text("<\(MarkdownMark.scheme)\(marks.count - 1)>".utf8)
  }

  mutating func rewrite(_ text: Text, line firstLine: Int) -> Text {
    var (result, rest, line, spans) = (Text(), text, firstLine, LiteralSpans())
    while !rest.isEmpty {
      let before = text[..<rest.startIndex].last ?? 0x0A
      let found =
        formula(at: rest, after: before) ?? tildes(at: rest, after: before)
        ?? footnoteReference(at: rest) ?? wikiLink(at: rest, line: line) ?? spacedPath(at: rest)
      let end =
        found?.end ?? spans.endOfText(at: rest) ?? Self.endOfAddress(at: rest) ?? rest.startIndex
        + 1
      result += found?.text ?? rest[..<end]
      line += rest[..<end].count { $0 == 0x0A }
      rest = rest[end...]
    }
    return result
  }

  /// The cells of a table's row. A bar inside code, a comment or a wiki link parts none.
  static func cells(in row: Text) -> [Text] {
    var (cells, start, rest, spans) = ([Text](), row.startIndex, row, LiteralSpans())
    while !rest.isEmpty {
      if rest.first == UInt8(ascii: "|") {
        cells.append(row[start..<rest.startIndex])
        start = rest.startIndex + 1
      }
      rest =
        rest[
          (spans.endOfText(at: rest) ?? insideOfWikiLink(at: rest)?.endIndex ?? rest.startIndex + 1)...
        ]
    }
    var trimmed = (cells + [row[start...]]).map { Text(String(utf8: $0).trimmed.utf8) }
    if trimmed.last?.isEmpty == true { trimmed.removeLast() }
    return Array(trimmed.dropFirst(row.first == UInt8(ascii: "|") ? 1 : 0))
  }

  private typealias Found = (text: Text, end: Int)

  /// As in pandoc, a formula touches both of its dollar signs, and no digit follows it.
  private mutating func formula(at text: Text, after before: UInt8) -> Found? {
    let dollar = UInt8(ascii: "$")
    guard text.first == dollar else { return nil }
    let opener = text.prefix { $0 == dollar }
    var rest = text[opener.endIndex...]
    while let byte = rest.first, byte != dollar, byte != UInt8(ascii: "`"),
      !rest.starts(with: "://".utf8), !rest.starts(with: "<!--".utf8)
    {
      rest = rest.dropFirst(byte == UInt8(ascii: "\\") ? 2 : 1)
    }
    let (body, closer) = (text[opener.endIndex..<rest.startIndex], rest.prefix { $0 == dollar })
    let isDisplayed = opener.count == 2
    let isSpaced = body.first?.isASCIIWhitespace != false || body.last?.isASCIIWhitespace != false
    // Such as `$5 (or 4$)`, and `$$ here and $$ there`.
    let isPrice =
      (isDisplayed ? isSpaced && before != 0x0A : body.first?.isASCIIDigit == true)
      && Self.isWords(body)
    guard opener.count <= 2, closer.count == opener.count, !isPrice,
      !before.isASCIIAlphanumeric || isDisplayed,
      isDisplayed || !isSpaced, rest[closer.endIndex...].first?.isASCIIDigit != true
    else { return (opener, opener.endIndex) }
    let lines = text[..<closer.endIndex].split(separator: 0x0A).map { String(utf8: $0.unquoted) }
    return (
      mark(.formula(lines.joined(separator: "\n"), isDisplayed: isDisplayed)), closer.endIndex
    )
  }

  private static func isWords(_ text: Text) -> Bool {
    !text.contains(where: "\\^_=<>+{".utf8.contains) && text.contains(where: \.isASCIIWhitespace)
      && zip(text, text.dropFirst()).contains { $0.isASCIILetter && $1.isASCIILetter || $0 >= 0x80 }
  }

  private mutating func tildes(at text: Text, after before: UInt8) -> Found? {
    let run = text.prefix { $0 == UInt8(ascii: "~") }
    guard run.count == 2 else { return run.isEmpty ? nil : (run, run.endIndex) }
    let canOpen = text[run.endIndex...].first?.isASCIIWhitespace == false
    guard canOpen || !before.isASCIIWhitespace else { return (run, run.endIndex) }
    return (mark(.tildes(canOpen: canOpen, canClose: !before.isASCIIWhitespace)), run.endIndex)
  }

  private mutating func footnoteReference(at text: Text) -> Found? {
    guard let label = text.footnoteLabel, case let name = String(utf8: label).lowercased(),
      footnoteLabels.contains(name)
    else { return nil }
    return (mark(.footnoteReference(label: name)), label.endIndex + 1)
  }

  private func wikiLink(at text: Text, line: Int) -> Found? {
    let isEmbed = text.first == UInt8(ascii: "!")
    guard let inside = Self.insideOfWikiLink(at: text.dropFirst(isEmbed ? 1 : 0)) else {
      return nil
    }
    let parts = inside.split(
      separator: UInt8(ascii: "|"), maxSplits: 1, omittingEmptySubsequences: false
    )
    .map { String(utf8: $0).trimmed }
    let link = CommonMark.WikiLink(
      target: parts[0], label: parts.dropFirst().first?.nonEmpty, isEmbed: isEmbed, line: line)
    let markdown: String
    switch extensions.resolve(link) {
    case .asWritten: return nil
    case .text(let label): markdown = Self.escaped(label)
    case .link(let url, let label): markdown = "[\(Self.escaped(label))](<\(url)>)"
    case .image(let url, let label): markdown = "![\(Self.escaped(label))](<\(url)>)"
    }
    return (Text(markdown.utf8), inside.endIndex + 2)
  }

  /// Puts the address of `[label](Week 1.pdf)` in the angle brackets that it needs.
  private func spacedPath(at text: Text) -> Found? {
    guard text.starts(with: "](".utf8) else { return nil }
    var depth = 0
    let path = text.dropFirst(2).prefix { byte in
      if byte == UInt8(ascii: "(") { depth += 1 }
      if byte == UInt8(ascii: ")") { depth -= 1 }
      return depth >= 0 && !"]<>\n".utf8.contains(byte)
    }
    guard depth < 0, path.contains(0x20), extensions.isFile(String(utf8: path)) else { return nil }
    return ("](<".utf8 + path + ">)".utf8, path.endIndex + 1)
  }

  private static func insideOfWikiLink(at text: Text) -> Text? {
    guard text.starts(with: "[[".utf8) else { return nil }
    let inside = text.dropFirst(2).prefix { !"[]\n".utf8.contains($0) }
    let after = text[inside.endIndex...]
    // `[[1]](address)` is an ordinary link.
    return !inside.isEmpty && after.starts(with: "]]".utf8) && !after.starts(with: "]](".utf8)
      ? inside : nil
  }

  private static func escaped(_ label: String) -> String {
    String(
      utf8: label.utf8.flatMap {
        $0 > 0x20 && $0 < 0x7F && !$0.isASCIIAlphanumeric ? [UInt8(ascii: "\\"), $0] : [$0]
      })
  }

  /// Past a URL, a link's destination or a tag with attributes, if one starts here.
  private static func endOfAddress(at text: Text) -> Int? {
    if text.starts(with: "://".utf8) {
      return text.prefix { $0 > 0x20 && !"`<>[]~".utf8.contains($0) }.endIndex
    }
    if text.starts(with: "](".utf8) {
      return text.dropFirst().prefix { !")]`\n".utf8.contains($0) }.endIndex
    }
    guard text.first == UInt8(ascii: "<"), text.dropFirst().first?.isASCIILetter == true else {
      return nil
    }
    let tag = text.dropFirst().prefix { !"<>".utf8.contains($0) }
    return text[tag.endIndex...].first == UInt8(ascii: ">") && (tag.holds("=\"") || tag.holds("='"))
      ? tag.endIndex : nil
  }
}

/// Finds the ends of escapes, code spans and comments in one paragraph.
private struct LiteralSpans {
  /// The openers that have no end, so that none is sought twice.
  private var unclosed: Set<ArraySlice<UInt8>> = []

  mutating func endOfText(at text: ArraySlice<UInt8>) -> Int? {
    if text.first == UInt8(ascii: "\\") { return text.prefix(2).endIndex }
    let backtick = UInt8(ascii: "`")
    let isComment = text.starts(with: "<!--".utf8)
    let opener = isComment ? text.prefix(4) : text.prefix { $0 == backtick }
    guard !opener.isEmpty else { return nil }
    guard !unclosed.contains(opener) else { return opener.endIndex }
    var rest = text[opener.endIndex...]
    if isComment, let closer = rest.firstRange(of: "-->".utf8) { return closer.upperBound }
    while !isComment, let start = rest.firstIndex(of: backtick) {
      let run = rest[start...].prefix { $0 == backtick }
      if run.count == opener.count { return run.endIndex }
      rest = rest[run.endIndex...]
    }
    unclosed.insert(opener)
    return opener.endIndex
  }
}
