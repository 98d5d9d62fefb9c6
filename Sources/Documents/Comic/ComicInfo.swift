import Bytes
import Formats

/// The `ComicInfo.xml` that ComicRack began, and that most programs for comics now write.
struct ComicInfo {
  private let root: XMLElement

  /// It belongs at the top, but is often inside the one folder that was zipped.
  init?(among names: [String], in archive: ZipArchive) {
    let found = names.filter { ("/" + $0.lowercased()).hasSuffix("/comicinfo.xml") }
    guard let name = found.min(by: { $0.count < $1.count }),
      found.count == 1 || !name.contains("/"),
      let root = try? archive.xml(name, limit: 4 << 20, mayBeFlawed: true)
    else { return nil }
    self.root = root
  }

  /// The schema's default for a number is -1.
  private subscript(name: String) -> String? {
    root.elements.first { $0.name.lowercased() == name }?.text.trimmed.nonEmpty.flatMap {
      $0 == "-1" ? nil : $0
    }
  }

  var isRightToLeft: Bool { self["manga"] == "YesAndRightToLeft" }

  /// An index into the images, in the order of their names.
  var frontCover: Int? {
    root.all("Page").first { $0.words(in: "Type").contains("FrontCover") }?["Image"].flatMap {
      Int($0)
    }
  }

  var facts: DocumentFacts {
    // Manga are counted in volumes, while an American comic's volume is the year that it began.
    let number = self["number"] ?? self["volume"].flatMap { Int($0) ?? 0 < 1000 ? $0 : nil }
    var facts = DocumentFacts()
    facts.add("title", title(number: number))
    facts.add("authors", Self.names(in: self["writer"] ?? self["penciller"] ?? ""))
    facts.add("series_index", self["series"] == nil ? nil : number)
    facts.add("year", self["year"] == "0" ? nil : self["year"])
    for (field, name) in [
      ("series", "series"), ("description", "summary"), ("publisher", "publisher"),
      ("language", "languageiso"), ("isbn", "gtin"),
    ] {
      facts.add(field, self[name])
    }
    return facts
  }

  /// Most issues have no title of their own, or only one such as `Chapter 22`.
  private func title(number: String?) -> String? {
    guard let series = self["series"] else { return self["title"] }
    // Without a number, the file's name may be all that tells the issues apart.
    let numbered = number.map { "\(series) \(Int($0).map(String.init) ?? $0)" }
    guard let title = self["title"], title != series else { return numbered }
    let words = title.lowercased().split { !$0.isLetter }.map(String.init)
    let onlyCounts =
      words.isEmpty ? title.hasSuffix(number ?? "#") : words.allSatisfy(Self.countingWords.contains)
    return onlyCounts ? "\(series) \(title)" : title
  }

  private static let countingWords = Set(
    "chapter ch volume vol v issue no part book episode ep tome tomo band capítulo chapitre kapitel"
      .words)

  /// Commas part the names.
  private static func names(in list: String) -> [String] {
    list.split(separator: ",").map(\.trimmed).reduce(into: []) { names, name in
      let isSuffix = ["jr", "jr.", "sr", "sr.", "ii", "iii", "iv"].contains(name.lowercased())
      names.append(isSuffix ? (names.popLast() ?? "") + " " + name : name)
    }
  }
}
