import Bytes
import Formats

/// Rewrites a book's selectors for the elements, ids and attributes that its chapters are given.
enum Selector {
  /// The element around the book. Every selector matches only what is inside it.
  private static let scope: [CSSValue] = [.hash("hb-book"), .space]

  /// Nil for one that could reach outside the book, or is no selector.
  static func rewrite(_ selector: [CSSValue], isForChapter: Bool) -> [CSSValue]? {
    // After the scope, a sibling combinator would lead away from it.
    guard let rewritten = renamed(selector, isForChapter: isForChapter)?.trimmed,
      let first = rewritten.first, ![.delimiter("+"), .delimiter("~")].contains(first)
    else { return nil }
    return isForChapter ? scope + rewritten : rewritten
  }

  private static func renamed(_ selector: [CSSValue], isForChapter: Bool) -> [CSSValue]? {
    var result: [CSSValue] = []
    for value in selector {
      switch (result.last, value) {
      case (.delimiter("."), .identifier(let name)):
        result.append(.identifier(name.outsideReadersNames))
      case (.delimiter(":"), .identifier) where value.keyword == "root" && isForChapter:
        result.removeLast()
        result += [.delimiter("."), .identifier(MarkupWriter.htmlTag)]
      case (_, .identifier) where value.keyword == "html":
        result.append(.identifier(MarkupWriter.htmlTag))
      case (_, .identifier) where value.keyword == "body":
        result.append(.identifier(MarkupWriter.bodyTag))
      case (_, .hash(let id)):
        result.append(.hash(id.outsideReadersNames))
      case (let prefix, .delimiter("|")):
        // A namespace, which HTML's elements do without.
        if prefix?.keyword != nil || prefix == .delimiter("*") { result.removeLast() }
      case (_, .block(opening: "[", let test)):
        guard let test = attributeTest(test.trimmed) else { return nil }
        result.append(.block(opening: "[", test))
      case (.delimiter(":"), .function(let name, let arguments)):
        guard let arguments = renamed(arguments, isForChapter: isForChapter) else { return nil }
        result.append(.function(name, arguments))
      case (_, .delimiter(let sign)) where ".:*>+~,-".unicodeScalars.contains(sign):
        result.append(value)
      case (_, .space), (_, .identifier), (_, .number), (_, .string):
        result.append(value)
      default:
        return nil
      }
    }
    return result
  }

  /// Rewrites what is in `[epub|type~="note"]`.
  private static func attributeTest(_ test: [CSSValue]) -> [CSSValue]? {
    let hasPrefix = test.count > 2 && test[1] == .delimiter("|") && test[2].keyword != nil
    guard let name = test.dropFirst(hasPrefix ? 2 : 0).first?.keyword else { return nil }
    let parts = name.split(separator: ":").map(String.init)
    let prefix = hasPrefix ? test[0].keyword ?? "*" : parts.dropLast().first ?? ""
    let local = parts.last ?? name
    let rest = test.dropFirst(hasPrefix ? 3 : 1)
    let isPlain = rest.allSatisfy {
      switch $0 {
      case .space, .identifier, .string: true
      case .delimiter(let sign): "=~|^$*".unicodeScalars.contains(sign)
      default: false
      }
    }
    return isPlain
      ? [.identifier(AttributeRule.renamed(local, prefix: prefix) ?? local)] + rest : nil
  }
}
