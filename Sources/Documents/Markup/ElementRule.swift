import Formats

/// The languages that a chapter mixes. As in a browser, an element's place decides which is its.
enum Vocabulary: Int, CaseIterable { case html, svg, mathML }

/// What becomes of an element. None that holds raw text, such as `style`, is ever written, so a
/// browser finds no tag but those that the writer made.
struct ElementRule: Sendable {
  enum Kind: Sendable {
    case plain
    /// Left out with all that is in it.
    case dropped
    /// Left out, but for what is in it.
    case unwrapped
    /// Likewise, with a space after it.
    case spaced
    /// Closed until a reader opens it.
    case spoiler
    case link, image, object, player, svg, math
    /// MathML's `mfenced`, which browsers no longer draw.
    case fenced
    /// Where MathML has text.
    case token
    /// Shown, but no part of the running text.
    case annotation
    case ruby, rubyText, heading, list, listItem, table, tableSection, row, cell, caption, column
  }

  /// What is written.
  let tag: String
  let kind: Kind
  var isBlock = false
  var isVoid = false

  init(_ tag: String, _ kind: Kind = .plain, isBlock: Bool = false, isVoid: Bool = false) {
    self.tag = tag
    self.kind = kind
    self.isBlock = isBlock
    self.isVoid = isVoid
  }

  static let dropped = ElementRule("", .dropped)
  static let unwrapped = ElementRule("", .unwrapped)
  static let div = ElementRule("div", isBlock: true)
  static let span = ElementRule("span")
  static let image = ElementRule("img", .image, isVoid: true)

  static func named(_ name: MarkupTree.Name, in vocabulary: Vocabulary) -> ElementRule {
    let local = name.isForeign ? "" : name.local
    return switch vocabulary {
    case .html: html[local] ?? unwrapped
    case .svg: svg[local] ?? dropped
    case .mathML: mathML[local] ?? unwrapped
    }
  }

  private static let html = table(
    all(
      """
      abbr b bdi bdo big cite code data del dfn em font i ins kbd map mark q s samp small span
      strike strong sub sup time tt u var
      """),
    all(
      """
      address article aside blockquote center details div figcaption figure footer header hgroup
      nav p pre section summary
      """, isBlock: true),
    all("h1 h2 h3 h4 h5 h6", .heading, isBlock: true), all("ol ul dl", .list, isBlock: true),
    all("li dt dd", .listItem, isBlock: true), all("table", .table, isBlock: true),
    all("thead tbody tfoot colgroup", .tableSection), all("tr", .row, isBlock: true),
    all("td th", .cell, isBlock: true), all("caption", .caption, isBlock: true),
    all("col", .column, isVoid: true), all("br hr", isBlock: true, isVoid: true),
    all("wbr source track", isVoid: true), all("ruby", .ruby), all("rb rt rp", .rubyText),
    all("a", .link), all("area", .link, isVoid: true), all("audio video", .player),
    all("object embed", .object), all("svg", .svg), all("math", .math), [("img", image)],
    "main form fieldset legend".words.map { ($0, div) },
    "acronym button label nobr".words.map { ($0, span) },
    // `case` is EPUB's, and is followed by a `default`. `xml` holds Word's settings.
    all(
      "head title script style template iframe frameset noframes select textarea dialog case xml",
      .dropped))

  /// No animation, which can set any attribute, and no `foreignObject`.
  private static let svg = table(
    all(
      """
      svg g defs symbol use switch image path rect circle ellipse line polyline polygon text tspan
      textPath linearGradient radialGradient stop pattern clipPath mask marker view filter feBlend
      feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
      feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
      feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
      feSpecularLighting feSpotLight feTile feTurbulence
      """), all("a", .link), all("title desc", .annotation))

  private static let mathML = table(
    all(
      """
      maction menclose merror mfrac mmultiscripts mover mpadded mphantom mprescripts mroot mrow
      mspace msqrt mstyle msub msubsup msup mtable mtd mtr munder munderover none semantics
      """), all("mi mn mo ms mtext", .token), all("annotation", .annotation),
    all("annotation-xml script style", .dropped),
    [("mfenced", ElementRule("mrow", .fenced)), ("mlabeledtr", ElementRule("mtr"))])

  private static func all(
    _ tags: String, _ kind: Kind = .plain, isBlock: Bool = false, isVoid: Bool = false
  ) -> [(String, ElementRule)] {
    tags.words.map { ($0.lowercased(), ElementRule($0, kind, isBlock: isBlock, isVoid: isVoid)) }
  }

  private static func table(_ groups: [(String, ElementRule)]...) -> [String: ElementRule] {
    Dictionary(groups.joined()) { first, _ in first }
  }
}

extension MarkupTree.Name {
  /// Whether it is another program's, such as Word's `o:p` or `st1:address`, which means nothing
  /// to a browser whatever its local name.
  var isForeign: Bool {
    guard !prefix.isEmpty, !["svg", "m", "mml", "math", "epub", "html", "xhtml"].contains(prefix)
    else { return namespace.hasPrefix("http://schemas.") }
    return !namespace.hasPrefix("http://www.w3.org/")
      && !namespace.hasPrefix("http://www.idpf.org/")
  }
}
