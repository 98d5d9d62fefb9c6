/// A book as web pages: what every format that is read in the site converts to, with nothing
/// unsafe left in it.
///
/// Every URL and file name in it is relative to the book's own folder in the site.
package struct Publication: Equatable, Sendable {
  /// An item of the spine.
  package struct Chapter: Equatable, Sendable {
    /// Empty if the book gives none.
    package var title = ""
    /// False for one that is reached by links, and is no part of the reading order.
    package var isLinear = true
    package var isFixedLayout = false
    package var viewport: Viewport?
    /// `left`, `right` or `center`: where it belongs when two pages are shown.
    package var spread: String?
    /// `vertical-rl` or `vertical-lr`; nil for horizontal text.
    package var writingMode: String?
    package var styleSheets: [String] = []
    /// Of its text, in characters.
    package var length = 0
    /// For a chapter without text, that of the next one.
    package var firstPassage = 1
    package var html: [UInt8] = []
    /// A `template` for each note that it refers to in another chapter.
    package var notes: [UInt8] = []
    /// Of a fixed page: the number that is printed on it, if the book says.
    package var pageLabel: String?
  }

  /// In CSS pixels.
  package struct Viewport: Equatable, Sendable {
    package let width: Int
    package let height: Int
  }

  /// A line of the table of contents.
  package struct ContentsEntry: Equatable, Sendable {
    package let title: String
    /// Nil for a heading that leads nowhere.
    package let url: String?
    /// From 1.
    package let depth: Int
  }

  /// A file that the chapters load.
  package struct Resource: Equatable, Sendable {
    enum Source: Equatable, Sendable {
      case converted([UInt8])
      /// Images, fonts and media stay in the book's file, so that the cache does not double them.
      case entry(String)
      /// An entry that loses its metadata on the way out.
      case image(String)
    }

    package let name: String
    let source: Source
  }

  package var language: String?
  package var isRightToLeft = false
  package var chapters: [Chapter] = []
  package var contents: [ContentsEntry] = []
  package var resources: [Resource] = []
  /// UTF-8 with a form feed after each passage. This and the next are stored apart from the rest.
  var text: [UInt8] = []
  /// What had to be left out, each as the rest of a sentence about the file.
  var omissions: [String] = []

  /// - Parameter index: Into `chapters`.
  package static func page(_ index: Int) -> String { "\(index + 1).html" }
}

/// Where a chapter begins in a book's text.
package struct ChapterStart: Equatable, Sendable {
  package let title: String
  /// From 1.
  package let firstPassage: Int

  package init(title: String, firstPassage: Int) {
    self.title = title
    self.firstPassage = firstPassage
  }
}
