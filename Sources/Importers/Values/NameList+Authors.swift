import Bytes
import Catalog
import Formats

extension NameList {
  /// How a source writes several authors in one text.
  enum AuthorStyle: Sendable {
    /// Between commas, unless semicolons or ampersands show that the commas are inside names.
    case list
    /// The same, but the column is for one author, so `Verne, Jules` is one.
    case usuallyOne
    /// Between ampersands only. Calibre doubles one that is part of a name.
    case ampersands
    /// `Last, First`, between semicolons or bars.
    case inverted
  }

  static func authors(in text: String, style: AuthorStyle) -> [String] {
    if style == .list || style == .usuallyOne, text.withBytes(isPlainList),
      style == .list || !text.utf8.contains(UInt8(ascii: ","))
    {
      return split(text, at: ",")
    }
    if NameAnnotation.isPlaceholder(text.trimmed) { return [] }
    switch style {
    case .ampersands:
      return parts(of: text.singleLine, around: " & ").map { $0.replacing("&&", with: "&") }
    case .inverted:
      return split(text, at: ";|\n").map { uninverted(person($0)) }.filter { !$0.isEmpty }
    case .list, .usuallyOne:
      let names = QuotedList.items(in: text.trimmed)?.map(person) ?? people(in: text, style: style)
      // "Unknown, Seamus Heaney" says that the translator is not the author.
      return names.filter { !NameAnnotation.isPlaceholder($0) || $0.lowercased() == "unknown" }
    }
  }

  /// A sort name has a comma of its own.
  static func sortNames(in text: String) -> [String] {
    split(text, at: ";|\n").flatMap { authors(in: $0, style: .ampersands) }
  }

  /// One person's name, without the dates, roles and links beside it.
  static func person(_ text: String) -> String {
    let written = NameAnnotation.removingBrackets(from: text)
    let pieces = commaPieces(of: written)
    let kept = pieces.indices.filter { $0 == 0 || !isAnnotation(pieces[$0], after: pieces[..<$0]) }
    return NameAnnotation.bare(
      kept.count == pieces.count
        ? written.singleLine : kept.map { pieces[$0] }.joined(separator: ", "))
  }

  /// `Jules Verne` for `Verne, Jules`, and `Guy Steele, Jr.` for `Steele, Guy, Jr.`.
  static func uninverted(_ name: String) -> String {
    let pieces = split(name, at: ",")
    guard pieces.count > 1, !isSuffix(pieces[1]) else { return name }
    return (["\(pieces[1]) \(pieces[0])"] + pieces.dropFirst(2)).joined(separator: ", ")
  }

  private static func people(in written: String, style: AuthorStyle) -> [String] {
    let isASCII = written.utf8.allSatisfy { $0 < 0x80 }
    let marked = isASCII ? written : String(written.map { separators[$0] ?? $0 })
    var text = NameAnnotation.removingBrackets(from: marked)
    // Some scripts print a list without quotes.
    if text.hasPrefix("["), text.firstIndex(of: "]") == text.index(before: text.endIndex),
      text.contains(",")
    {
      text = String(text.dropFirst().dropLast())
    }
    let entries = split(text, at: ";|\n")
    guard entries == [text.singleLine] else {
      return entries.flatMap { parts(of: $0, around: " & ") }
        .filter { !NameAnnotation.standsForOthers($0) && !NameAnnotation.isRole($0) }
        .map { person(String($0.trimmingPrefix("and "))) }
    }
    let groups = parts(of: NameAnnotation.bare(entries[0]), around: " & ").flatMap(
      Conjunction.names)
    // Chinese and Japanese names are not inverted, so their commas never stand inside one.
    let mayBeInverted =
      (groups.count > 1 || style == .usuallyOne) && !written.contains { "、，".contains($0) }
    let lists = groups.map(commaSeparated)
    if mayBeInverted, lists.allSatisfy({ $0.hasHeading || isInverted($0.names) }) {
      return lists.flatMap { $0.hasHeading ? $0.names : [$0.names.joined(separator: ", ")] }
    }
    let names = lists.flatMap(\.names)
    let isOne = lists.count == 1 && written.contains(",") && isOnePerson(names)
    return isOne ? ["\(names[1]) \(names[0])"] : names
  }

  /// Whether two pieces are `Austen, Jane` or `Le Guin, Ursula K.`, even in a list.
  private static func isOnePerson(_ pieces: [String]) -> Bool {
    guard pieces.count == 2, AuthorName.isSurname(pieces[0]),
      !pieces.contains(where: mononyms.contains),
      pieces.allSatisfy({
        $0.split(separator: " ").last?.first?.isUppercase == true && !$0.contains(",")
      })
    else { return false }
    let given = pieces[1].split(separator: " ")
    if surnameEndings.contains(where: pieces[1].hasSuffix) || pieces[1].hasPrefix("Mc") {
      return false
    }
    return (given.count == 1 || given.last.map(isInitial) == true)
      && pieces.allSatisfy { $0.contains(where: \.isLowercase) && !$0.contains(where: \.isNumber) }
  }

