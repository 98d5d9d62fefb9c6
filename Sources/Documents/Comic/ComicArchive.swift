import Bytes
import Caching
import Formats
import Platform
import Text

/// A comic that is open for reading: an archive with an image for each page.
struct ComicArchive: Document {
  static let version = "4"

  private let file: StoredFile
  private let archive: ZipArchive
  private let info: ComicInfo?
  /// The images in the order that they are read. Never empty.
  private var pages: [String]
  private let coverPage: String

  init(_ file: StoredFile) throws(DocumentError) {
    self.file = file
    archive = try .ofAnyKind(file)
    let names = archive.names.filter {
      !$0.hasPrefix("__MACOSX/") && $0.split(separator: "/").last?.hasPrefix(".") == false
    }
    info = ComicInfo(among: names, in: archive)
    pages = Self.inNaturalOrder(
      Set(names).filter { ResourceType(entry: $0, mediaType: nil)?.kind == .image })
    guard !pages.isEmpty else { throw .unreadable("has no pages") }
    let marked = info?.frontCover.flatMap { [pages] in pages.indices.contains($0) ? pages[$0] : nil
    }
    pages = Self.withCoversInPlace(pages)
    coverPage = marked ?? pages[0]
  }

  func facts() -> DocumentFacts { info?.facts ?? DocumentFacts() }

  /// Nil for a BMP, which a browser shows but a cover cannot be.
  func cover() throws(DocumentError) -> [UInt8]? {
    coverPage.lowercasedExtension == "bmp" ? nil : try archive.part(coverPage, limit: 64 << 20)
  }

  /// A fixed-layout page for each image, and a line in the contents for each folder of them.
  func publication(workers: Workers) throws(DocumentError) -> Publication? {
    try ConversionLimits.check(fileCount: pages.count)
    var publication = Publication(isRightToLeft: info?.isRightToLeft == true)
    let resources = ResourceList(of: file, in: archive)
    var folders: [Publication.ContentsEntry] = []
    for entry in pages {
      guard let type = ResourceType(entry: entry, mediaType: nil) else { continue }
      let folder = entry.split(separator: "/").dropLast().last.map { String($0).singleLine }
      if let folder, folder != folders.last?.title {
        folders.append(
          .init(title: folder, url: Publication.page(publication.chapters.count), depth: 1))
      }
      let html = MarkupWriter.page(showingImage: resources.add(entry, type: type))
      publication.chapters.append(.init(isFixedLayout: true, html: html))
    }
    if folders.count > 1 { publication.contents = folders }
    try resources.add(to: &publication) { _ in [] }
    return publication
  }

  /// Where `page 2` comes before `page 10`.
  private static func inNaturalOrder(_ names: Set<String>) -> [String] {
    let collator = Collator(language: "en")
    let keyed = names.map { name in
      // Without its extension, `1.jpg` comes before `1-2.jpg` and `1b.jpg`.
      let parts = name[..<(name.lastIndex(of: ".") ?? name.endIndex)].split(separator: "/")
      return (key: parts.flatMap { collator.sortKey(of: $0) + [0] } + name.utf8, name: name)
    }
    return keyed.sorted { $0.key.order(comparedTo: $1.key) < 0 }.map(\.name)
  }

  /// An image that is called the front or the back cover sorts anywhere, but belongs at an end.
  private static func withCoversInPlace(_ pages: [String]) -> [String] {
    let words = pages.map {
      Set(Path("/" + $0).stem.folded.split { !$0.isLetter }.map(String.init))
    }
    // A word that most pages have is the comic's title, and a chapter's cover is not the book's.
    let usual = words[words.count / 2].intersection(words[max(0, words.count / 2 - 1)])
    let firstFolder = Path("/" + pages[0]).parent
    let places = pages.indices.map { index in
      let own = words[index].subtracting(usual)
      guard firstFolder.isInside(Path("/" + pages[index]).parent) else { return 1 }
      if own.isSubset(of: backWords.union(["cover"])), !own.isDisjoint(with: backWords) { return 2 }
      return own.isDisjoint(with: frontWords) || !own.isDisjoint(with: otherCoverWords) ? 1 : 0
    }
    let front = places.firstIndex(of: 0)
    let ranks = places.indices.map { $0 == front ? 0 : max(places[$0], 1) }
    return pages.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }.map { pages[$0] }
  }

  private static let frontWords = Set(
    "cover front frontcover fc portada couverture copertina capa 表紙 封面 обложка".words)
  private static let backWords = Set("back backcover rear bc contraportada 裏表紙 封底".words)
  private static let otherCoverWords = backWords.union(
    "alt alternate alternative variant textless inside inner gallery next".words)
}
