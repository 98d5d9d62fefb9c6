import Bytes
import Catalog
import Formats
import Platform
import Workspace

/// What is made once a book, by whichever thread first needs it, and then used on many pages.
final class RenderCache: Sendable {
  let model: SiteModel
  /// Nil where nothing that is rendered will be kept.
  let dependencies: DependencyTable?
  /// Pages have cards and feeds have OPDS entries. Neither is on offer while those are rendered.
  let fragmentTemplate: TemplateName?
  let fragments: OnceArray<Fragment>
  private let prose: OnceArray<BookProse>

  convenience init(for model: SiteModel, dependencies: DependencyTable? = nil) {
    self.init(
      model, dependencies, prose: OnceArray(count: model.library.books.count), fragment: nil)
  }

  private init(
    _ model: SiteModel, _ dependencies: DependencyTable?, prose: OnceArray<BookProse>,
    fragment: TemplateName?
  ) {
    (self.model, self.dependencies, self.prose) = (model, dependencies, prose)
    fragmentTemplate = fragment
    fragments = OnceArray(count: fragment == nil ? 0 : prose.count)
  }

  /// A cache with the same prose, for the fragments of another template.
  func offering(_ fragment: TemplateName?) -> RenderCache {
    RenderCache(model, dependencies, prose: prose, fragment: fragment)
  }

  @discardableResult
  func prose(ofBook index: Int) -> BookProse {
    prose.withElement(at: index) {
      let book = model.library.books[index]
      return BookProse(of: book, notes: model.markdown.notes(of: book, at: index))
    } _: {
      $0
    }
  }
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
