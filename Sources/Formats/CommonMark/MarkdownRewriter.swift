import Bytes

/// Rewrites the extensions that take whole lines, and hands the prose to `InlineRewriter`.
struct MarkdownRewriter {
  typealias Text = ArraySlice<UInt8>
  /// With its number in the text as it was written, from 1.
  typealias Line = (text: Text, number: Int)

  /// Every cell repeats the marks of the lists and quotations around its table.
  private static let longestTablePrefix = 80

  private(set) var lines: [Line] = []
  private(set) var inline: InlineRewriter

  var text: [UInt8] { Array(lines.lazy.map(\.text).joined(separator: [0x0A])) }

  init(_ markdown: String, extensions: CommonMark.Extensions) {
    inline = InlineRewriter(extensions: extensions)
    let bytes = Array(markdown.utf8).replacing([0x0D, 0x0A], with: [0x0A])
    lines = Array(
      zip(bytes.split(omittingEmptySubsequences: false) { $0 == 0x0A || $0 == 0x0D }, 1...))
    var outline = MarkdownOutline(of: bytes)
    // These two change where the blocks are.
    rewriteFootnotesAndDisplays(besides: outline.verbatimLines)
    if !inline.marks.isEmpty { outline = MarkdownOutline(of: text) }

    var rest = exchange(&lines, with: [])[...]
    while let first = rest.first {
      guard let prose = outline.prose[rest.startIndex] else {
        lines.append(rest.removeFirst())
        continue
      }
      let end = rest.indices.dropFirst().first {
        outline.firstLines.contains($0) || rest[$0].text.unquoted.isEmpty
      }
      add(rest[..<(end ?? rest.endIndex)], as: prose, after: first.text.prefix(prose.column))
      rest = rest[(end ?? rest.endIndex)...]
    }
  }

  // MARK: Footnotes and displayed formulas

  private mutating func rewriteFootnotesAndDisplays(besides verbatim: Set<Int>) {
    var rest = exchange(&lines, with: [])[...]
    var (isInComment, isInFormula) = (false, false)
    while var line = rest.popFirst() {
      let written = line.text
      if verbatim.contains(rest.startIndex - 1) || written.unquoted.isEmpty {
        (isInComment, isInFormula) = (false, false)
      } else {
        if !isInComment { line.text = footnote(in: written) ?? written }
        if !isInComment, written.ranges(of: "$$".utf8).count % 2 == 1 {
          let whole = isInFormula ? nil : display(beginningIn: written, taking: &rest)
          if let whole { line.text = whole } else { isInFormula.toggle() }
        }
        isInComment = line.text.endsInComment(beginningInOne: isInComment)
      }
      lines.append(line)
    }
  }

  /// `[^label]: text` as an item of a list, whose further lines are indented by four as a footnote's are.
  private mutating func footnote(in line: Text) -> Text? {
    let start = line.drop { $0 == 0x20 }
    guard line.count - start.count < 4, let label = start.footnoteLabel,
      start[label.endIndex...].starts(with: "]:".utf8)
    else { return nil }
    let name = String(utf8: label).lowercased()
    inline.footnoteLabels.insert(name)
    let text = start[label.endIndex...].dropFirst(2).drop(while: \.isASCIIWhitespace)
    return Text("1)  ".utf8) + inline.mark(.footnote(label: name)) + text
  }

