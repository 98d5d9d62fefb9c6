import Bytes
import Platform
import Text

/// The order of titles and names in one language.
package struct Ordering: Sendable {
  private static let articlesByLanguage: [String: [String]] = [
    "en": ["the ", "a ", "an "],
    "es": ["el ", "la ", "los ", "las ", "un ", "una "],
    "fr": ["le ", "la ", "les ", "un ", "une ", "l'", "l’"],
    "de": ["der ", "die ", "das ", "ein ", "eine "],
    "it": ["il ", "lo ", "la ", "i ", "gli ", "le ", "un ", "una ", "l'", "l’"],
    "pt": ["o ", "a ", "os ", "as ", "um ", "uma "],
    "nl": ["de ", "het ", "een "],
  ]

  /// Of every language, each as a word.
  static let articles = Set(articlesByLanguage.values.joined().map(\.trimmed))

  private let collator: Collator
  private let letterCollator: Collator
  private let siteArticles: [String]

  package init(language: String) {
    collator = Collator(language: language)
    letterCollator = Collator(language: language, ignoresAccents: true)
    siteArticles = Self.articles(in: language) ?? []
  }

  /// What a book is filed under: no leading punctuation, nor an article of its language.
  package func filingTitle(of book: Book) -> Substring {
    if let stated = book.record.sortTitle { return Self.fromFirstWord(stated[...]) }
    let title = Self.fromFirstWord(book.record.title[...])
    for article in book.record.language.flatMap(Self.articles) ?? siteArticles
    where title.utf8.starts(with: article.utf8, by: { $0.asciiLowercased == $1 }) {
      let rest = Substring(title.utf8.dropFirst(article.utf8.count))
      if !rest.isEmpty { return Self.fromFirstWord(rest) }
    }
    return title
  }

  /// Without leading punctuation, so that `.NET` is filed under N.
  package static func fromFirstWord(_ text: Substring) -> Substring {
    if text.utf8.first?.isASCIIAlphanumeric == true { return text }
    let rest = text.unicodeScalars.drop {
      !$0.properties.isAlphabetic && $0.properties.numericType == nil
    }
    return rest.isEmpty ? text : Substring(rest)
  }

  /// The indices below `count` in the order of their texts, with unique ids breaking ties.
  package func sortedIndices(
    count: Int, workers: Workers, text: @Sendable (Int) -> Substring, id: (Int) -> String
  ) -> [Int] {
    let keys = workers.map(count, batch: 256) { collator.sortKey(of: text($0)) }
    // Most comparisons end within the first bytes, without following a pointer.
    var entries = keys.indices.map { index in
      var start: UInt64 = 0
      for place in 0..<8 {
        start = start << 8 | (place < keys[index].count ? UInt64(keys[index][place]) : 0)
      }
      return (start: start, index: index)
    }
    entries.sort { left, right in
      if left.start != right.start { return left.start < right.start }
      let order = keys[left.index].order(comparedTo: keys[right.index])
      return order != 0
        ? order < 0 : id(left.index).utf8.lexicographicallyPrecedes(id(right.index).utf8)
    }
    return entries.map(\.index)
  }

  /// How many of some sorted books come before another.
  func count(before book: Book, among sorted: some RandomAccessCollection<Book>) -> Int {
    let key = collator.sortKey(of: filingTitle(of: book))
    var (low, high) = (0, sorted.count)
    while low < high {
      let middle = (low + high) / 2
      let other = sorted[sorted.index(sorted.startIndex, offsetBy: middle)]
      let order = collator.sortKey(of: filingTitle(of: other)).order(comparedTo: key)
      if order < 0
        || (order == 0 && other.id.text.utf8.lexicographicallyPrecedes(book.id.text.utf8))
      {
        low = middle + 1
      } else {
        high = middle
      }
    }
    return low
  }

  /// Where each letter starts in a sorted list. There are never more than alphabets have letters:
  /// `#` stands for digits and symbols, and a script without capitals has one entry.
  package func letters(count: Int, text: (Int) -> Substring) -> [(letter: String, start: Int)] {
    let latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map {
      (letterCollator.sortKey(of: String($0)[...]), String($0))
    }
    var known: Set<Unicode.Scalar> = []
    var seen: Set<[UInt8]> = []
    var letters: [(letter: String, start: Int)] = []
    var index = 0
    while index < count {
      let initial = text(index).unicodeScalars.first ?? "#"
      // Whatever lies between two texts with one initial is under the same letter.
      defer {
        index += index + 32 < count && text(index + 32).unicodeScalars.first == initial ? 32 : 1
      }
      guard known.insert(initial).inserted else { continue }
      let entry = letter(for: initial, latin: latin)
      if seen.insert(entry.identity).inserted { letters.append((entry.letter, index)) }
    }
    return letters
  }

  private func letter(for initial: Unicode.Scalar, latin: [(key: [UInt8], letter: String)])
    -> (identity: [UInt8], letter: String)
  {
    guard initial.properties.isAlphabetic else { return ([], "#") }
    guard initial.properties.isCased else {
      return (Array("script \(initial.script)".utf8), String(initial))
    }
    let key = letterCollator.sortKey(of: String(initial)[...])
    // A key ends in a zero. `Æ` has the key of `AE`, which begins with that of `A`.
    let base = latin.first { key.starts(with: $0.key.dropLast()) }
    return base ?? (key, initial.properties.uppercaseMapping)
  }

  private static func articles(in language: String) -> [String]? {
    articlesByLanguage[String(utf8: language.utf8.prefix { $0 != UInt8(ascii: "-") })]
  }
}
