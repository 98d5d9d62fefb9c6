extension AuthorName {
  /// Whether both have one surname, and first names that do not contradict each other.
  package func mayBe(_ other: AuthorName) -> Bool {
    let (own, others) = (Self.natural(text), Self.natural(other.text))
    let (words, otherWords) = (own.comparableWords, others.comparableWords)
    return words.joined() == otherWords.joined() || fits(words, otherWords)
      || other.fits(otherWords, words)
  }

  /// In any order and without initials, which one source has and another lacks.
  static func mainWords(of text: String) -> Set<String> {
    text.isEmpty ? [] : Set(text.comparableWords.filter { $0.utf8.count > 1 })
  }

  private func fits(_ words: [String], _ otherWords: [String]) -> Bool {
    let surname = String(sortName.prefix { $0 != "," }).comparableWords
    guard !surname.isEmpty,
      let shared = [surname, [surname.joined()]].first(where: { $0.allSatisfy(otherWords.contains) }
      )
    else { return false }
    let own = words.filter { !surname.contains($0) }
    let others = otherWords.filter { !shared.contains($0) }
    guard let first = own.first, let otherFirst = others.first else { return true }
    // `JRR` may be initials.
    let isInitials = own.count == 1 && first == String(others.compactMap(\.first))
    return first.hasPrefix(otherFirst) || otherFirst.hasPrefix(first) || isInitials
  }
}
