import Bytes
import Catalog
import Mustache
import Theme
import Workspace

/// The owner's lists, and a page of them all.
struct ListPages: OutputGenerator {
  private static let ordered = TemplateName("list", section: .inLists)
  private static let queried = TemplateName("query-list", section: .inLists)
  private static let directory = TemplateName("lists", section: .inLists)

  let templates = [ordered, queried, directory]

  func outputs(of model: SiteModel) -> [OutputList] {
    let lists = model.curation.lists
    guard !lists.isEmpty else { return [] }
    let strings = model.theme.strings
    let pages = Pagination(.lists, count: lists.count, pageSize: min(model.settings.pageSize, 24))
    let directory = pages.numbers.map { number in
      let shelves = lists[pages.items(on: number)].map { Shelf($0).value(strings: strings) }
      return PlannedOutput(
        pages.route[page: number], template: Self.directory, title: strings["lists"],
        fields: [.shelves: .list(shelves), .pagination: pages.value(for: number, strings: strings)])
    }
    return [
      OutputList(directory), OutputList(count: lists.count) { Self.pages(ofList: $0, in: model) },
    ]
  }

  func entryPoints(of model: SiteModel) -> [Route] {
    let lists = model.curation.lists.map(\.source.route.first)
    return lists.isEmpty ? [] : [Route.List.lists.first] + lists
  }

  /// A list in the owner's order is one page, so that it prints whole.
  private static func pages(ofList index: Int, in model: SiteModel) -> [PlannedOutput] {
    let (list, parts) = (model.curation.lists[index], model.markdown.curation.lists[index])
    let page = list.source.page
    let search = Value.link("search.html?list=" + page.slug.percentEncoded)
    guard list.source.query == nil else {
      var books = BookList(
        list.books, at: list.source.route, template: queried, title: page.title, in: model)
      (books.description, books.introduction) = (page.description, parts.flatMap(\.html))
      return books.pages.numbers.map { books.page($0, adding: [.init(.searchURL, search)]) }
    }
    var start = 1
    let values = parts.map { part in
      defer { start += part.items.count }
      let items = zip(start..., part.items).map { number, item in
        Value.fields([
          .number: .integer(number), .book: .book(item.book), .comment: .markup(item.comment),
        ])
      }
      return Value.fields([
        .content: .markup(part.html), .number: .integer(start), .items: .list(items),
      ])
    }
    return [
      PlannedOutput(
        list.source.route.first, template: ordered, title: page.title,
        description: page.description,
        fields: [
          .parts: .list(values), .books: .books(list.books), .searchURL: search,
          .countLabel: .text(model.theme.strings.bookCount(list.books.count)),
        ])
    ]
  }
}
