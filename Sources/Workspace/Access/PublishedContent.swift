import Catalog
import Diagnostics
import Platform

/// The books, notes and pages that this build may publish. It holds nothing of any other.
package struct PublishedContent: Sendable {
  package let site: SiteFolder
  package let books: [Book]
  package let noteFiles: [BookID: MarkdownFile]
  package let pages: [FreePage]
  package let lists: [ReadingList]
  package let introductions: [Introduction]
  /// Whether no book is withheld.
  package let isWhole: Bool
  package let withheldFiles: WithheldFiles
  package let withheldNames: WithheldNames
  /// In the owner's view, what a build for everyone would leave out. Empty in any other.
  package var shownOnlyToOwner: [WithheldThing] = []

  /// The owner's Markdown outside notes, each with a route as deep as the page that shows it.
  package var passages: [(passage: Passage, route: Route)] {
    pages.map { ($0.file.passage, $0.route) }
      + lists.flatMap { list in list.blocks.map { ($0.passage, list.page.route) } }
      + introductions.map { ($0.file.passage, Route.List.group($0.kind, slug: "_").first) }
  }

  /// Where a line of a book's notes was written: in its note file, or else in its catalog entry.
  package func location(ofNoteLine line: Int, of book: Book) -> SourceLocation {
    noteFiles[book.id]?.location(ofBodyLine: line) ?? book.record.location
  }
}
