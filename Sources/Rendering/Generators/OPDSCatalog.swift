import Bytes
import Catalog
import Mustache
import Theme
import Workspace

/// The catalog for e-readers. It lists only books that have a file, as OPDS requires.
struct OPDSCatalog: OutputGenerator {
  let templates: [TemplateName] = [.opdsBooks, .opdsNavigation]
  let phase = RenderPhase.feeds

  func outputs(of model: SiteModel) -> [OutputList] {
    // No e-reader can decrypt it.
    guard model.settings.isPrivate != true else { return [] }
    let (library, strings) = (model.library, model.theme.strings)
    var entries: [NavigationEntry] = []
    var outputs: [OutputList] = []
    let lists: [(key: String, route: Route.List, books: [Int])] = [
      ("all_books", .books, Array(library.books.indices)),
      ("favourites", .favourites, library.favourites),
      ("recent", .recent, library.newestFirst(limit: 500)),
    ]
    for (key, route, books) in lists {
      let feed = AcquisitionFeed(books, at: route, title: strings[key], in: model)
      entries.append(
        NavigationEntry(title: feed.title, route: route.opds.first, bookCount: feed.books.count))
      outputs.append(OutputList(count: feed.pages.count) { [feed.page($0 + 1)] })
    }
    for kind in GroupKind.lettered {
      let groups = library[kind].groups.filter { $0.books.contains(where: model.assets.hasFiles) }
      guard !groups.isEmpty else { continue }
      entries.append(
        NavigationEntry(
          title: strings[kind.stringKeys.feed], route: Route.List.all(kind).opds.first))
      outputs += [
        directory(of: groups, kind: kind, in: model), feeds(of: groups, kind: kind, in: model),
      ]
    }
    let start = navigation(
      entries, at: Route("opds/index.xml"), title: model.theme.title, in: model)
    return [OutputList([start])] + outputs
  }

  private func feeds(of groups: [Group], kind: GroupKind, in model: SiteModel) -> OutputList {
    OutputList(count: groups.count) { index in
      let group = groups[index]
      let feed = AcquisitionFeed(
        model.library.books(in: group, kind: kind), at: .group(kind, slug: group.slug),
        title: group.name, in: model)
      return feed.pages.numbers.map(feed.page)
    }
  }

  private func directory(of groups: [Group], kind: GroupKind, in model: SiteModel) -> OutputList {
    let pages = Pagination(
      Route.List.all(kind).opds, count: groups.count, pageSize: model.settings.pageSize)
    return OutputList(count: pages.count) { index in
      let number = index + 1
      let entries = groups[pages.items(on: number)].map {
        NavigationEntry(
          title: $0.name, route: Route.List.group(kind, slug: $0.slug).opds.first,
          bookCount: $0.books.count(where: model.assets.hasFiles))
      }
      let page = navigation(
        entries, at: pages.route[page: number], title: model.theme.strings[kind.stringKeys.feed],
        previous: pages.previous(number), next: pages.next(number), in: model)
      return [page]
    }
  }

  private func navigation(
    _ entries: [NavigationEntry], at route: Route, title: String, previous: Route? = nil,
    next: Route? = nil, in model: SiteModel
  ) -> PlannedOutput {
    let values = entries.map {
      Value.fields([
        .title: .text($0.title), .urn: .text(model.urn(ofFeed: $0.route)), .url: Value($0.route),
        .countLabel: Value($0.bookCount.map(model.theme.strings.bookCount)),
        .isNavigation: .flag($0.bookCount == nil),
      ])
    }
    let feed = model.feed(at: route, title: title, books: [], previous: previous, next: next)
    return PlannedOutput(
      route, template: .opdsNavigation, fields: [.feed: feed, .entries: .list(values)])
  }
}

/// A line in a navigation feed, leading to another feed.
private struct NavigationEntry {
  let title: String
  let route: Route
  /// Nil when it leads to another navigation feed.
  var bookCount: Int?
}

/// The pages of a feed of books.
private struct AcquisitionFeed {
  /// E-readers are slow, and fetch a cover for each entry.
  private static let mostEntries = 60

  let books: [Int]
  let pages: Pagination
  let title: String
  private let model: SiteModel

  init(_ listed: [Int], at route: Route.List, title: String, in model: SiteModel) {
    let books = listed.filter(model.assets.hasFiles)
    let size = min(model.settings.pageSize, Self.mostEntries)
    pages = Pagination(route.opds, books: books, pageSize: size, in: model)
    self.books = books
    self.title = title
    self.model = model
  }

  func page(_ number: Int) -> PlannedOutput {
    let (route, books) = (pages.route[page: number], books[pages.items(on: number)])
    let feed = model.feed(
      at: route, title: title, books: books, previous: pages.previous(number),
      next: pages.next(number))
    return PlannedOutput(route, template: .opdsBooks, fields: [.feed: feed, .books: .books(books)])
  }
}

extension TemplateName {
  fileprivate static let opdsBooks = TemplateName("feeds/opds-books")
  fileprivate static let opdsNavigation = TemplateName("feeds/opds-navigation")
}
