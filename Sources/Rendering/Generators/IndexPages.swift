import Catalog
import Mustache
import Theme
import Workspace

/// The front page with the shelves that the owner has chosen, and the pages for further tags.
struct IndexPages: OutputGenerator {
  private static let template = TemplateName("index", section: .inShelves)
  /// Shelves differ too much in size to be paged by number alone.
  private static let byteLimit = 110_000
  private static let mostShelves = 24
  /// An allowance for the markup round a shelf's cards.
  private static let shelfOverhead = 400

  let templates = [template]

  func outputs(of model: SiteModel) throws -> [OutputList] {
    let front = FrontPage(of: model)
    let strings = model.theme.strings
    let pages = try pagination(of: front.tags, after: front.otherShelves, in: model)
    let list = OutputList(count: pages.count) { index in
      let tags = front.tags[pages.items(on: index + 1)].map { $0.value(strings: strings) }
      let page = PlannedOutput(
        pages.route[page: index + 1], template: Self.template, title: model.theme.title,
        description: model.settings.description,
        members: (index == 0 ? front.fields(withTags: tags) : FrontPage.laterFields(withTags: tags))
          + [.init(.pagination, pages.value(for: index + 1, strings: strings))])
      return [page]
    }
    return [list]
  }

  func entryPoints(of model: SiteModel) -> [Route] { [Route.List.shelves.first] }

  private func pagination(of shelves: [Shelf], after first: [Shelf], in model: SiteModel) throws
    -> Pagination
  {
    var renderer = PageRenderer(RenderCache(for: model))
    var cardSizes: [Int: Int] = [:]
    func size(of shelf: Shelf) throws -> Int {
      try shelf.books.reduce(Self.shelfOverhead + 3 * shelf.name.utf8.count) { total, book in
        let size = try cardSizes[book] ?? renderer.fragment(.card, ofBook: book).size
        cardSizes[book] = size
        return total + size
      }
    }
    var edges = [0]
    var used = try first.reduce(0) { try $0 + size(of: $1) }
    for (index, shelf) in shelves.enumerated() {
      let (onPage, bytes) = (index - edges[edges.count - 1], try size(of: shelf))
      if onPage == min(model.settings.pageSize, Self.mostShelves)
        || (onPage > 0 && used + bytes > Self.byteLimit)
      {
        edges.append(index)
        used = 0
      }
      used += bytes
    }
    return Pagination(.shelves, edges: edges + [shelves.count])
  }
}
