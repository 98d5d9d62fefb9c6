import Theme
import Workspace

/// The pages that every site has, whatever its books.
struct FixedPages: OutputGenerator {
  private static let pages: [(route: Route, template: TemplateName, titleKey: String)] = [
    (Route("search.html"), TemplateName("search"), "search"),
    (Route("offline.html"), TemplateName("offline"), "offline"),
    (.notFound, TemplateName("404"), "not_found"),
  ]

  let templates = pages.map(\.template)

  func outputs(of model: SiteModel) -> [OutputList] {
    let pages = Self.pages.map {
      PlannedOutput($0.route, template: $0.template, title: model.theme.strings[$0.titleKey])
    }
    return [OutputList(pages)]
  }
}
