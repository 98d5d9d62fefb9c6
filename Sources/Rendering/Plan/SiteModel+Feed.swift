import Catalog
import Mustache
import Workspace

extension SiteModel {
  /// What the templates of Atom and OPDS feeds call `feed`.
  func feed(
    at route: Route, title: String, books: some Sequence<Int>, previous: Route? = nil,
    next: Route? = nil
  ) -> Value {
    let newest =
      library.recent.isEmpty ? nil : books.compactMap { library.books[$0].record.added }.max()
    return .fields([
      .title: .text(title), .urn: .text(urn(ofFeed: route)), .url: Value(route),
      .updated: .text(time(of: newest)), .previousURL: Value(previous), .nextURL: Value(next),
    ])
  }

  func urn(ofFeed route: Route) -> String {
    (settings.baseURL?.string ?? "urn:hbsite:feed:") + route.link
  }
}
