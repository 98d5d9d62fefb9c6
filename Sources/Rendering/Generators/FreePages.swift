import Mustache
import Workspace

/// The owner's own pages, such as About.
struct FreePages: OutputGenerator {
  private static let template = TemplateName("page")

  let templates = [template]

  func outputs(of model: SiteModel) -> [OutputList] {
    let pages = model.markdown.pages.map { page, html in
      PlannedOutput(
        page.route, template: Self.template, title: page.title, description: page.description,
        fields: [.content: .markup(html)])
    }
    return [OutputList(pages)]
  }

  func entryPoints(of model: SiteModel) -> [Route] { model.markdown.pages.map(\.page.route) }
}
