import Catalog
import Theme
import Workspace

/// The favourites, the books with no tag, and the newest books.
struct BookLists: OutputGenerator {
  let templates: [TemplateName] = [.favourites, .untagged, .recent]

  func outputs(of model: SiteModel) -> [OutputList] {
    let (library, strings) = (model.library, model.theme.strings)
    var favourites = BookList(
      library.favourites, at: .favourites, template: .favourites, title: strings["favourites"],
      in: model)
    favourites.isCountedOnEveryPage = true
    return [
      favourites,
      BookList(
        library.untagged, at: .untagged, template: .untagged, title: strings["untagged"], in: model),
      BookList(library.recent, at: .recent, template: .recent, title: strings["recent"], in: model),
    ].map { list in OutputList(count: list.pages.count) { [list.page($0 + 1)] } }
  }

  func entryPoints(of model: SiteModel) -> [Route] { [Route.List.favourites.first] }
}

extension TemplateName {
  fileprivate static let favourites = TemplateName("favourites", section: .inFavourites)
  fileprivate static let untagged = TemplateName("untagged", section: .inShelves)
  fileprivate static let recent = TemplateName("recent", section: .inRecent)
}
