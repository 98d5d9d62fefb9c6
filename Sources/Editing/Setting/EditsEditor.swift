import Bytes
import Catalog
import Diagnostics
import Formats
import Importers

/// Writes assignments into the text of `edits.yaml`. Other lines, and all comments, stay.
struct EditsEditor {
  private static let heading = [
    "# Corrections by book id, which win over every source. \"hbsite set\" writes here, and so can you."
  ]

  private let original: EditableText
  private let file: String
  private let facets: [Facet]
  private let lineEnd: String
  private let root: Node
  private let books: [Node.Member]
  private let layout: YAMLLayout
  /// Where the YAML ends, before any `...`.
  private let end: Int
  /// In the order of the text.
  private var replacements: [(range: Range<Int>, text: String)] = []

  /// Gives the text with each book's assignments in its last entry, or in a new one at the end.
  static func applying(
    _ changes: [(id: String, assignments: [Assignment])], to text: EditableText, file: String,
    facets: [Facet]
  ) throws(Diagnostic) -> EditableText {
    var editor = try EditsEditor(text, file: file, facets: facets)
    return try editor.apply(changes)
  }

  private init(_ text: EditableText, file: String, facets: [Facet]) throws(Diagnostic) {
    original = text
    self.file = file
    self.facets = facets
    lineEnd = text.lineEnd
    root = try YAMLParser.parse(text.bytes, file: file)
    books = try EditsFile.books(in: root, file: file)
    layout = YAMLLayout(text.bytes)
    let last = layout.endOfContent(before: text.bytes.count)
    let hasEndMark =
      text.bytes[..<last].suffix(3) == ArraySlice("...".utf8)
      && text.indentation(before: last - 3) == ""
    end = hasEndMark ? last - 3 : text.bytes.count
  }

  private mutating func apply(_ changes: [(id: String, assignments: [Assignment])])
    throws(Diagnostic) -> EditableText
  {
    var ids = books.map(\.key)
    var keys: [String: EditKey?] = [:]
    var entries = books.map { book in
      EditedEntry(book.value.members ?? []) { name in
        let key = keys[name] ?? (try? EditKey(name, facets: facets, at: nil))
        keys[name] = key
        return key
      }
    }
    var places = Dictionary(zip(ids.map(\.singleLine), ids.indices)) { $1 }
    for (id, assignments) in changes {
      let place = places[id] ?? ids.count
      if places.updateValue(place, forKey: id) == nil {
        ids.append(id)
        entries.append(EditedEntry([]) { _ in nil })
      }
      for assignment in assignments { entries[place].apply(assignment) }
    }
    write(entries, named: ids)

    let text = replaced()
    let expected = zip(ids, entries).map { ($0, Node(fields: $1.fields).meaning) }
    let found = (try? YAMLParser.parse(text.bytes, file: file))?.members?.map {
      ($0.key, $0.value.members == nil ? "" : $0.value.meaning)
    }
    guard text.bytes.count <= EditsFile.sizeLimit else {
      throw .error(
        "these edits would make this file larger than \(EditsFile.sizeLimit.asSizeLimit)",
        at: SourceLocation(file: file), remedy: "make them in the catalog instead")
    }
    guard (found ?? []).elementsEqual(expected, by: ==) else {
      throw .error(
        "this file cannot be changed safely, because of how it is laid out",
        at: SourceLocation(file: file),
        remedy: "make the edit by hand, or write the file without anchors, aliases and tags")
    }
    return text
  }

  private mutating func write(_ entries: [EditedEntry], named ids: [String]) {
    func lines(from first: Int, indentation: String) -> [String] {
      (first..<ids.count).flatMap { Self.lines(of: entries[$0], id: ids[$0]) }
        .map { indentation + $0 }
    }
    if root.members != nil, !isBlock(root) {
      let start = layout.offset(of: root.position)
      return replace(start, upTo: end, with: lines(from: 0, indentation: ""))
    }
    for index in books.indices where entries[index].lines.contains(where: \.isChanged) {
      let next = index + 1 < books.count ? layout.offset(of: books[index + 1].keyPosition) : end
      rewrite(books[index], as: entries[index], upTo: next)
    }
    guard ids.count > books.count else { return }
    let indentation = books.first.map(indentation(of:)) ?? ""
    let added =
      (original.isBlank ? Self.heading : []) + lines(from: books.count, indentation: indentation)
    let opening = end > 0 && !original.bytes[end - 1].isLineBreak ? lineEnd : ""
    replacements.append((end..<end, opening + added.map { $0 + lineEnd }.joined()))
  }

  private mutating func rewrite(_ book: Node.Member, as entry: EditedEntry, upTo next: Int) {
    let members = book.value.members ?? []
    let starts = ([book] + members).map { layout.offset(of: $0.keyPosition) } + [next]
    // The members that an alias brings are written somewhere else.
    guard isBlock(book.value), zip(starts, starts.dropFirst()).allSatisfy(<) else {
      return replace(starts[0], upTo: next, with: Self.lines(of: entry, id: book.key))
    }
    for (index, line) in entry.lines.prefix(members.count).enumerated() where line.isChanged {
      if let items = line.value?.items, rewriteItems(of: members[index].value, as: items) {
        continue
      }
      replace(
        starts[index + 1], upTo: starts[index + 2],
        with: line.value.map { [Self.line(line.name, $0)] } ?? [])
    }
    let indentation = indentation(of: members[0])
    let added = entry.lines.dropFirst(members.count).compactMap { line in
      line.value.map { lineEnd + indentation + Self.line(line.name, $0) }
    }
    let place = endOfLine(at: layout.endOfContent(before: next))
    replacements.append((place..<place, added.joined()))
  }

