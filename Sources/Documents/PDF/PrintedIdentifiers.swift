import Bytes
import Catalog
import Text

/// Finds a document's own DOI and ISBN in its first pages, and passes over those that it cites.
enum PrintedIdentifiers {
  static let pageLimit = 8
  /// No real page holds more, and what is past it is not looked at.
  private static let pageSizeLimit = 32 << 10

  /// The ISBNs are as printed, the likeliest first, and their check digits are not yet tested.
  static func find(in pages: [ArraySlice<UInt8>]) -> (doi: String?, isbns: [String]) {
    var (doi, isbns): (String?, [String]) = (nil, [])
    for (number, whole) in pages.prefix(pageLimit).enumerated() {
      let page = Array(whole.prefix(pageSizeLimit))
      let all = page.split(separator: 0x0A)
      let lines = all.prefix { !isHeadingOfReferences($0) }
      let labelled = lines.filter(mayHoldIdentifier).map { String(utf8: $0) }
      if !labelled.isEmpty {
        let text = String(utf8: lines.joined(separator: [0x20]).map(\.asciiLowercased))
        let isImprint = imprintSigns.contains { text.contains($0) }
        let dois = labelled.flatMap(dois).distinct { $0.lowercased() }.elements
        if doi == nil, dois.count == 1, number == 0 || isImprint { doi = dois[0] }
        if doi == nil, number == 0 { doi = labelled.lazy.compactMap(arXivDOI).first }
        let own = labelled.flatMap(Self.isbns).distinct(by: \.self).elements
        // A book's editions each have one. Elsewhere, several are a list of other books.
        if isbns.isEmpty, isImprint || (number < 4 && areOneBook(own)) { isbns = own }
      }
      if lines.count < all.count { break }
    }
    return (doi, isbns)
  }

  private static let imprintSigns = [
    "©", "copyright", "all rights reserved", "first published", "printed in", "library of congress",
    "depósito legal", "dépôt légal", "alle rechte", "derechos reservados", "tous droits",
  ]
  private static let referenceHeadings: Set = [
    "references", "bibliography", "works cited", "further reading", "referencias", "bibliografía",
    "bibliografia", "références", "bibliographie", "literatur", "literaturverzeichnis",
  ]

  private static func isHeadingOfReferences(_ line: ArraySlice<UInt8>) -> Bool {
    line.count < 24 && referenceHeadings.contains(String(utf8: line).trimmed.lowercased())
  }

  private static func mayHoldIdentifier(_ line: ArraySlice<UInt8>) -> Bool {
    line.count < 1000 && line.count(where: \.isASCIIDigit) >= 6
  }

  private static func dois(in line: String) -> [String] {
    // An entry in a list of references, whose heading was on an earlier page.
    guard !line.hasPrefix("[") else { return [] }
    return line.split(whereSeparator: \.isWhitespace).compactMap { word in
      var text = word.drop { "([<".contains($0) }
      while let last = text.last,
        ".,;:]>\"”".contains(last)
          || (last == ")" && text.count { $0 == ")" } > text.count { $0 == "(" })
      {
        text.removeLast()
      }
      guard let doi = DOI.parse(String(text)), line.lowercased().contains("doi") else { return nil }
      // One that is cut at the line's end, or that a template left as `10.1145/nnnnnnn.nnnnnnn`.
      let suffix = doi.drop { $0 != "/" }
      return suffix.contains(where: \.isNumber) && !"-/".contains(doi.suffix(1)) ? doi : nil
    }
  }

  /// From the stamp in the margin, such as `arXiv:1706.03762v7 [cs.CL] 2 Aug 2023`.
  private static func arXivDOI(in line: String) -> String? {
    guard line.hasPrefix("arXiv:") else { return nil }
    let stamp = line.dropFirst(6).prefix { !$0.isWhitespace }
    guard let version = stamp.lastIndex(of: "v"), Int(stamp[version...].dropFirst()) != nil,
      stamp[..<version].last?.isNumber == true
    else { return nil }
    return DOI.parse("10.48550/arXiv." + stamp[..<version])
  }

  private static func isbns(in line: String) -> [String] {
    line.uppercased().split(separator: "ISBN", omittingEmptySubsequences: false).dropFirst()
      .compactMap { rest in
        var text = rest.drop { "-‐‑– ".contains($0) }
        if ["10", "13"].contains(text.prefix(2)), text.dropFirst(2).first?.isNumber == false {
          text = text.dropFirst(2)
        }
        let number = text.drop { !$0.isNumber }
        guard text.count - number.count <= 30 else { return nil }
        let length = ["978", "979"].contains(number.prefix(3)) ? 13 : 10
        var (digits, after) = ("", number)
        while digits.count < length, let next = after.popFirst() {
          guard next.isNumber || "X-‐‑–− ".contains(next) else { return nil }
          if next.isNumber || next == "X" { digits.append(next) }
        }
        // A paper's `978-1-4503-5639-8/18/04` is that of the proceedings around it.
        let isWhole = digits.count == length && after.first != "/" && after.first?.isNumber != true
        return isWhole ? digits : nil
      }
  }

  private static func areOneBook(_ isbns: [String]) -> Bool { Set(isbns.map(\.isbnKey)).count == 1 }
}
