import Catalog
import Workspace

/// A page for each book.
struct BookPages: OutputGenerator {
  let templates: [TemplateName] = [.book]

  func outputs(of model: SiteModel) -> [OutputList] {
    let books = model.library.books
    let pages = OutputList(count: books.count) { index in
      let book = books[index]
      return [
        PlannedOutput(
          .book(book.id), template: .book, title: book.record.title, book: index,
          fields: [.book: .book(index)])
      ]
    }
    return [pages]
  }
}

extension TemplateName {
  fileprivate static let book = TemplateName("book")
}
