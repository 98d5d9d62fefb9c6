import Mustache
import Theme
import Workspace

/// The pages that show some books in a given order.
struct BookList: Sendable {
  let pages: Pagination
  var description = ""
  /// HTML for the first page.
  var introduction: [UInt8] = []
  private let books: [Int]
  private let template: TemplateName
  private let title: String
  private let model: SiteModel

  init(
    _ books: [Int], at route: Route.List, template: TemplateName, title: String, in model: SiteModel
  ) {
    pages = Pagination(route, count: books.count, pageSize: model.settings.pageSize)
    self.books = books
    self.template = template
    self.title = title
    self.model = model
  }

  func page(_ number: Int, group: Value = .absent, adding others: [Value.Member] = [])
    -> PlannedOutput
  {
    PlannedOutput(
      pages.route[page: number], template: template, title: title, description: description,
      members: [
        .init(.books, .books(books[pages.items(on: number)])), .init(.group, group),
        .init(.countLabel, .text(model.theme.strings.bookCount(books.count))),
        .init(.pagination, pages.value(for: number, strings: model.theme.strings)),
        .init(.introduction, .markup(number == 1 ? introduction : [])),
      ] + others)
  }
}