  /// Hardly any given name ends so.
  private static let surnameEndings = ["ski", "sky", "ska", "ova", "enko", "escu", "berg", "stein"]
  /// Those who are often listed by one name.
  private static let mononyms = Set(
    spaced: """
      Aeschylus Aesop Anonymous Aristophanes Aristotle Cicero Confucius Epictetus Euripides Herodotus \
      Hesiod Homer Laozi Molière Ovid Plato Plutarch Seneca Sophocles Thucydides Unknown Various \
      Virgil Voltaire Xenophon
      """)

  private static let separators: [Character: Character] = [
    "、": ",", "，": ",", "،": ",", "；": ";", "؛": ";",
  ]

  /// Whether this is only full names between commas, as most texts are. Each has several
  /// capitalised words, and does not end in an initial.
  private static func isPlainList(_ bytes: ByteView) -> Bool {
    var (words, isInWord, endsInDot) = (0, false, false)
    for byte in bytes {
      switch Unicode.Scalar(byte) {
      case ",":
        if words < 2 || endsInDot { return false }
        (words, isInWord) = (0, false)
      case " ":
        isInWord = false
      case "a"..."z", "-", "'", ".":
        if !isInWord { return false }
        endsInDot = byte == UInt8(ascii: ".")
      // The bytes of the alphabets before Arabic, none of which has a comma of its own.
      case "A"..."Z", "\u{80}"..."\u{D7}":
        if !isInWord { words += 1 }
        (isInWord, endsInDot) = (true, false)
      default:
        return false
      }
    }
    return words > 1 && !endsInDot
  }

  /// In a library's heading, dates or a role end one name that has commas of its own.
  private static func commaSeparated(_ text: String) -> (names: [String], hasHeading: Bool) {
    var (headings, names): ([String], [String]) = ([], [])
    for piece in commaPieces(of: text) {
      let name = NameAnnotation.bare(String(piece.trimmingPrefix("and ")))
      if headings.count + names.count > 0, isAnnotation(piece, after: names[...]) {
        let isOnePerson = !piece.squeezed.hasSuffix("s") && !NameAnnotation.standsForOthers(piece)
        guard !names.isEmpty, NameAnnotation.isLifeSpan(piece) || (isOnePerson && isInverted(names))
        else { continue }
        headings.append(exchange(&names, with: []).joined(separator: ", "))
      } else if !names.isEmpty, isSuffix(name) || name.split(separator: " ").allSatisfy(isInitial) {
        names[names.count - 1] += ", \(name)"
      } else if !NameAnnotation.standsForOthers(piece) {
        names.append(name)
      }
    }
    return (headings + names, !headings.isEmpty)
  }

  /// After a lone surname, `Ed.` is a given name.
  private static func isAnnotation(_ piece: String, after earlier: ArraySlice<String>) -> Bool {
    if piece == "Ed.", earlier.count == 1, earlier.first?.contains(" ") == false { return false }
    return NameAnnotation.isLifeSpan(piece) || NameAnnotation.isRole(piece)
      || NameAnnotation.standsForOthers(piece)
  }

  /// Cuts at commas outside brackets, and before the dates of `Twain, Mark 1835-1910`.
  private static func commaPieces(of text: String) -> [String] {
    var pieces: [String] = []
    let isBalanced = text.count { $0 == "(" } == text.count { $0 == ")" }
    var depth = 0
    for piece in split(text, at: ",") {
      if isBalanced, depth > 0 {
        pieces[pieces.count - 1] += ", \(piece)"
      } else if let space = piece.lastIndex(of: " "), piece[space...].contains("-"),
        piece[space...].count > 5, !NameAnnotation.isLifeSpan(piece),
        NameAnnotation.isLifeSpan(String(piece[space...]))
      {
        pieces += [String(piece[..<space]), piece[space...].trimmed]
      } else {
        pieces.append(piece)
      }
      depth += piece.count { $0 == "(" } - piece.count { $0 == ")" }
    }
    return pieces
  }

  private static func isInverted(_ pieces: [String]) -> Bool {
    guard pieces.count == 2 else { return false }
    let (family, given) = (pieces[0].split(separator: " "), pieces[1].split(separator: " "))
    return family.count == 1 || given.count == 1 || given.last.map(isInitial) == true
  }

  private static func parts(of text: String, around separator: String) -> [String] {
    text.split(separator: separator).compactMap { $0.trimmed.nonEmpty }
  }

  private static func isSuffix(_ piece: String) -> Bool {
    ["jr", "sr", "ii", "iii", "iv", "phd", "md", "esq", "inc", "ltd", "llc"]
      .contains(piece.squeezed)
  }

  /// `J.` or `J.R.R.`
  private static func isInitial(_ word: Substring) -> Bool {
    word.last == "." && word.split { $0 == "." || $0 == "-" }.allSatisfy { $0.count == 1 }
  }
}
