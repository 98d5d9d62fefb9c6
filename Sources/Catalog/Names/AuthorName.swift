import Bytes
import Formats
import Text

/// A person's or an organisation's name: how it is shown, filed and compared.
package struct AuthorName: Equatable, Sendable {
  package let text: String
  /// The sort name that a source gives.
  package let stated: String?
  /// `Verne, Jules`, or the name itself where it has no surname to put first.
  package let sortName: String
  /// Whether `sortName` is the name's own words, with a comma after the surname.
  package let isInverted: Bool

  package init(_ name: String, stated: String? = nil) {
    (text, self.stated) = (name, stated)
    let derived = Self.plainInversion(of: name) ?? NameParts(name).inverted
    if let stated, stated != derived, !Self.isMechanical(stated, for: name) {
      sortName = stated
      isInverted = stated.contains(", ") && Self.words(stated) == Self.words(name)
    } else {
      sortName = derived ?? String(name.trimmingPrefix("The "))
      isInverted = derived != nil
    }
  }

  /// For a source that says which part is the surname.
  package init(family: String, given: String, suffix: String = "") {
    func joined(_ parts: [String], by separator: String) -> String {
      parts.filter { !$0.isEmpty }.joined(separator: separator)
    }
    let isFamilyFirst = (family + given).unicodeScalars.allSatisfy(\.properties.isIdeographic)
    let whole = isFamilyFirst ? family + given : joined([given, family], by: " ")
    self.init(
      joined([whole, suffix], by: ", "), stated: joined([family, given, suffix], by: ", "))
  }

  /// `Jules Verne` for `Verne, Jules`; any other name as it is.
  package static func natural(_ name: String) -> String {
    name.contains(byte: UInt8(ascii: ",")) ? NameParts(name).natural ?? name : name
  }

  /// Whether the text can only be a surname, as `Austen` and `Le Guin` can.
  package static func isSurname(_ text: String) -> Bool {
    let words = text.split(separator: " ")
    guard let first = words.first, words.count > 1 else { return true }
    return NameWords.beginsSurname(first) || NameWords.isLooseParticle(first)
  }

  /// For each author of a record, the one of its sort names that shares most of the name's words,
  /// or else a transcription at the same place.
  static func statedSortNames(in record: BookRecord) -> [String?] {
    let (authors, stated) = (record.authors, record.authorSort)
    let statedWords = stated.map(words)
    let places = Dictionary(zip(statedWords, stated.indices)) { first, _ in first }
    return authors.enumerated().map { place, author in
      let own = words(author)
      if let equal = places[own] { return stated[equal] }
      // Only neighbours are compared, since a paper may have thousands of authors.
      let shares = (place - 20..<place + 20).clamped(to: stated.indices).map {
        (place: $0, count: own.intersection(statedWords[$0]).count)
      }
      if let best = shares.max(by: { $0.count < $1.count }), best.count * 2 > own.count {
        return stated[best.place]
      }
      guard authors.count == stated.count,
        !own.isDisjoint(with: statedWords[place]) || NameWords.isEastAsian(author[...])
          || author.unicodeScalars.first?.script != stated[place].unicodeScalars.first?.script
      else { return nil }
      return stated[place]
    }
  }

  /// What `NameParts` gives for the usual name, of a few ordinary words, with less work.
  private static func plainInversion(of name: String) -> String? {
    // Bytes from 0xE3 begin the scripts of East Asia.
    guard name.count(ofBytes: { $0 == 0x28 || $0 == 0x2C || $0 >= 0xE3 }) == 0 else { return nil }
    let words = name.utf8.split(separator: 0x20)
    guard words.count > 1, let last = words.last, last.first?.isASCIILetter == true,
      words.allSatisfy({ NameWords.isOrdinary(Substring($0)) })
    else { return nil }
    return String(
      joining: String(Substring(last)), ", ", String(name[..<words[words.count - 2].endIndex]))
  }

  /// Calibre and Goodreads move the last word to the front, whatever it is. That is no choice of
  /// the owner's where it gives `Guin, Ursula K. Le` or `Foundation, Free Software`.
  private static func isMechanical(_ stated: String, for name: String) -> Bool {
    guard let space = name.lastIndex(of: " "),
      stated == "\(name[space...].dropFirst()), \(String(name[..<space]).trimmingSuffix(","))"
    else { return false }
    return NameParts(name).isCertain
  }

  private static func words(_ name: String) -> Set<Substring> {
    Set(Slug.readable(name).split(separator: "-"))
  }
}
