import Catalog
import Mustache
import Theme
import Workspace

extension OutputList {
  /// The pages of a sorted list, with a bar of letters that links across them.
  ///
  /// - Parameters:
  ///   - field: What templates call the items.
  ///   - text: What an item is filed under.
  ///   - hash: Stands for an item from build to build.
  init(
    lettered field: TemplateField, count: Int, at route: Route.List, template: TemplateName,
    title: String, in model: SiteModel,
    text: (Int) -> Substring, hash: (Int) -> UInt64, item: @escaping @Sendable (Int) -> Value
  ) {
    let (pageSize, strings) = (model.settings.pageSize, model.theme.strings)
    let pages = Pagination(route, count: count, pageSize: pageSize, hash: hash)
    let bar = LetterBar(
      model.library.ordering.letters(count: count, text: text), count: count, pages: pages)
    self.init(count: pages.count) { index in
      let items = pages.items(on: index + 1)
      let page = PlannedOutput(
        route[page: index + 1], template: template, title: title,
        fields: [
          field: .list(items.map(item)), .letters: bar.value(onPageOf: items),
          .sections: bar.sections(of: items, as: field, item: item),
          .countLabel: field == .books ? model.countLabel(count, onPage: index + 1) : .absent,
          .pagination: pages.value(for: index + 1, strings: strings),
        ])
      return [page]
    }
  }
}
