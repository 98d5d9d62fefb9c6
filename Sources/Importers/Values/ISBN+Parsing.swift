import Bytes
import Catalog

/// Finds an ISBN in what catalogs hold, and never guesses a digit that was lost.
extension ISBN {
  /// The first ISBN in `text` whose check digit is right, without hyphens. Beside it may stand
  /// other identifiers, and the binding that each is for, as in `9780140439083 (pbk.)`.
  package static func parse(_ text: String) -> String? {
    if let whole = single(text) { return whole }
    var depth = 0
    let unqualified = text.filter { character in
      depth += character == "(" ? 1 : 0
      defer { depth -= character == ")" ? 1 : 0 }
      return depth == 0
    }
    if let whole = single(unqualified, restoringZeros: false) { return whole }
    let words = (unqualified.contains(where: \.isNumber) ? unqualified : text)
      .split { " ,;|/()[]".contains($0) }.map(String.init)
    guard words.allSatisfy(mayAccompany) else { return nil }
    return words.lazy.compactMap { single($0, restoringZeros: false) }.first
  }

  /// Whether a word is an identifier, perhaps with its scheme, or one of `labels`.
  private static func mayAccompany(_ word: String) -> Bool {
    let plain = word.squeezed
    return plain.isEmpty || labels.contains(plain) || word.dropLast().contains(":")
      || (plain.count >= 9 && plain.contains(where: \.isNumber))
  }

  private static let labels = Set(
    words: """
      isbn isbn10 isbn13 eisbn ean asin or and pbk pb paperback softcover hbk hb hc hardback hardcover
      cloth ebook ebk epub pdf print online electronic broché relié kart geb rústica
      """)

  /// Whether a spreadsheet has turned this into a rounded number, such as `9.78E+12`.
  static func isRounded(_ text: String) -> Bool {
    text.lowercased().contains("e") && Double(spelled: text) != nil
  }

  private static func single(_ text: String, restoringZeros: Bool = true) -> String? {
    if isRounded(text) {
      let digits = text.utf8.prefix { $0.asciiLowercased != UInt8(ascii: "e") }
        .filter(\.isASCIIDigit)
      return digits.count == 13 && isBelievable(digits) ? String(utf8: digits) : nil
    }
    var rest = text.lowercased()[...]
    for label in ["urn:", "isbn-10", "isbn-13", "isbn10", "isbn13", "isbn"] {
      rest = rest.trimmingPrefix(label)
    }
    if rest.hasSuffix(".0") { rest.removeLast(2) }
    var digits = Array(rest.filter { !" -‐‑–.,:='\"[]".contains($0) }.uppercased().utf8)
    // A spreadsheet leaves only digits. Nine with hyphens are an SBN, which an ISBN has a 0 before.
    if restoringZeros, (7...9).contains(digits.count),
      digits.count == 9 || !rest.contains(where: "-.".contains)
    {
      digits = repeatElement(UInt8(ascii: "0"), count: 10 - digits.count) + digits
    }
    return isBelievable(digits) ? String(utf8: digits) : nil
  }

  /// One rounded number in ten would pass the check by luck.
  private static func isBelievable(_ digits: [UInt8]) -> Bool {
    isValid(digits) && !digits.reversed().starts(with: "000000".utf8)
  }
}
