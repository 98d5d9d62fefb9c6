import Bytes
import Platform

/// What the name of an audio file, and of its folder, says of its place in a book.
struct Track {
  /// Where an unnumbered track is played.
  enum Place: Comparable { case opening, body, closing }

  let stem: Path
  /// Whether its format usually holds a whole book.
  let isUsuallyWhole: Bool
  /// For a file in a folder such as `CD 2`, `Chapter 2` or `Emma (Disc 2 of 3)`.
  let disc: (title: String, number: Int)?
  let numbers: [Int]
  let letters: String

  private static let discWords = Set(
    words:
      "cd disc disk disco disque dvd part pt parte partie teil deel side tape cassette kassette диск часть"
  )
  private static let chapterWords = Set(
    words:
      "track chapter chap ch section capítulo pista chapitre piste kapitel titel capitolo traccia faixa hoofdstuk глава"
  )
  static let partWords = discWords.union(chapterWords)
  /// What may stand for a disc's number, as in `Part Two`, `Disc II` and `Side B`.
  private static let numerals = [
    "one two three four five six seven eight nine ten", "i ii iii iv v vi vii viii ix x", "a b c d",
  ].map { $0.split(separator: " ").map(String.init) }
  private static let openings = Set(
    words: "intro introduction preface foreword prologue prolog prólogo openingcredits")
  private static let closings = Set(
    words: "outro epilogue epilog epílogo afterword credits endcredits closingcredits")

  init(_ stem: Path, isUsuallyWhole: Bool) {
    self.stem = stem
    self.isUsuallyWhole = isUsuallyWhole
    disc = Self.disc(named: stem.parent.name)
    numbers = stem.name.digitRuns.compactMap { Int($0) }
    letters = stem.name.squeezed.filter { !$0.isNumber }
  }

  var folder: Path { disc == nil ? stem.parent : stem.parent.parent }
  var prefix: String { String(stem.name.prefix { !$0.isNumber }) }
  var isPadded: Bool { stem.name.digitRuns.contains { $0.hasPrefix("0") } }

  var place: Place {
    guard numbers.isEmpty, disc == nil else { return .body }
    return Self.openings.contains(letters)
      ? .opening : Self.closings.contains(letters) ? .closing : .body
  }

  /// Whether what follows its number names a part of a book, as in `Emma - 02 - Chapter 1`.
  var isNamedAsChapter: Bool {
    stem.name.split(whereSeparator: \.isNumber).dropFirst(prefix.isEmpty ? 0 : 1).contains {
      piece in
      let name = String(piece).squeezed
      let words = piece.split { !$0.isLetter }.map { String($0).squeezed }
      return Self.openings.contains(name) || Self.closings.contains(name)
        || (words.count <= 2 && Self.chapterWords.contains(words.first ?? ""))
    }
  }

  /// `Emma` for `Emma - Part 01` or `01 Emma`, and nil for `Chapter 1`.
  var sharedTitle: String? {
    guard disc == nil else { return nil }
    let isAfterNumber = prefix.squeezed.isEmpty
    return Self.withoutLabel(
      isAfterNumber ? String(stem.name.drop { !$0.isLetter }.prefix { !$0.isNumber }) : prefix
    ).title.nonEmpty
  }

  func word(beforeNumber index: Int) -> String {
    let tokens = DateToken.all(in: stem.name).filter { $0.digits != nil || $0.letters != nil }
    let place = tokens.indices.filter { tokens[$0].digits != nil }.dropFirst(index).first ?? 0
    return tokens[..<place].last?.letters ?? ""
  }

  static func playsBefore(_ left: Track, _ right: Track) -> Bool {
    let (one, other) = (
      (left.place, left.disc?.number ?? 0), (right.place, right.disc?.number ?? 0)
    )
    if one != other { return one < other }
    if left.numbers != right.numbers {
      return left.numbers.lexicographicallyPrecedes(right.numbers)
    }
    return left.stem < right.stem
  }

  private static func disc(named name: String) -> (title: String, number: Int)? {
    for start in name.indices where name[start].isNumber {
      let (title, label) = withoutLabel(String(name[..<start]))
      if partWords.contains(label), let number = Int(name[start...].prefix(while: \.isNumber)) {
        return (title, number)
      }
    }
    let last = name.split { !$0.isLetter }.last ?? ""
    let (title, label) = withoutLabel(
      String(name[..<(last.isEmpty ? name.startIndex : last.startIndex)]))
    let number = numerals.lazy.compactMap { $0.firstIndex(of: last.lowercased()) }.first
    return discWords.contains(label) ? number.map { (title, $0 + 1) } : nil
  }

  /// Parts `Emma - Part ` into `Emma` and `part`.
  private static func withoutLabel(_ text: String) -> (title: String, label: String) {
    let isMark = { (character: Character) in " -–_.,([#".contains(character) }
    let reversed = text.reversed().drop(while: isMark)
    let label = String(reversed.prefix(while: \.isLetter).reversed()).squeezed
    guard partWords.contains(label) else { return (String(reversed.reversed()), "") }
    return (String(reversed.drop(while: \.isLetter).drop(while: isMark).reversed()), label)
  }
}
