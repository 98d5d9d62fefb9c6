import Bytes
import Formats

/// What becomes of an attribute that is allowed.
struct AttributeRule: Sendable {
  enum Kind: Sendable {
    case plain
    /// Ids or classes.
    case names
    case style
    /// One of SVG's that CSS parses, and that so may hold a URL.
    case presentation
    case resource
    /// A link's destination, or in SVG a resource.
    case href
  }

  /// What is written.
  let name: String
  let kind: Kind

  /// Nil for one that is left out. An `id` is not among these, because the writer records it.
  static func named(_ name: MarkupTree.Name, in vocabulary: Vocabulary) -> AttributeRule? {
    if let renamed = renamed(name.local, prefix: name.prefix) {
      return AttributeRule(name: renamed, kind: .plain)
    }
    guard name.prefix.isEmpty || name.local == "href" else { return nil }
    if name.local.hasPrefix("aria-"), isPlain(name.local) {
      let refers = ["aria-labelledby", "aria-describedby", "aria-details"].contains(name.local)
      return AttributeRule(name: name.local, kind: refers ? .names : .plain)
    }
    return common[name.local] ?? particular[vocabulary.rawValue][name.local]
  }

  /// The new name of one that HTML has no place for, or that the site's scripts might act on.
  static func renamed(_ local: String, prefix: String) -> String? {
    switch (prefix, local) {
    case ("xml", "lang"): "lang"
    case (_, "type") where !prefix.isEmpty && prefix != "xlink": "data-epub-type"
    case ("", _) where local.hasPrefix("data-") && isPlain(local): "data-book" + local.dropFirst(4)
    default: nil
    }
  }

  private static func isPlain(_ name: String) -> Bool {
    name.utf8.allSatisfy { $0.isASCIIAlphanumeric || $0 == UInt8(ascii: "-") }
  }

  private static let common = table([.plain: "dir lang role", .names: "class", .style: "style"])

  /// In the order of `Vocabulary`.
  private static let particular = [
    table([
      .plain: """
      abbr align alt bgcolor border cellpadding cellspacing clear color colspan coords datetime
      default face frame height hidden hreflang kind label loop muted noshade nowrap open reversed
      rowspan rules scope shape size span srclang start summary title translate type usemap valign
      value width
      """, .names: "headers", .resource: "src poster", .href: "href",
    ]),
    table([
      .plain: """
      alignment-baseline amplitude azimuth baseFrequency baseline-shift bias clip-rule clipPathUnits
      color color-interpolation color-interpolation-filters cx cy d diffuseConstant direction
      display divisor dominant-baseline dx dy edgeMode elevation exponent fill-opacity fill-rule
      filterUnits flood-color flood-opacity font-size font-stretch font-style font-variant
      font-weight fr fx fy gradientTransform gradientUnits height image-rendering in in2 intercept
      k1 k2 k3 k4 kernelMatrix lengthAdjust letter-spacing lighting-color markerHeight markerUnits
      markerWidth maskContentUnits maskUnits mode numOctaves offset opacity operator order orient
      overflow paint-order pathLength patternContentUnits patternTransform patternUnits points
      pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits r radius refX
      refY requiredExtensions result rotate rx ry scale seed shape-rendering slope specularConstant
      specularExponent spreadMethod startOffset stdDeviation stitchTiles stop-color stop-opacity
      stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
      stroke-opacity stroke-width surfaceScale systemLanguage tableValues targetX targetY
      text-anchor text-decoration text-rendering textLength transform type unicode-bidi values
      vector-effect viewBox visibility width word-spacing writing-mode x x1 x2 xChannelSelector y y1
      y2 yChannelSelector z
      """,
      .presentation:
        "clip-path fill filter font-family marker-end marker-mid marker-start mask stroke",
      .href: "href",
    ]),
    table([
      .plain: """
      accent accentunder alttext columnalign columnlines columnspacing columnspan depth display
      displaystyle encoding fence form frame height largeop linethickness lspace mathbackground
      mathcolor mathsize mathvariant maxsize minsize movablelimits notation rowalign rowlines
      rowspacing rowspan rspace scriptlevel separator stretchy symmetric voffset width
      """
    ]),
  ]

  private static func table(_ groups: [Kind: String]) -> [String: AttributeRule] {
    groups.reduce(into: [:]) { table, group in
      for name in group.value.words {
        table[name.lowercased()] = AttributeRule(name: name, kind: group.key)
      }
    }
  }
}
