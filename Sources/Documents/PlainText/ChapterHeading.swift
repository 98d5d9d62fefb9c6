import Bytes

/// Tells a chapter's heading in plain text by its words.
enum ChapterHeading {
  private static let numberedWords = Set(
    """
    chapter part book volume act canto stave letter lesson capítulo capitulo parte libro livro
    chapitre partie livre kapitel teil buch capitolo hoofdstuk rozdział глава часть книга розділ
    """.words)
  private static let soleWords = Set(
    """
    preface foreword introduction prologue epilogue afterword conclusion appendix prólogo epílogo
    préface épilogue vorwort prolog epilog prefazione prologo epilogo предисловие пролог эпилог
    """.words)
  private static let numberWords = Set(
    """
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty first second third fourth fifth last
    primero primera premier première primo erstes первая вторая третья
    """.words)

  /// A paragraph, or the heading that it begins with and the rest of it.
  static func blocks(in lines: [String]) -> [TextBlock] {
    // Several together are a table of contents.
    guard let first = lines.first, isHeading(first), !lines.dropFirst().contains(where: isHeading)
    else { return [.paragraph(lines)] }
    // The chapter's name may have a line of its own.
    let count = lines.count == 2 && lines[1].count <= 60 && !lines[1].hasSuffix(".") ? 2 : 1
    let title = lines.prefix(count).joined(separator: " ").drop { $0 == "#" }.trimmed
    return [.heading(title, level: 1)]
      + (lines.count > count ? [.paragraph(Array(lines[count...]))] : [])
  }

  private static func isHeading(_ line: String) -> Bool {
    guard line.utf8.count <= 160, line.count <= 80 else { return false }
    if line.hasPrefix("# ") || line.hasPrefix("## ") { return true }
    if line.hasPrefix("第") { return line.prefix(8).contains(where: "章回".contains) }
    let words = line.split { !$0.isLetter && !$0.isNumber }
    guard let first = words.first, line.first?.isUppercase == true else { return false }
    guard words.count > 1 else {
      return soleWords.contains(first.lowercased())
        || (first.allSatisfy("IVXL".contains)
          && line.dropFirst(first.count).allSatisfy { $0 == "." })
    }
    let number = words[1].lowercased()
    // "Part two of the plan" is a sentence.
    let goesOn = words.count > 2 && words[2].first?.isLowercase == true
    return numberedWords.contains(first.lowercased()) && !goesOn
      && (number.allSatisfy(\.isNumber) || number.allSatisfy("ivxlc".contains)
        || numberWords.contains(number))
  }
}
