import Bytes
import Formats

/// Rewrites a book's declarations so that they load only its own files, and leaves out any that
/// cannot be made safe.
struct DeclarationWriter {
  struct Declaration {
    /// In lower case, unless it is a custom property.
    var property: String
    var value: [CSSValue]
    var isImportant = false
  }

  /// None of these takes a string as a URL, as `image-set()` does.
  private static let functions = Set(
    """
    attr blur brightness calc circle clamp color color-mix conic-gradient contrast counter counters
    cubic-bezier drop-shadow ellipse fit-content format grayscale hsl hsla hue-rotate hwb inset invert
    lab lch linear-gradient local matrix matrix3d max min minmax oklab oklch opacity path perspective
    polygon radial-gradient rect repeat repeating-linear-gradient repeating-radial-gradient rgb rgba
    rotate rotate3d rotatex rotatey rotatez saturate scale scale3d scalex scaley sepia skew skewx skewy
    steps translate translate3d translatex translatey translatez var -webkit-linear-gradient
    """.words)

  let links: LinkResolver
  /// False for an SVG file, which shares its document with nothing.
  let isForChapter: Bool
  /// Whether sizes of text follow the visitor's choice.
  var scalesText = true

  /// The declarations in a block. Rules that are nested in it are left out.
  static func parse(_ block: [CSSValue]) -> [Declaration] {
    block.split(separator: .delimiter(";")).compactMap { written in
      let parts = written.split(
        separator: .delimiter(":"), maxSplits: 1, omittingEmptySubsequences: false)
      guard parts.count == 2, case let name = parts[0].trimmed, name.count == 1,
        case .identifier(let property) = name[0]
      else { return nil }
      let isImportant = parts[1].trimmed.last?.keyword == "important"
      let value = parts[1].prefix { !isImportant || $0 != .delimiter("!") }.trimmed
      return Declaration(
        property: property.hasPrefix("--") ? property : property.lowercased(), value: value,
        isImportant: isImportant
      ).unprefixed
    }
  }

  /// Rewrites a `style` attribute. Nothing in it stays important, since no rule for the visitor's
  /// colours or layout could then win over it.
  func declarations(in style: String) -> String {
    let written = Self.parse(CSSTokenizer.values(in: Array(style.utf8)))
    let inOrder = written.filter { !$0.isImportant } + written.filter(\.isImportant)
    return String(
      utf8: css(for: inOrder.map { Declaration(property: $0.property, value: $0.value) }))
  }

  /// Rewrites one of SVG's presentation attributes.
  func value(_ text: String, of property: String) -> String? {
    let written = Declaration(property: property, value: CSSTokenizer.values(in: Array(text.utf8)))
    return safeValue(of: written).map { value in
      var css: [UInt8] = []
      css.append(css: value)
      return String(utf8: css)
    }
  }

  func css(for declarations: [Declaration]) -> [UInt8] {
    var css: [UInt8] = []
    for declaration in declarations {
      guard let value = safeValue(of: declaration), !value.isEmpty else { continue }
      css.append(css: [.identifier(declaration.property), .delimiter(":")] + value)
      css.append(declaration.isImportant ? "!important;" : ";")
    }
    return css
  }

  /// Nil if any part is unsafe, or loads what the book lacks.
  func safe(_ values: [CSSValue]) -> [CSSValue]? {
    var result: [CSSValue] = []
    for value in values {
      switch value {
      case .invalid, .atKeyword, .block(opening: "{", _), .delimiter("}"), .delimiter(")"),
        .delimiter("]"):
        return nil
      case .url(let reference):
        guard let url = links.resource(reference) else { return nil }
        result.append(.url(url))
      case .function(let name, let arguments):
        guard Self.functions.contains(name), let arguments = safe(arguments) else { return nil }
        result.append(.function(name, arguments))
      case .block(let opening, let content):
        guard let content = safe(content) else { return nil }
        result.append(.block(opening: opening, content))
      default:
        result.append(value)
      }
    }
    return result
  }

  private func safeValue(of declaration: Declaration) -> [CSSValue]? {
    guard !declaration.property.hasPrefix("--hb-"), declaration.property != "color-scheme" else {
      return nil
    }
    guard declaration.property != "src" else {
      let sources = declaration.value.listItems.compactMap(safe)
      return Array(sources.joined(separator: [.delimiter(",")]))
    }
    guard let value = safe(declaration.value) else { return nil }
    guard isForChapter else { return value }
    return Declaration(property: declaration.property, value: value).value(scalingText: scalesText)
  }
}
