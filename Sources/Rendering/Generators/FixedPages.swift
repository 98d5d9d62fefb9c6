import Theme
import Workspace

/// The pages that every site has, whatever its books.
struct FixedPages: OutputGenerator {
  private static let pages: [(route: Route, template: TemplateName, titleKey: String)] = [
    (Route("search.html"), TemplateName("search"), "search"),
    (Route("offline.html"), TemplateName("offline"), "offline"),
    (Route("my-library.html"), TemplateName("my-library"), "own_library"),
    (Route("my-notes.html"), TemplateName("my-notes"), "my_notes"),
    (Route("sync.html"), TemplateName("sync"), "sync_title"),
    (.notFound, TemplateName("404"), "not_found"),
  ]

  let templates = pages.map(\.template)

  func outputs(of model: SiteModel) -> [OutputList] {
    let qrCodes = model.assets.qrCodes
    let pages = Self.pages.map {
      PlannedOutput(
        $0.route, template: $0.template, title: model.theme.strings[$0.titleKey],
        fields: [.qrcodeURL: .init(qrCodes?.folder)])
    }
    let scripts = qrCodes.map { library in
      library.files.map { PlannedOutput(Route(library.folder.path + $0.key), .copy($0.value)) }
    }
    return [OutputList(pages), OutputList(scripts ?? [])]
  }
}
