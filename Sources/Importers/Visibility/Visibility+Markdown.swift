import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

extension Visibility {
  /// What a note, a page, a list or an introduction says of itself: in its front matter, by a tag
  /// in its text, or by its name and its folders'.
  ///
  /// - Parameter folder: The folder of all such files, whose own name says nothing.
  package init(
    ofMarkdownAt path: Path, in folder: Path, frontMatter: Node?, body: String, site: Path
  ) {
    var rules = CatalogRules.plain
    (rules.file, rules.source, rules.layout) = (
      path.description, path.route(from: site), .frontMatter
    )
    var maker = RecordMaker(rules)
    self = maker.visibility(of: frontMatter?.members ?? [])
    // An empty file has been cut, and has not had a line taken out.
    places = frontMatter == nil && body.isEmpty ? [] : [.entry(source: rules.source)]
    addMarks(inText: body, of: path, rules: rules)
    Mark(inNamesOf: path, below: folder).map { add($0) }
  }

  /// Finds a tag such as `#private`, a line such as `private:: true`, and the date with which Jekyll begins a post's name.
  mutating func addMarks(inText body: String, of path: Path, rules: CatalogRules) {
    let (location, place) = (SourceLocation(path), Place.entry(source: rules.source))
    if path.stem.first?.isNumber == true, rules.now.isBefore(String(path.stem.prefix(10))) {
      add(Mark(.hides, "its name begins with a date in the future", at: location, in: place))
    }
    for (key, value) in body.inlineFields {
      guard let mark = MarkKey(key, rules: rules), mark.isExplicit,
        case .mark(let effect, let evidence, _) = mark.reading(of: Node(value), rules: rules)
      else { continue }
      add(Mark(effect, evidence, at: location, in: place))
    }
    for tag in body.inlineTags(sparingCode: rules.layout != .vault) {
      guard let effect = Mark.Effect(ofLabel: tag.squeezed) else { continue }
      return add(
        Mark(effect, "its text has the tag \(("#" + tag).quoted)", at: location, in: place))
    }
  }
}

extension RecordMaker {
  /// What front matter says of who may see its file, and nothing else of it.
  mutating func visibility(of members: [Node.Member]) -> Visibility {
    guard !members.isEmpty else { return Visibility() }
    var record = BookRecord(title: "", location: SourceLocation(file: rules.file))
    let plan = plan(of: members)
    fill(&record, plan: ColumnPlan(forAudiencesOf: plan)) { members[$0].value }
    addMarks(to: &record, plan: plan) { members[$0].value }
    return record.visibility
  }
}

extension String {
  /// The lines in which Dataview and Logseq keep a file's properties.
  fileprivate var inlineFields: [(key: String, value: String)] {
    guard contains(byte: UInt8(ascii: ":")) else { return [] }
    return utf8.split(separator: 0x0A).compactMap { line in
      line.prefix(40).firstRange(of: ":: ".utf8).map {
        (String(utf8: line[..<$0.lowerBound]), String(utf8: line[$0.upperBound...]))
      }
    }
  }

  /// Each of Obsidian's tags, and each level of a nested one.
  func inlineTags(sparingCode: Bool) -> [String] {
    guard contains(byte: UInt8(ascii: "#")) else { return [] }
    var bytes = Array(utf8)
    for code in sparingCode ? CodeRanges(in: bytes).all : [] {
      bytes.replaceSubrange(code, with: repeatElement(0x20, count: code.count))
    }
    return bytes.split(whereSeparator: \.isASCIIWhitespace)
      .filter { $0.count > 1 && $0.first == UInt8(ascii: "#") }
      .flatMap { $0.split(whereSeparator: ",/|#".utf8.contains) }.map { String(utf8: $0) }
  }
}