  /// Removes and appends lines of a list that has one for each item, so that the others keep their
  /// comments. For any other list or change it does nothing, and returns false.
  private mutating func rewriteItems(of list: Node, as new: [Node]) -> Bool {
    let old = list.items ?? []
    let wanted = Set(new.map(\.meaning))
    let kept = old.map(\.meaning).filter(wanted.contains)
    let lines = old.compactMap(line(ofItem:))
    guard let last = lines.last, lines.count == old.count, !kept.isEmpty,
      new.map(\.meaning).starts(with: kept)
    else { return false }
    for (item, line) in zip(old, lines) where !wanted.contains(item.meaning) {
      replace(line.start, upTo: endOfLine(at: line.end), with: [])
    }
    let added = new.dropFirst(kept.count).map { last.opening + $0.asYAML }
    let isInBrackets = !last.opening.contains("-")
    if isInBrackets, !added.isEmpty, !last.hasComma, wanted.contains(old[old.count - 1].meaning) {
      replacements.append((last.end..<last.end, ","))
    }
    let place = endOfLine(at: last.end)
    replacements.append(
      (place..<place, added.map { lineEnd + $0 + (isInBrackets ? "," : "") }.joined()))
    return true
  }

  /// Nil unless the item has a line to itself. Its opening is the indentation and any dash.
  private func line(ofItem item: Node) -> (opening: String, start: Int, end: Int, hasComma: Bool)? {
    let start = layout.offset(of: item.position)
    let end = layout.endOfContent(before: start + 1)
    let opening = original.bytes[..<start].reversed().prefix { !$0.isLineBreak }
    let rest = String(utf8: original.bytes[end..<endOfLine(at: end)].prefix { $0 != 0x23 }).trimmed
    guard item.text != nil, opening.allSatisfy(" -".utf8.contains), ["", ","].contains(rest) else {
      return nil
    }
    let text = String(utf8: opening.reversed())
    return (text, start - text.drop { $0 == " " }.count, end, rest == ",")
  }

  /// Replaces the tokens from `start`, and puts the comments that were among them first.
  private mutating func replace(_ start: Int, upTo next: Int, with newLines: [String]) {
    let stop = max(start, layout.endOfContent(before: max(start, next)))
    let lines = layout.comments(in: start..<stop) + newLines
    let indentation = original.indentation(before: start) ?? ""
    guard lines.isEmpty else {
      return replacements.append((start..<stop, lines.joined(separator: lineEnd + indentation)))
    }
    let rest = original.bytes[stop..<endOfLine(at: stop)].drop(while: \.isASCIIWhitespace)
    // With no comment after it, the whole line goes, and the break before it.
    let lineStart = start - indentation.utf8.count
    let breakLength = original.bytes[..<lineStart].suffix(2) == [0x0D, 0x0A] ? 2 : 1
    let first = rest.isEmpty ? max(0, lineStart - breakLength) : start
    replacements.append((first..<rest.startIndex, ""))
  }

  private func replaced() -> EditableText {
    var bytes: [UInt8] = []
    var copied = 0
    for (range, text) in replacements {
      if copied < range.lowerBound { bytes.append(original.bytes, copied..<range.lowerBound) }
      bytes.append(text)
      copied = max(copied, range.upperBound)
    }
    var result = original
    result.bytes = bytes + original.bytes[copied...]
    return result
  }

  /// Whether each member begins a line, with no braces around them.
  private func isBlock(_ node: Node) -> Bool {
    guard let first = node.members?.first else { return false }
    let (start, key) = (layout.offset(of: node.position), layout.offset(of: first.keyPosition))
    return start <= key && !original.bytes[start...].starts(with: "{".utf8)
      && original.indentation(before: key) != nil
  }

  private func indentation(of member: Node.Member) -> String {
    original.indentation(before: layout.offset(of: member.keyPosition)) ?? ""
  }

  private func endOfLine(at offset: Int) -> Int {
    original.bytes.index(from: offset, until: \.isLineBreak)
  }

  private static func lines(of entry: EditedEntry, id: String) -> [String] {
    [id.asYAML + ":"] + entry.fields.map { "  " + line($0.name, $0.value) }
  }

  private static func line(_ name: String, _ value: Node) -> String {
    "\(name.asYAML): \(value.asYAML)"
  }
}

extension Node {
  /// Equal for values that give the same edit. A line that is added after a block of text may change
  /// the white space at its end.
  fileprivate var meaning: String {
    if let text { return text.trimmed.asJSON }
    if let items { return "[\(items.map(\.meaning).joined(separator: ","))]" }
    return members?.map { "\($0.key.asJSON):(\($0.value.meaning))" }.joined() ?? "null"
  }
}
