import Catalog
import Mustache
import Theme
import Workspace

/// A link to a part of the site.
struct MenuItem {
  let title: String
  let route: Route
  /// The name in `page.in_NAME` that marks the pages under it.
  var section: TemplateField?

  func value(on page: PageHead) -> Value {
    let current = page.template.section == .inShelves ? .inBooks : page.template.section
    return .fields([
      .title: .text(title), .url: Value(route),
      .isCurrent: .flag(route == page.route || (section != nil && section == current)),
    ])
  }

  /// The parts that have nothing in them give no item.
  static func items(
    for place: Curation.Place, content: PublishedContent, library: Library, strings: Strings
  ) -> [MenuItem] {
    func item(
      _ key: String, _ list: Route.List, _ section: TemplateField?, if isWanted: Bool = true
    )
      -> [MenuItem]
    {
      isWanted ? [MenuItem(title: strings[key], route: list.first, section: section)] : []
    }
    func directory(_ kind: GroupKind) -> [MenuItem] {
      item(kind.stringKeys.all, .all(kind), kind.section, if: !library[kind].groups.isEmpty)
    }
    func page(_ page: FreePage) -> MenuItem { MenuItem(title: page.title, route: page.route) }

    let hasLog = content.site.settings.hasReadingLog
    return switch place {
    case .section(.books): item("books", .shelves, .inBooks)
    case .section(.tags): directory(.tag)
    case .section(.authors): directory(.author)
    case .section(.series): directory(.series)
    case .section(.status): directory(.status)
    case .section(.favourites): item("favourites", .favourites, .inFavourites)
    case .section(.recent): item("recent", .recent, .inRecent, if: !library.recent.isEmpty)
    case .section(.untagged): item("untagged", .untagged, nil, if: !library.untagged.isEmpty)
    case .section(.lists): item("lists", .lists, .inLists, if: !content.lists.isEmpty)
    case .section(.search): item("search", Route.List("search"), nil)
    case .section(.reading):
      item("reading", .reading, .inReading, if: hasLog && ReadingLog.hasEntries(in: library))
    case .section(.stats):
      item(
        "stats", Route.List("stats"), .inStats,
        if: hasLog && library.books.contains { $0.record.wasRead })
    case .section(.pages): content.pages.map(page)
    case .section(.continue): []
    case .page(let index): [page(content.pages[index])]
    case .list(let index):
      [MenuItem(title: content.lists[index].page.title, route: content.lists[index].route.first)]
    case .facet(let facet): [MenuItem(title: facet.title, route: Route.List.all(facet).first)]
    case .group(let kind, let index):
      [
        MenuItem(
          title: strings.name(of: library[kind].groups[index], kind),
          route: Route.List.group(kind, slug: library[kind].groups[index].slug).first)
      ]
    }
  }
}

extension GroupKind {
  var section: TemplateField? {
    switch self {
    case .tag: .inTags
    case .author: .inAuthors
    case .series: .inSeries
    case .status: .inStatus
    case .facet: nil
    }
  }
}
