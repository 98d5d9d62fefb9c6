import Bytes
import Catalog
import Documents
import Mustache
import Workspace

/// Redirects from each former id, or a choice of editions where several books share it.
struct FormerIDPages: OutputGenerator {
  private static let redirect = TemplateName("redirect")
  private static let editions = TemplateName("editions")

  let templates = [redirect, editions, .moved]

  func outputs(of model: SiteModel) -> [OutputList] {
    let entries = model.formerIDs.entries
    let pages = OutputList(count: entries.count) { index in
      let (id, books) = entries[index]
      let title = model.library.books[books[0]].record.title
      guard books.count > 1 else {
        let page = PlannedOutput(
          .book(id), template: Self.redirect, title: title, fields: [.book: .book(books[0])])
        return [page] + Self.readerRedirects(from: id, toBook: books[0], in: model)
      }
      let list = BookList(
        books, at: .editions(id), template: Self.editions, title: title, in: model)
      return list.pages.numbers.map { list.page($0) }
    }
    return [pages]
  }

  /// A redirect in `read/ID/` for each page that the book now has in its own folder.
  private static func readerRedirects(from id: BookID, toBook index: Int, in model: SiteModel)
    -> [PlannedOutput]
  {
    guard model.assets.readables[index]?.hasPage == true else { return [] }
    let (newID, title) = (model.library.books[index].id, model.library.books[index].record.title)
    let settings = model.settings
    let entry = Route.reader(newID).link
    let inputs = "\(index) \(settings.canonicalURL(ofPage: entry) ?? entry) \(title)"
    let source = PlannedOutput.Source.computed(inputs: Digest(of: Array(inputs.utf8))) {
      renderer, companions in
      let readable = renderer.reader.readable(ofBook: index)
      func redirect(_ from: Route, to target: Route) throws -> [UInt8] {
        let canonicalURL = settings.canonicalURL(ofPage: target.link)
        return try renderer.page(
          PageHead(template: .moved, route: from, title: title),
          with: .fields([.newURL: Value(target), .canonicalURL: Value(canonicalURL)]))
      }
      if let readable, let stored = readable.publication?.stored {
        var pages = try stored.load().chapters.indices.map(Publication.page).map {
          (Route.reader(id, $0), Route.reader(newID, $0))
        }
        if readable.pdf != nil {
          pages.append((readable.viewerRoute(of: id), readable.viewerRoute(of: newID)))
        }
        for (from, target) in pages { companions.add(try redirect(from, to: target), at: from) }
      }
      return try redirect(.reader(id), to: .reader(newID))
    }
    return [PlannedOutput(.reader(id), source)]
  }
}

extension TemplateName {
  static let moved = TemplateName("moved")
}
