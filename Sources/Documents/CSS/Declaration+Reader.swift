import Bytes
import Formats

/// How a declaration changes when its book is one part of a page, in a browser.
extension DeclarationWriter.Declaration {
  /// Given to the families that a book defines, since `@font-face` applies to the whole page.
  static let familyPrefix = "book "

  private static let pixelsPerUnit = [
    "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
  ]
  private static let sizeKeywords = [
    "xx-small": 0.6, "x-small": 0.75, "small": 0.875, "medium": 1, "large": 1.125, "x-large": 1.5,
    "xx-large": 2, "xxx-large": 3,
  ]
  private static let genericFamilies = Set(
    "serif sans-serif monospace cursive fantasy system-ui math inherit initial unset revert".words)

  /// With the standard name and values of a property that EPUB has a prefix for.
  var unprefixed: Self {
    var declaration = self
    if property.hasPrefix("-epub-") { declaration.property = String(property.dropFirst(6)) }
    if property == "-webkit-writing-mode" { declaration.property = "writing-mode" }
    if ["text-combine", "text-combine-horizontal"].contains(declaration.property) {
      declaration.property = "text-combine-upright"
    }
    let keyword: String? =
      switch (declaration.property, value.first?.keyword) {
      case ("text-combine-upright", "horizontal"): "all"
      case ("text-orientation", "vertical-right"), ("text-orientation", "rotate-right"): "mixed"
      case ("text-orientation", "sideways-right"): "sideways"
      case ("text-transform", "-epub-fullwidth"): "full-width"
      case ("writing-mode", "tb-rl"): "vertical-rl"
      default: nil
      }
    if let keyword { declaration.value = [.identifier(keyword)] }
    return declaration
  }

  func value(scalingText: Bool) -> [CSSValue] {
    let scaled = { (values: ArraySlice<CSSValue>) in
      values.map { scalingText ? Self.scaled($0, isTextSize: true) : $0 }
    }
    switch property {
    case "position" where value.first?.keyword == "fixed": return [.identifier("absolute")]
    case "font-size", "line-height": return scaled(value[...])
    case "font-family": return Self.families(value[...])
    case "font":
      // The families come after the size and the line height.
      let first = value.prefix { $0 != .delimiter(",") }
      guard let size = first.lastIndex(where: Self.isSize) else { return value }
      return scaled(value[...size]) + [.space] + Self.families(value[(size + 1)...])
    default: return value.map { Self.scaled($0, isTextSize: false) }
    }
  }

  /// The name in one item of a list of families; nil for a generic one.
  static func family(_ item: [CSSValue]) -> String? {
    if item.count == 1, case .string(let name) = item[0] { return name }
    let words = item.filter { $0 != .space }.map(\.keyword)
    guard !words.isEmpty, !words.contains(nil) else { return nil }
    let name = words.compactMap(\.self).joined(separator: " ")
    return genericFamilies.contains(name) ? nil : name
  }

  /// Each family follows the name that it has if the book defines it.
  private static func families(_ list: ArraySlice<CSSValue>) -> [CSSValue] {
    let items = list.listItems.flatMap { item in
      family(item).map { [[.string(familyPrefix + $0)], item] } ?? [item]
    }
    return Array(items.joined(separator: [.delimiter(",")]))
  }

  private static func isSize(_ value: CSSValue) -> Bool {
    switch value {
    case .number, .function: true
    default: value.keyword.map { sizeKeywords[$0] != nil || $0 == "normal" } ?? false
    }
  }

  /// A length in `rem`, or an absolute size of text, as a multiple of the visitor's size.
  private static func scaled(_ value: CSSValue, isTextSize: Bool) -> CSSValue {
    var factor = isTextSize ? value.keyword.flatMap { sizeKeywords[$0] } : nil
    if case .number(let digits, let unit) = value, let number = Double(digits), abs(number) < 1e6 {
      let pixels = isTextSize ? pixelsPerUnit[unit.lowercased()] : nil
      factor = unit.lowercased() == "rem" ? number : pixels.map { number * $0 / 16 }
    }
    guard let factor else { return value }
    let size = CSSValue.function(
      "var", [.identifier("--hb-font-size"), .delimiter(","), .number("1", unit: "rem")])
    let rounded = CSSValue.number("\((factor * 10_000).rounded() / 10_000)", unit: "")
    return .function("calc", [rounded, .delimiter("*"), size])
  }
}
