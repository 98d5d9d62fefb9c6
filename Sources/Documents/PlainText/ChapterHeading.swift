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

  /// - Parameter paragraphs: A whole book's, each as its lines.
  static func blocks(in paragraphs: [[String]]) -> [TextBlock] {
    withoutListedHeadings(paragraphs.flatMap(blocks(inLines:)))
  }

  /// A printed table of contents is a run of headings that come again later.
  private static func withoutListedHeadings(_ blocks: [TextBlock]) -> [TextBlock] {
    let titles = blocks.map { block -> String? in
      if case .heading(let title, _) = block { title } else { nil }
    }
    let keys = titles.map { $0.map { words(in: $0.lowercased()).prefix(2).joined(separator: " ") } }
    let lastPlaces = Dictionary(zip(keys, keys.indices)) { $1 }
    var blocks = blocks
    for run in keys.indices.split(whereSeparator: { keys[$0] == nil }) where run.count > 3 {
      var listed: Set<String?> = []
      // The first chapter's own heading may come straight after the list.
      for index in run where listed.insert(keys[index]).inserted && lastPlaces[keys[index]] != index
      {
        blocks[index] = .paragraph([titles[index] ?? ""])
      }
    }
    return blocks
  }

  /// A paragraph, or the heading that it begins with and the rest of it.
  private static func blocks(inLines lines: [String]) -> [TextBlock] {
    if lines.count == 2, lines[1].count >= 3, abs(lines[0].count - lines[1].count) <= 3,
      lines[0].contains(where: \.isLetter), lines[1].allSatisfy("=-".contains)
    {
      return [.heading(lines[0], level: lines[1].hasPrefix("=") ? 1 : 2)]
    }
    // Several together are a table of contents.
    guard let first = lines.first, isHeading(first), !lines.dropFirst().contains(where: isHeading)
    else { return [.paragraph(lines)] }
    // The chapter's name may have a line of its own.
    let isNamed =
      lines.count == 2 && lines[1].count <= 60 && lines[1].last.map(".。".contains) == false
    let count = isNamed ? 2 : 1
    let title = lines.prefix(count).joined(separator: " ").drop { $0 == "#" }.trimmed
    return [.heading(title, level: 1)]
      + (lines.count > count ? [.paragraph(Array(lines[count...]))] : [])
  }

  private static func words(in line: String) -> [Substring] {
    line.split { !$0.isLetter && !$0.isNumber }
  }

  static func isHeading(_ line: String) -> Bool {
    guard line.utf8.count <= 160, line.count <= 80 else { return false }
    if line.hasPrefix("# ") || line.hasPrefix("## ") { return true }
    if line.hasPrefix("第") {
      let unit = line.dropFirst().first { !$0.isNumber && !$0.isWhitespace }
      return unit.map("章回卷話".contains) == true && !line.hasSuffix("。")
    }
    let words = words(in: line)
    guard let first = words.first, line.first?.isUppercase == true else { return false }
    guard words.count > 1 else {
      return soleWords.contains(first.lowercased())
        || (first.allSatisfy("IVXL".contains)
          && line.dropFirst(first.count).allSatisfy { $0 == "." })
    }
    // As in `II. THE RED-HEADED LEAGUE`.
    if first.allSatisfy("IVX".contains), line.dropFirst(first.count).hasPrefix(". ") {
      return words.count > 2 && !line.contains(where: \.isLowercase)
    }
    let number = words[1].lowercased()
    // "Part two of the plan" is a sentence.
    let goesOn = words.count > 2 && words[2].first?.isLowercase == true
    return numberedWords.contains(first.lowercased()) && !goesOn
      && (number.allSatisfy(\.isNumber) || number.allSatisfy("ivxlc".contains)
        || numberWords.contains(number))
  }
}
