import Bytes
import Catalog
import Formats
import Platform
import Workspace

/// What is made once a book, by whichever thread first needs it, and then used on many pages.
final class RenderCache: Sendable {
  let slots: DependencySlots
  let prose: OnceArray<BookProse>
  /// Pages have cards and feeds have OPDS entries. Neither is on offer while those are rendered.
  let fragmentTemplate: TemplateName?
  let fragments: OnceArray<Fragment>

  convenience init(for model: SiteModel) {
    self.init(
      slots: DependencySlots(for: model.library),
      prose: OnceArray(count: model.library.books.count), fragment: nil)
  }

  private init(slots: DependencySlots, prose: OnceArray<BookProse>, fragment: TemplateName?) {
    self.slots = slots
    self.prose = prose
    fragmentTemplate = fragment
    fragments = OnceArray(count: fragment == nil ? 0 : prose.count)
  }

  /// A cache with the same prose, for the fragments of another template.
  func offering(_ fragment: TemplateName?) -> RenderCache {
    RenderCache(slots: slots, prose: prose, fragment: fragment)
  }
}

/// A template of one book, rendered for use at any depth.
struct Fragment: Sendable {
  let bytes: [UInt8]
  let template: Dependency
  /// Besides its template and its book's facts.
  let otherDependencies: [Dependency]
}

/// A book's notes as HTML, and one line that sums it up.
struct BookProse: Sendable {
  private static let summaryLimit = 160

  let notes: [UInt8]
  let summary: String

  init(of book: Book, notes: [UInt8]) {
    self.notes = notes
    let limit = Self.summaryLimit
    let text =
      book.record.description?.prefix(bytes: 4 * limit).singleLine
      ?? PlainText.of(html: notes, limit: limit + 2)
    summary = PlainText.summary(of: text, limit: limit)
  }
}
