import Bytes
import Catalog
import Mustache
import Platform
import Workspace

/// Every generator's entry points and every book, for search engines. It needs absolute URLs.
struct Sitemap: OutputGenerator {
  /// The most that the sitemap protocol allows in one file.
  private static let limit = 50_000
  private static let route = Route("sitemap.xml")

  let templates: [TemplateName] = [.sitemap, .sitemapIndex]
  let phase = RenderPhase.feeds

  func outputs(of model: SiteModel) -> [OutputList] {
    guard model.settings.baseURL != nil, model.settings.isPrivate != true else { return [] }
    let others = OutputPlan.generators.flatMap { $0.entryPoints(of: model) }
    let parts = Workers.batches(of: Self.limit, in: others.count + model.library.books.count)
    let routes =
      parts.count == 1 ? [Self.route] : parts.indices.map { Route("sitemap-\($0 + 1).xml") }

    @Sendable func location(_ link: String, added: CalendarDate? = nil) -> Value {
      let url = model.settings.canonicalURL(ofPage: link)
      return .fields([.url: Value(url), .added: Value(added?.description)])
    }
    // Computed, so that a build in which no book has changed lists none of them.
    let inputs = Digest(of: others.map(\.path).joined(separator: "\n"))
    let sitemaps = OutputList(count: parts.count) { index in
      let source = PlannedOutput.Source.computed(inputs: inputs) { renderer, _ in
        let books = renderer.reader.allBooks().library.books
        let locations = parts[index].map { place in
          guard place >= others.count else { return location(others[place].link) }
          let book = books[place - others.count]
          return location(Route.link(toBook: book.id), added: book.record.added)
        }
        return try renderer.page(
          PageHead(template: .sitemap, route: routes[index]),
          with: .fields([.locations: .list(locations)]))
      }
      return [PlannedOutput(routes[index], source)]
    }
    guard parts.count > 1 else { return [sitemaps] }
    let index = PlannedOutput(
      Self.route, template: .sitemapIndex,
      fields: [.locations: .list(routes.map { location($0.link) })])
    return [sitemaps, OutputList([index])]
  }
}

extension TemplateName {
  fileprivate static let sitemap = TemplateName("feeds/sitemap")
  fileprivate static let sitemapIndex = TemplateName("feeds/sitemap-index")
}
