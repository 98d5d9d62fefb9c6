import Bytes

/// What a player needs to know of an audio file. The cache keeps it among the file's facts.
package struct Recording: Equatable, Sendable {
  package struct Chapter: Equatable, Sendable {
    /// In milliseconds.
    package let start: Int
    /// Empty if the file gives none.
    package let title: String
  }

  /// Later ones are left out.
  static let chapterLimit = 2_000

  /// The track's own.
  package let title: String?
  package let narrators: [String]
  package let milliseconds: Int
  /// In order. A file that is not divided has none.
  package let chapters: [Chapter]
  package private(set) var hasDRM = false

  init(title: String?, narrators: [String], milliseconds: Int, chapters: [Chapter]) {
    self.title = title?.singleLine.prefix(bytes: 400).nonEmpty
    self.narrators = narrators.map { $0.singleLine.prefix(bytes: 400) }
    self.milliseconds = milliseconds
    let within = chapters.filter { $0.start >= 0 && ($0.start < milliseconds || milliseconds == 0) }
      .sorted { $0.start < $1.start }.distinct(by: \.start).elements.prefix(Self.chapterLimit)
    self.chapters = (within.count > 1 ? within : []).map {
      Chapter(start: $0.start, title: $0.title.singleLine.prefix(bytes: 400))
    }
  }

  init(_ facts: DocumentFacts) {
    self.init(
      title: facts["recording_title"].first, narrators: facts["recording_narrator"],
      milliseconds: facts["recording_length"].first.flatMap { Int($0) } ?? 0,
      chapters: facts["recording_chapter"].map { line in
        let start = line.prefix { $0 != " " }
        return Chapter(start: Int(start) ?? 0, title: String(line[start.endIndex...]))
      })
    hasDRM = !facts[DocumentFacts.drm].isEmpty
  }

  func add(to facts: inout DocumentFacts) {
    facts.add("recording_title", title)
    facts.add("recording_narrator", narrators)
    facts.add("recording_length", String(milliseconds))
    facts.add("recording_chapter", chapters.map { "\($0.start) \($0.title)" })
  }
}

extension DocumentFacts {
  static let album = "recording_album"
  static let drm = "recording_drm"

  /// What one of several tracks says of the whole book, whose title is the album's.
  package var ofAllTracks: DocumentFacts {
    var whole = self
    whole.all.removeAll { $0.field == "title" }
    whole.add("title", self[Self.album])
    return whole
  }
}
