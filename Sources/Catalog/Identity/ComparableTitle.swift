import Bytes
import Text

/// A title as it is compared: without case, accents, spaces, punctuation or a leading article.
package struct ComparableTitle: Sendable {
  package enum Likeness: Comparable, Sendable {
    case different
    /// One is the main part of the other, and they are not different volumes.
    case related
    /// They are equal, but for a subtitle that only one has.
    case sameButForSubtitle
    case same
  }

  /// With its subtitle.
  private let whole: String
  /// Without a subtitle that the source keeps in a field of its own.
  private let proper: String
  /// What colons, dashes and brackets separate.
  private let parts: [String]
  private let numbers: Set<String>

  package init(_ written: String, subtitle: String?) {
    let title = Self.withoutSeries(written)
    let text = [title, subtitle].compactMap(\.self).joined(separator: ": ")
    whole = Self.key(text)
    proper = Self.key(title)
    let marked = [" - ", " – ", "—", ", or"].reduce(text) { $0.replacing($1, with: ":") }
    parts = marked.split { ":;([".contains($0) }.map { Self.key(String($0)) }
    numbers = Set(text.comparableWords.filter { $0.allSatisfy(\.isNumber) })
  }

  /// Without what Goodreads adds, as in `Dune (Dune, #1)`.
  package static func withoutSeries(_ title: String) -> String {
    guard title.hasSuffix(")"), let bracket = title.lastIndex(of: "("),
      title[bracket...].contains("#")
    else { return title }
    return title[..<bracket].trimmed.nonEmpty ?? title
  }

  /// Without what is in brackets at the end, and then without the subtitle.
  static func shortenings(of title: String) -> [String] {
    let main = title.prefix { !"([（".contains($0) }.trimmed
    return [main, main.prefix { !":：".contains($0) }.trimmed].filter { !$0.isEmpty && $0 != title }
  }

  func likeness(to other: ComparableTitle) -> Likeness {
    if whole == other.whole { return .same }
    if whole == other.proper || proper == other.whole { return .sameButForSubtitle }
    let isRelated =
      (numbers.isEmpty || other.numbers.isEmpty || !numbers.isDisjoint(with: other.numbers))
      && (parts.first == other.parts.first || parts.contains(other.proper)
        || other.parts.contains(proper))
    return isRelated ? .related : .different
  }

  /// Without an article in front, or at the end as in `Hobbit, The`.
  static func words(of title: String) -> ArraySlice<String> {
    let words = title.replacing("&", with: " and ").comparableWords
    guard words.count > 1, let last = words.last else { return words[...] }
    if Ordering.articles.contains(words[0]) { return words.dropFirst() }
    let isInverted = Ordering.articles.contains(last) && title.lowercased().hasSuffix(", " + last)
    return words.dropLast(isInverted ? 1 : 0)
  }

  private static func key(_ text: String) -> String { words(of: text).joined() }
}

extension String {
  /// Without case, punctuation or the accents of European letters.
  var comparableWords: [String] {
    let plain = decomposed.unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
    return Slug.readable(String(UnicodeScalarView(plain))).split(separator: "-").map(String.init)
  }
}
