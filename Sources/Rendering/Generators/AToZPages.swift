import Bytes
import Catalog
import Theme
import Workspace

/// All books, by title.
struct AToZPages: OutputGenerator {
  private static let template = TemplateName("books", section: .inBooks)

  let templates = [template]

  func outputs(of model: SiteModel) -> [OutputList] {
    let library = model.library
    return [
      OutputList(
        lettered: .books, count: library.books.count, at: .books, template: Self.template,
        title: model.theme.strings["all_books"], in: model,
        text: { library.ordering.filingTitle(of: library.books[$0]) },
        hash: { library.books[$0].id.pageKey.low }, item: { .book($0) })
    ]
  }

  func entryPoints(of model: SiteModel) -> [Route] { [Route.List.books.first] }
}
