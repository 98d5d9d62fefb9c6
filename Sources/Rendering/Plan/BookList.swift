import Mustache
import Theme
import Workspace

/// The pages that show some books in a given order.
struct BookList: Sendable {
  let pages: Pagination
  var description = ""
  /// For a list whose total a script changes.
  var isCountedOnEveryPage = false
  /// HTML for the first page.
  var introduction: [UInt8] = []
  private let books: [Int]
  private let template: TemplateName
  private let title: String
  private let model: SiteModel

  init(
    _ books: [Int], at route: Route.List, template: TemplateName, title: String, in model: SiteModel
  ) {
    pages = Pagination(route, books: books, pageSize: model.settings.pageSize, in: model)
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
        .init(
          .countLabel, model.countLabel(books.count, onPage: isCountedOnEveryPage ? 1 : number)),
        .init(.pagination, pages.value(for: number, strings: model.theme.strings)),
        .init(.introduction, .markup(number == 1 ? introduction : [])),
      ] + others)
  }
}

extension SiteModel {
  /// A later page that shows no total is not planned anew for each book that its list gains.
  func countLabel(_ count: Int, onPage number: Int) -> Value {
    number == 1 || theme.mayShowTotals ? .text(theme.strings.bookCount(count)) : .absent
  }
}
