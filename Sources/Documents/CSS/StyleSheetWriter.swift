import Bytes
import Formats
import Text

/// Rewrites a book's style sheet as one that is safe, with what it imports in it.
struct StyleSheetWriter {
  /// Of one sheet with its imports. A value in memory is some forty times the size of its text.
  private static let sizeLimit = 4 << 20
  private static let importLimit = 32

  /// False for an SVG file, which shares its document with nothing.
  let isForChapter: Bool
  private(set) var css: [UInt8] = []
  private(set) var writingModes: [WritingModeRule] = []
  private var imported: Set<String> = []
  private var size = 0

  init(isForChapter: Bool) {
    self.isForChapter = isForChapter
  }

  /// - Parameter media: The queries under which it applies; empty for all.
  mutating func write(_ text: [UInt8], links: LinkResolver, media: [CSSValue] = [])
    throws(DocumentError)
  {
    size += text.count
    guard size <= Self.sizeLimit else {
      throw .tooLarge("has a style sheet of more than \(Self.sizeLimit.asSizeLimit)")
    }
    let rules = CSSTokenizer.values(
      in: TextEncoding(ofDocument: text, language: links.source.spine.language).decode(text))
    let styles = DeclarationWriter(links: links, isForChapter: isForChapter)
    if media.isEmpty { return try write(rules: rules, styles) }
    try write(group: "media", condition: media, rules: rules, styles)
  }

  mutating func write(entry: String, of source: EPUBSource, media: [CSSValue]) throws(DocumentError)
  {
    guard imported.count < Self.importLimit, imported.insert(entry).inserted else { return }
    let links = LinkResolver(source: source, entry: entry, isForResource: true)
    try write(source.document(entry), links: links, media: media)
  }

  private mutating func write(rules: [CSSValue], _ styles: DeclarationWriter) throws(DocumentError)
  {
    var prelude: [CSSValue] = []
    for value in rules {
      switch (prelude.first, value) {
      case (nil, .space), (nil, .delimiter(";")): continue
      case (.atKeyword(let name), .block(opening: "{", let block)):
        try write(atRule: name, prelude: prelude.dropFirst().trimmed, block: block, styles)
      case (.atKeyword(let name), .delimiter(";")):
        if name == "import" { try write(import: prelude.dropFirst().trimmed, styles.links) }
      case (_, .block(opening: "{", let block)):
        write(selectors: prelude.listItems, DeclarationWriter.parse(block), styles)
      default:
        prelude.append(value)
        continue
      }
      prelude = []
    }
  }

  private mutating func write(
    selectors: [[CSSValue]], _ declarations: [DeclarationWriter.Declaration],
    _ styles: DeclarationWriter
  ) {
    if let mode = WritingModeRule.mode(in: declarations) {
      writingModes += selectors.compactMap { WritingModeRule(selector: $0, mode: mode) }
    }
    let safe = selectors.compactMap { Selector.rewrite($0, isForChapter: isForChapter) }
    guard !safe.isEmpty else { return }
    write(Array(safe.joined(separator: [.delimiter(",")])), block: styles.css(for: declarations))
  }

  private mutating func write(
    atRule name: String, prelude: [CSSValue], block: [CSSValue], _ styles: DeclarationWriter
  ) throws(DocumentError) {
    switch name {
    case "media", "supports": try write(group: name, condition: prelude, rules: block, styles)
    case "layer": try write(rules: block, styles)
    case "font-face": write(fontFace: DeclarationWriter.parse(block), styles)
    default: break
    }
  }

  private mutating func write(
    group name: String, condition: [CSSValue], rules: [CSSValue], _ styles: DeclarationWriter
  ) throws(DocumentError) {
    guard let condition = styles.safe(condition), !condition.contains(.delimiter(";")) else {
      return
    }
    css.append(css: [.atKeyword(name), .space] + condition.map(Self.onLightPaper))
    css.append("{\n")
    try write(rules: rules, styles)
    css.append("}\n")
  }

  /// Answers a query of the system's colours with "light". The visitor may have chosen otherwise
  /// than their system, and the dark theme replaces a book's colours anyway.
  private static func onLightPaper(_ query: CSSValue) -> CSSValue {
    guard case .block(opening: "(", let content) = query else { return query }
    let words = content.compactMap(\.keyword)
    guard words.first == "prefers-color-scheme" else {
      return .block(opening: "(", content.map(onLightPaper))
    }
    let feature = words.last == "dark" ? "max-width" : "min-width"
    return .block(opening: "(", [.identifier(feature), .delimiter(":"), .number("0", unit: "")])
  }

  private mutating func write(import prelude: [CSSValue], _ links: LinkResolver)
    throws(DocumentError)
  {
    switch prelude.first {
    case .string(let reference), .url(let reference):
      guard let entry = links.target(of: reference) else { return }
      try write(entry: entry, of: links.source, media: prelude.dropFirst().trimmed)
    default: return
    }
  }

  /// A face whose files are all obfuscated or elsewhere is left out.
  private mutating func write(
    fontFace declarations: [DeclarationWriter.Declaration], _ styles: DeclarationWriter
  ) {
    typealias Declaration = DeclarationWriter.Declaration
    let verbatim = DeclarationWriter(links: styles.links, isForChapter: false)
    let sources = verbatim.css(for: declarations.filter { $0.property == "src" })
    let written = declarations.last { $0.property == "font-family" }
    guard !sources.isEmpty, let family = written.flatMap({ Declaration.family($0.value) }) else {
      return
    }
    let name = CSSValue.string((isForChapter ? Declaration.familyPrefix : "") + family)
    let others = declarations.filter { $0.property != "src" && $0.property != "font-family" }
    write(
      [.atKeyword("font-face")],
      block: verbatim.css(for: [Declaration(property: "font-family", value: [name])] + others)
        + sources)
  }

  private mutating func write(_ prelude: [CSSValue], block: [UInt8]) {
    guard !block.isEmpty else { return }
    css.append(css: prelude)
    css.append("{")
    css += block
    css.append("}\n")
  }
}
