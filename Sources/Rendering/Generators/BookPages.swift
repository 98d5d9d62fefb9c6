import Catalog
import Workspace

/// A page for each book.
struct BookPages: OutputGenerator {
  let templates: [TemplateName] = [.book]

  func outputs(of model: SiteModel) -> [OutputList] {
    [OutputList(count: model.library.books.count) { [Self.page(ofBook: $0, in: model)] }]
  }

  static func page(ofBook index: Int, in model: SiteModel) -> PlannedOutput {
    let book = model.library.books[index]
    return PlannedOutput(
      .book(book.id), template: .book, title: book.record.title, book: index,
      fields: [.book: .book(index)])
  }
}

extension TemplateName {
  fileprivate static let book = TemplateName("book")
}
