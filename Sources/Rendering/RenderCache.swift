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
  private let summaries: OnceArray<String>

  convenience init(for model: SiteModel, dependencies: DependencyTable? = nil) {
    self.init(
      model, dependencies, summaries: OnceArray(count: model.library.books.count), fragment: nil)
  }

  private init(
    _ model: SiteModel, _ dependencies: DependencyTable?, summaries: OnceArray<String>,
    fragment: TemplateName?
  ) {
    (self.model, self.dependencies, self.summaries) = (model, dependencies, summaries)
    fragmentTemplate = fragment
    fragments = OnceArray(count: fragment == nil ? 0 : summaries.count)
  }

  /// A cache with the same summaries, for the fragments of another template.
  func offering(_ fragment: TemplateName?) -> RenderCache {
    RenderCache(model, dependencies, summaries: summaries, fragment: fragment)
  }

  /// A book's notes as HTML. Few but its own page show them, so each thread keeps those it has made.
  func notes(ofBook index: Int, among made: inout [Int: [UInt8]]) -> [UInt8] {
    if let html = made[index] { return html }
    let html = model.markdown.notes(of: model.library.books[index], at: index)
    made[index] = html
    return html
  }

  /// One line that sums a book up.
  func summary(ofBook index: Int, among made: inout [Int: [UInt8]]) -> String {
    let limit = 160
    return summaries.withElement(at: index) {
      let text =
        model.library.books[index].record.description?.prefix(bytes: 4 * limit).singleLine
        ?? PlainText.of(html: notes(ofBook: index, among: &made), limit: limit + 2)
      return PlainText.summary(of: text, limit: limit)
    } _: {
      $0
    }
  }
}