  /// A formula between lines of `$$`, in which libcmark would find lists and headings.
  private mutating func display(beginningIn line: Text, taking rest: inout ArraySlice<Line>)
    -> Text?
  {
    let prefix = line.prefix { $0.isASCIIDigit || " \t>-+*.)".utf8.contains($0) }
    let following = rest.lazy.map(\.text)
    let last = following.indices.first {
      following[$0].unquoted.isEmpty || ["$$", "```", "<!--"].contains(where: following[$0].holds)
    }
    guard line[prefix.endIndex...].starts(with: "$$".utf8), !line.holds("$$$"), !line.holds("<!--"),
      let last, let closer = rest[last].text.firstRange(of: "$$".utf8),
      case let tail = rest[last].text[..<closer.upperBound], !tail.holds("<!--"),
      // In a list of price ranges, the next item is no end of a formula.
      tail.unquoted.first != prefix.unquoted.first || prefix.unquoted.isEmpty
    else { return nil }
    let body = (rest[..<last].map(\.text) + [tail]).map { prefix.holds(">") ? $0.unquoted : $0 }
    let formula = String(utf8: Array(([line[prefix.endIndex...]] + body).joined(separator: [0x0A])))
    defer { rest = rest[last...].dropFirst() }
    return prefix + inline.mark(.formula(formula, isDisplayed: true))
      + rest[last].text[closer.upperBound...]
  }

  // MARK: Paragraphs

  /// - Parameter prefix: The marks of the lists and quotations that it is in.
  private mutating func add(
    _ run: ArraySlice<Line>, as prose: MarkdownOutline.Prose, after prefix: Text
  ) {
    var run = run
    let indentation = Text(prefix.map { " \t>".utf8.contains($0) ? $0 : 0x20 })
    let first = run[run.startIndex]
    let content = first.text[prefix.endIndex...]
    if prose.beginsItem,
      let box = ["[ ] ", "[x] ", "[X] "].firstIndex(where: { content.starts(with: $0.utf8) })
    {
      run[run.startIndex].text = prefix + inline.mark(.task(isDone: box > 0)) + content.dropFirst(3)
    }
    // A comment that spans lines must stay in one paragraph, or it would show.
    if run.contains(where: { $0.text.endsInComment(beginningInOne: false) }) {
      return add(prose: run)
    }

    var (prefix, start) = (prefix, run.startIndex)
    func text(of index: Int) -> Text {
      index == start ? run[index].text.dropFirst(prose.column) : run[index].text.unquoted
    }
    if prose.beginsQuotation, let (mark, title) = Self.callout(in: content) {
      addHeading(mark, title, after: prefix, number: first.number)
      run = ArraySlice(run.dropFirst().map { (indentation + $0.text.unquoted, $0.number) })
      (prefix, start) = (indentation, 0)
    }
    for header in run.indices.dropLast() where prefix.count <= Self.longestTablePrefix {
      guard let alignments = Self.alignments(in: text(of: header + 1)),
        InlineRewriter.cells(in: text(of: header)).count == alignments.count
      else { continue }
      // A rule below a table is no row, though libcmark takes it to underline a heading.
      let end =
        run.indices.dropFirst(header + 2 - start).first {
          text(of: $0).allSatisfy("-= ".utf8.contains)
        } ?? run.endIndex
      add(prose: run[..<header])
      let rows = ([header] + (header + 2..<end)).map { (text(of: $0), run[$0].number) }
      addTable(
        rows, alignments: alignments, after: header == start ? prefix : indentation,
        then: indentation)
      lines += run[end...]
      return
    }
    add(prose: run)
  }

  private mutating func add(prose run: ArraySlice<Line>) {
    guard let number = run.first?.number else { return }
    let text = inline.rewrite(Text(run.lazy.map(\.text).joined(separator: [0x0A])), line: number)
    lines += zip(text.split(separator: 0x0A, omittingEmptySubsequences: false), run.map(\.number))
      .map { ($0, $1) }
  }

  /// A heading is the one block that takes a single line anywhere, and ends any emphasis with it.
  private mutating func addHeading(
    _ mark: MarkdownMark, _ text: Text, after prefix: Text, number: Int
  ) {
    var line = prefix + "# ".utf8
    line += inline.mark(mark)
    line += inline.rewrite(text, line: number)
    lines.append((line + " #".utf8, number))
  }

