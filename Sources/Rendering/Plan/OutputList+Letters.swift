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
  init(
    lettered field: TemplateField, count: Int, at route: Route.List, template: TemplateName,
    title: String, in model: SiteModel,
    text: (Int) -> Substring, item: @escaping @Sendable (Int) -> Value
  ) {
    let (pageSize, strings) = (model.settings.pageSize, model.theme.strings)
    let pages = Pagination(route, count: count, pageSize: pageSize)
    let bar = LetterBar(
      model.library.ordering.letters(count: count, text: text), count: count, route: route,
      pageSize: pageSize)
    self.init(count: pages.count) { index in
      let items = pages.items(on: index + 1)
      let page = PlannedOutput(
        route[page: index + 1], template: template, title: title,
        fields: [
          field: .list(items.map(item)), .letters: bar.value(onPageOf: items),
          .sections: bar.sections(of: items, as: field, item: item),
          .countLabel: field == .books ? .text(strings.bookCount(count)) : .absent,
          .pagination: pages.value(for: index + 1, strings: strings),
        ])
      return [page]
    }
  }
}
