import Bytes
import Catalog
import Diagnostics
import Formats

extension Bibliography {
  private typealias Tag = (name: String, position: Node.Position, lines: [String])

  /// Reads records that run from `TY` to `ER`. A line with no tag continues the one before.
  init(ris bytes: [UInt8], rules: CatalogRules) throws(Diagnostic) {
    self.init(rules: rules, dialect: .ris)
    var tags: [Tag] = []
    func unclosed() -> Diagnostic {
      .error(
        "this record is never closed, so it may be cut short",
        at: tags[0].position.location(in: rules.file),
        remedy: "export the file again, or end the record with the line \"ER  - \"")
    }
    for (index, line) in bytes.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated()
    {
      let position = Node.Position(line: Int32(clamping: index + 1), column: 1)
      let text = String(utf8: line).trimmed
      guard let (name, value) = Self.risTag(in: text) else {
        if !tags.isEmpty { tags[tags.count - 1].lines.append(text) }
        continue
      }
      if name == "ER" {
        if !tags.isEmpty { add(exchange(&tags, with: [])) }
      } else if (name == "TY") == tags.isEmpty {
        tags.append((name, position, [value]))
      } else if tags.isEmpty {
        throw .error(
          "the tag \(name.quoted) is outside any record", at: position.location(in: rules.file),
          remedy: "move it between a record's TY and ER lines")
      } else {
        throw unclosed()
      }
    }
    if !tags.isEmpty { throw unclosed() }
  }

  /// Reads `AU  - value`, and `hidden - yes` or `audience: staff`, which an owner may add.
  static func risTag(in line: String) -> (name: String, value: String)? {
    let name = String(utf8: line.utf8.prefix(12).prefix(while: \.isASCIIAlphanumeric))
    let rest = line.dropFirst(name.count)
    let gap = rest.prefix(while: \.isWhitespace).count
    let (mark, value) = (rest.dropFirst(gap).first, rest.dropFirst(gap + 1))
    // Text that has been through a word processor or a web page has other dashes and spaces.
    let isDash = mark.map("-–—".contains) == true
    let isStandard =
      name.count == 2 && name == name.uppercased() && name.first?.isLetter == true && isDash
      && (gap > 1 || (gap == 1 && value.first?.isWhitespace != false))
    let hides =
      (isDash || mark == ":") && value.first?.isWhitespace == true && name.namesHidingField
    return isStandard || hides ? (name, value.trimmed) : nil
  }

  private mutating func add(_ tags: [Tag]) {
    let type = tags[0].lines[0].uppercased()
    let present = Set(tags.map(\.name))
    let groups = Dictionary(grouping: tags, by: \.name)
    var members: [Node.Member] = []
    // The last page joins the first.
    for first in Array(tags.dropFirst()).distinct(by: \.name).elements where first.name != "EP" {
      let name = Self.columnName(of: first, among: present, inType: type)
      let field = field(named: name)
      var value = value(of: groups[first.name] ?? [], for: field, at: first.position)
      if field == .pageRange, let start = value.text?.nonEmpty,
        let end = groups["EP"]?[0].lines[0].nonEmpty,
        start != end, !start.contains("-")
      {
        value.content = .text("\(start)–\(end)")
      }
      members.append(Node.Member(key: name, keyPosition: first.position, value: value))
    }
    let hasOthers = (groups["AU"] ?? groups["A1"])?.last?.lines.last?.endsInOthers == true
    addEntry(members, at: tags[0].position, facts: ["TY": type, "et al": hasOthers ? "yes" : nil])
  }

  /// A tag that means something else in this kind of record gets a name that is not read.
  private static func columnName(of tag: Tag, among others: Set<String>, inType type: String)
    -> String
  {
    let isWhole = ["BOOK", "EDBOOK", "EBOOK"].contains(type)
    let isPart = ["CHAP", "ECHAP", "CONF", "CPAPER"].contains(type)
    return switch tag.name {
    case "A2" where !isWhole, "A3" where !isWhole: "\(tag.name) (editor)"
    case "A2", "A3", "ED":
      others.isDisjoint(with: ["AU", "A1"]) ? tag.name : "\(tag.name) (editor)"
    case "T2" where !isWhole, "T3" where !isWhole, "BT" where !isWhole: "\(tag.name) (container)"
    case "SN" where isPart: "SN (container)"
    case "VL" where !isWhole: "VL (container)"
    case "VL" where others.isDisjoint(with: ["T2", "T3"]) || Int(tag.lines[0]) == nil: volumeOfWork
    case "SP" where !isWhole || others.contains("EP") || Int(tag.lines[0]) == nil: "SP (start page)"
    default: tag.name
    }
  }

  /// A library's record ends each part with the mark that leads to the next, as in `Salt /`.
  private static func withoutCatalogMark(_ text: String) -> String {
    [" /", " :", " ;", " ="].first(where: text.hasSuffix).map { text.trimmingSuffix($0) }
      ?? text
  }

  private mutating func value(of tags: [Tag], for field: BookField?, at position: Node.Position)
    -> Node
  {
    let lines = tags.flatMap(\.lines).filter { !$0.isEmpty }
    let texts = tags.compactMap { $0.lines.joined(separator: "\n").trimmed.nonEmpty }
    let content: Node.Content
    switch field {
    case .authors:
      content = .list(
        lines.filter { !NameAnnotation.standsForOthers($0) }.map { AuthorName(ris: $0).node })
    case .publisher: content = .text(Self.withoutCatalogMark(texts.first ?? "").trimmingSuffix(","))
    case .title, .series, .containerTitle:
      content = .text(Self.withoutCatalogMark(InlineMarkup.text(ofLine: texts.first ?? "")))
    case .files: return attachments.node(for: lines, at: position)
    case .url, .doi: content = .text(lines.first ?? "")
    case .year:
      // As in `2003///` or `2003/05//Spring`.
      let year = lines.first?.prefix { $0 != "/" } ?? ""
      content = .text(year.count == 4 ? String(year) : lines.first ?? "")
    case .tags, .audience, .isbn, .hidden: content = .text(lines.joined(separator: ";"))
    case .description, .notes, nil: content = .text(texts.joined(separator: "\n\n"))
    default: content = .text(texts.first ?? "")
    }
    return Node(content: content, position: position)
  }
}