  /// `[!kind] Title`, where a `-` or a `+` after the bracket makes it fold.
  private static func callout(in line: Text) -> (MarkdownMark, title: Text)? {
    let kind = line.dropFirst(2).prefix { $0.isASCIIAlphanumeric || $0 == UInt8(ascii: "-") }
    var rest = line[kind.endIndex...]
    guard line.starts(with: "[!".utf8), !kind.isEmpty, rest.popFirst() == UInt8(ascii: "]") else {
      return nil
    }
    let isOpen = rest.first.flatMap { [UInt8(ascii: "+"): true, UInt8(ascii: "-"): false][$0] }
    if isOpen != nil { rest.removeFirst() }
    guard rest.first?.isASCIIWhitespace != false else { return nil }
    let name = String(utf8: kind).lowercased()
    let title =
      String(utf8: rest).trimmed.nonEmpty ?? name.prefix(1).uppercased() + name.dropFirst()
    return (.callout(kind: name, isOpen: isOpen), Text(title.utf8))
  }

  // MARK: Tables

  /// Each column's attribute, if the line is the one below a header, such as `--- | :-:`.
  private static func alignments(in line: Text) -> [String]? {
    guard line.holds("|"), line.allSatisfy("|-: \t".utf8.contains) else { return nil }
    let cells = InlineRewriter.cells(in: line).map { String(utf8: $0) }
    guard !cells.isEmpty,
      cells.allSatisfy({
        $0.contains("-") && !$0.dropFirst().dropLast().contains(where: { $0 != "-" })
      })
    else { return nil }
    return cells.map {
      $0.hasSuffix(":")
        ? " align=\"\($0.hasPrefix(":") ? "center" : "right")\""
        : $0.hasPrefix(":") ? " align=\"left\"" : ""
    }
  }

  private mutating func addTable(
    _ rows: [Line], alignments: [String], after prefix: Text, then indentation: Text
  ) {
    for (row, line) in rows.enumerated() {
      let found = InlineRewriter.cells(in: line.text)
      // A row that is too long keeps its cells, so that no text is lost.
      let cells = found.isEmpty ? [[]] : found
      let (tag, part) = row == 0 ? ("th", "thead") : ("td", "tbody")
      for (column, cell) in cells.enumerated() {
        var opening = "<\(tag)\(column < alignments.count ? alignments[column] : "")>"
        var closing = "</\(tag)>"
        if column == 0 {
          opening =
            (row == 0 ? "<div class=\"table\" tabindex=\"0\"><table>" : "")
            + (row < 2 ? "<\(part)>" : "") + "<tr>"
            + opening
        }
        if column == cells.count - 1 {
          let isLast = row == rows.count - 1
          closing +=
            "</tr>" + (row == 0 || isLast ? "</\(part)>" : "") + (isLast ? "</table></div>" : "")
        }
        addHeading(
          .cell(opening: opening, closing: closing), cell.replacing("\\|".utf8, with: "|".utf8),
          after: row == 0 && column == 0 ? prefix : indentation, number: line.number)
      }
    }
  }
}

extension ArraySlice<UInt8> {
  /// Without the indentation and the marks of quotations before it.
  var unquoted: Self { drop { $0.isASCIIWhitespace || $0 == UInt8(ascii: ">") } }

  func holds(_ text: String) -> Bool { firstRange(of: text.utf8) != nil }

  /// The label, if this begins with `[^label]`.
  var footnoteLabel: Self? {
    guard starts(with: "[^".utf8) else { return nil }
    let label = dropFirst(2).prefix { !$0.isASCIIWhitespace && !"[]".utf8.contains($0) }
    return !label.isEmpty && self[label.endIndex...].first == UInt8(ascii: "]") ? label : nil
  }

  fileprivate func endsInComment(beginningInOne: Bool) -> Bool {
    let (opened, closed) = (ranges(of: "<!--".utf8).last, ranges(of: "-->".utf8).last)
    guard let closed else { return beginningInOne || opened != nil }
    return opened.map { $0.lowerBound > closed.lowerBound } ?? false
  }
}
