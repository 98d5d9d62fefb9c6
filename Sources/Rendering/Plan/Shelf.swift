import Catalog
import Mustache
import Theme
import Workspace

/// The first few books of a longer list.
struct Shelf {
  static let size = 8
  /// For one that has the page to itself, and wraps.
  static let wrappedSize = 48

  let name: String
  let route: Route.List
  private(set) var books: [Int]
  var description = ""
  private let allBooks: [Int]
  private let room: Int

  init(_ name: String, at route: Route.List, books: [Int], size: Int = Shelf.size) {
    self.name = name
    self.route = route
    allBooks = books
    room = size
    self.books = Array(books.prefix(size))
  }

  init(_ list: Curation.List) {
    self.init(list.source.page.title, at: list.source.route, books: list.books)
    description = list.source.page.description
  }

  init(_ group: Group, kind: GroupKind, in model: SiteModel) {
    self.init(
      model.theme.strings.name(of: group, kind), at: .group(kind, slug: group.slug),
      books: model.library.books(in: group, kind: kind))
  }

  var count: Int { allBooks.count }

  /// The same shelf with the first books that are not yet `shown`, to which they are added.
  func avoiding(_ shown: inout Set<Int>) -> Shelf {
    var shelf = self
    shelf.books = []
    for book in allBooks {
      if shelf.books.count == room { break }
      if shown.insert(book).inserted { shelf.books.append(book) }
    }
    return shelf
  }

  func value(strings: Strings, isFavourites: Bool = false) -> Value {
    .fields([
      .name: .text(name), .url: Value(route.first), .count: .integer(count),
      .countLabel: .text(strings.bookCount(count)), .books: .books(books),
      .hasMore: .flag(count > books.count), .description: .text(description),
      .isFavourites: .flag(isFavourites), .isWrapped: .flag(books.count > Self.size),
    ])
  }
}
