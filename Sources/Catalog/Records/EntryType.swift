/// What an entry is, if it is no book.
package enum EntryType: String, CaseIterable, Sendable {
  case article, chapter, paper, thesis, report

  /// By its name here, or in BibTeX, RIS, CSL, Zotero or Crossref.
  package init?(spelled name: String) {
    guard let type = Self.byName[name.lowercased().filter(\.isLetter)] else { return nil }
    self = type
  }

  private var otherNames: String {
    switch self {
    case .article:
      """
      articlejournal journalarticle articlemagazine magazinearticle articlenewspaper \
      newspaperarticle preprint postedcontent jour ejour mgzn news
      """
    case .chapter:
      "incollection inbook inreference booksection bookchapter entryencyclopedia encyclopediaarticle chap echap"
    case .paper:
      "inproceedings conference paperconference conferencepaper proceedingsarticle conf cpaper"
    case .thesis: "phdthesis mastersthesis dissertation thes"
    case .report: "techreport rprt"
    }
  }

  private static let byName = Dictionary(
    uniqueKeysWithValues: allCases.flatMap { type in
      "\(type.rawValue) \(type.otherNames)".split(separator: " ").map { (String($0), type) }
    })
}

extension BookRecord {
  /// Reference managers fill these for whole books too, where they mean something else.
  package mutating func removeContainerIfBook() {
    guard entryType == nil else { return }
    (containerTitle, containerVolume, containerIssue, pageRange) = (nil, nil, nil, nil)
  }
}
