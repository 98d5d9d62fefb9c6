import Bytes
import Catalog
import Formats
import Platform

/// Tells the books of a vault from its diaries, recipes and templates, which must not be published.
struct BookSigns {
  /// What a file has to show that it is about a book, the weakest first.
  private enum Sign: Comparable {
    case nothing, title
    /// A title, and a fact such as a rating.
    case fact
    /// An author, a publisher or a DOI, which articles and recipes have too.
    case credit
    /// An ISBN, or a credit in a folder called Books.
    case book
    /// `type: book` or a tag.
    case mark
  }

  static let cure = "put an author, an ISBN or \"type: book\" in its front matter"

  /// For each document.
  let areBooks: [Bool]
  /// Whether some files call themselves books, so that a credit is not enough.
  let areMarked: Bool

  init(of documents: [MarkdownDocument], in folder: Path, rules: CatalogRules, workers: Workers) {
    let signs = workers.map(documents.count, batch: 64) {
      Self.sign(in: documents[$0], below: folder, rules: rules)
    }
    let areMarked = signs.contains(.mark)
    let enough: Sign = areMarked ? .book : .credit
    var majorities: [Path: Int] = [:]
    for (document, sign) in zip(documents, signs) where !document.isSection {
      majorities[document.path.parent, default: 0] += sign >= enough ? 1 : -1
    }
    let hasClearBooks = signs.contains { $0 >= enough }
    self.areMarked = areMarked
    areBooks = zip(documents, signs).map { document, sign in
      guard sign != .nothing, sign < enough else { return sign != .nothing }
      let isAmongBooks = majorities[document.path.parent, default: 0] > 0
      let isAskedFor = rules.options.publishesNotes || document.isMarkedPublic
      return !areMarked
        && (isAskedFor ? isAmongBooks || !hasClearBooks : isAmongBooks && sign == .fact)
    }
  }

  private static func sign(in document: MarkdownDocument, below folder: Path, rules: CatalogRules)
    -> Sign
  {
    let stated = document.fields.filter { $0.value.texts.contains { !$0.0.trimmed.isEmpty } }
    let fields = Set(stated.compactMap { rules.field(of: $0.key) })
    let folders = (document.path.parent.relative(to: folder.parent) ?? "").split(separator: "/")
      .map { String($0).words.joined() }
    let isTemplate =
      stated.contains { $0.value.texts.contains(where: \.0.isTemplateTag) }
      || folders.dropFirst().contains(where: templateWords.contains)
      || (!fields.contains(.authors)
        && document.path.stem.words.contains(where: templateWords.contains))
    guard !document.isSection, !isTemplate else { return .nothing }
    if document.isMarkedAsBook { return .mark }
    if fields.contains(.isbn) { return .book }
    guard fields.isDisjoint(with: [.authors, .doi, .publisher]) else {
      let isShelved = folders.last?.meansBooks == true && document["type"] == nil
      return isShelved ? .book : .credit
    }
    guard fields.contains(.title) else { return .nothing }
    return fields.isDisjoint(with: [
      .rating, .year, .pageCount, .series, .files, .pdfURL, .finished,
    ])
      ? .title : .fact
  }

  private static let templateWords = Set(
    spaced:
      "template templates plantilla plantillas modeles vorlage vorlagen modelli modelos archetypes")
}

extension String {
  /// Whether this holds a blank for a title or an author, which Obsidian or Hugo fills in.
  var isTemplateTag: Bool {
    guard contains(byte: UInt8(ascii: "{")) || contains(byte: UInt8(ascii: "<")) else {
      return false
    }
    return [
      "{{title", "{{author", "{{VALUE", "{{ title", "{{ replace", "{{ .", "<% ", "<%*", "<%=",
    ]
    .contains { contains($0) }
  }
}
