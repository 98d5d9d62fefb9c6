import Catalog
import Mustache
import Workspace

/// A redirect from each former id, or a choice of editions where several books share it.
struct FormerIDPages: OutputGenerator {
  private static let redirect = TemplateName("redirect")
  private static let editions = TemplateName("editions")

  let templates = [redirect, editions]

  func outputs(of model: SiteModel) -> [OutputList] {
    let entries = model.formerIDs.entries
    let pages = OutputList(count: entries.count) { index in
      let (id, books) = entries[index]
      let title = model.library.books[books[0]].record.title
      guard books.count > 1 else {
        return [
          PlannedOutput(
            .book(id), template: Self.redirect, title: title, fields: [.book: .book(books[0])])
        ]
      }
      let list = BookList(
        books, at: .editions(id), template: Self.editions, title: title, in: model)
      return list.pages.numbers.map { list.page($0) }
    }
    return [pages]
  }
}
