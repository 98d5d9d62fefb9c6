import Bytes
import Caching
import Platform

/// A recording, whose tags are taken as programs for audiobooks write them.
struct AudioFile: Document {
  static let version = "2"
  static let dependsOnLanguage = true
  /// Only a book's first track is asked for a cover.
  static let partsReadTogether: Set<DocumentPart> = []

  private let file: StoredFile
  /// A browser may still play a file that has none, so that is no fault.
  private let tags: AudioTags?

  init(_ file: StoredFile) { self.init(file, language: nil) }

  init(_ file: StoredFile, language: String?) {
    (self.file, tags) = (file, AudioTags(of: file.path, language: language))
  }

  func cover() -> [UInt8]? { tags?.cover }

  func facts() throws(DocumentError) -> DocumentFacts {
    guard let tags else { return DocumentFacts() }
    let titles = tags["TITLE"]
    let albums = tags["ALBUM"].filter { !$0.lowercased().hasPrefix("unknown album") }
      .map(Self.withoutDisc)
    let authors = tags["AUTHOR", "ALBUMARTIST", "ARTIST"].flatMap(Self.names).filter {
      !["unknown artist", "various artists"].contains($0.lowercased())
    }
    // As in `Discworld #3`.
    let series = tags["SERIES", "MOVEMENTNAME", "GROUPING", "CONTENTGROUP", "WORK"].first?
      .split(separator: " #", maxSplits: 1).map(String.init)
    var facts = DocumentFacts()
    facts.add("title", titles.filter { !Self.onlyCounts($0) } + albums)
    facts.add(DocumentFacts.album, albums)
    facts.add(authors.count > 1 ? "authors" : "author", authors)
    facts.add("series", series?.first)
    facts.add(
      "series_index",
      tags["SERIES-PART", "SERIESPART", "MOVEMENTNUMBER"].first.map {
        String($0.prefix { $0 != "/" })
      }
        ?? series?.dropFirst().first)
    facts.add("description", tags["DESCRIPTION", "PODCASTDESC"])
    facts.add("year", tags["DATE"])
    facts.add("publisher", tags["PUBLISHER", "LABEL"])
    facts.add("language", tags["LANGUAGE"])
    facts.add("isbn", tags["ISBN"])
    facts.add(DocumentFacts.drm, tags["drm"])
    let marked = try readingFiles {
      try MP4Chapters(OpenFile(reading: file.path), size: file.size).all()
    }
    Recording(
      title: titles.first,
      narrators: tags["NARRATOR", "NARRATEDBY", "COMPOSER", "PERFORMER"].flatMap(Self.names),
      milliseconds: tags.milliseconds, chapters: marked.isEmpty ? tags.chapters : marked
    ).add(to: &facts)
    return facts
  }

  /// ID3v2.3 parts names with a slash, which a name such as `AC/DC` has too.
  private static func names(in tag: String) -> [String] {
    let parts = tag.split(separator: "/").map(\.trimmed)
    return parts.allSatisfy { $0.contains(" ") } ? parts : [tag]
  }

  /// Whether a title is no more than `Track 01` or `Chapter 1`.
  private static func onlyCounts(_ title: String) -> Bool {
    let letters = title.lowercased().filter(\.isLetter)
    return letters.isEmpty
      ? title.count < 4
      : ["track", "audiotrack", "chapter", "part", "cd", "disc"].contains(letters)
  }

  private static func withoutDisc(_ album: String) -> String {
    let disc = /[ ,\-]{1,3}[(\[]?(?:disc|disk|cd) ?\d{1,3}(?: ?(?:of|\/) ?\d{1,3})?[)\]]?$/
    return album.utf8.count > 400 ? album : album.replacing(disc.ignoresCase(), with: "")
  }
}
