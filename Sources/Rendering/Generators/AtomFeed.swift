import Workspace

/// The newest books, for feed readers. It needs absolute URLs.
struct AtomFeed: OutputGenerator {
  private static let template = TemplateName("feeds/atom")
  private static let route = Route("feed.xml")

  let templates = [template]
  let phase = RenderPhase.feeds

  func outputs(of model: SiteModel) -> [OutputList] {
    guard model.settings.baseURL != nil, model.settings.isPrivate != true else { return [] }
    let books = model.library.newestFirst(limit: 50)
    let feed = model.feed(at: Self.route, title: model.theme.title, books: books)
    return [
      OutputList([
        PlannedOutput(
          Self.route, template: Self.template, fields: [.feed: feed, .books: .books(books)])
      ])
    ]
  }
}
