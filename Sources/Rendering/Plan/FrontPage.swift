import Catalog
import Mustache
import Theme
import Workspace

/// The shelves of the front page, in the owner's order. A book stands on the first that has it.
struct FrontPage: Sendable {
  private enum Row {
    case shelf(Shelf)
    case favourites(Shelf)
    case untagged(Shelf)
    /// A script fills it.
    case visitors
    /// As many tags as fit; the rest are on further pages.
    case tags
  }

  private static let mostLists = 6
  private static let mostStatuses = 8

  /// Only those at the top of the tree, since each has its descendants' books.
  let tags: [Shelf]
  private let rows: [Row]
  private let model: SiteModel

  init(of model: SiteModel) {
    self.model = model
    let places = model.curation.frontPage ?? Curation.usualFrontPage
    // The favourites come first wherever they stand, since a visitor's stars are laid over them.
    let hasFavourites = places.contains(.section(.favourites))
    var shown = Set(hasFavourites ? model.library.favourites.prefix(Shelf.size) : [])
    func withoutRepeats(_ shelf: Shelf) -> Shelf? {
      let rest = shelf.avoiding(&shown)
      return rest.books.isEmpty ? nil : rest
    }
    var (rows, tags): ([Row], [Shelf]) = ([], [])
    for row in places.flatMap({ Self.rows(for: $0, in: model) }) {
      switch row {
      case .shelf(let shelf): if let rest = withoutRepeats(shelf) { rows.append(.shelf(rest)) }
      case .untagged(let shelf):
        if let rest = withoutRepeats(shelf) { rows.append(.untagged(rest)) }
      case .favourites, .visitors: rows.append(row)
      case .tags:
        rows.append(row)
        let groups = model.library.tags.groups.filter { $0.parent == nil }
        tags = groups.compactMap { withoutRepeats(Shelf($0, kind: .tag, in: model)) }
      }
    }
    self.rows = rows
    self.tags = tags
  }

  var otherShelves: [Shelf] {
    rows.compactMap {
      switch $0 {
      case .shelf(let shelf), .favourites(let shelf), .untagged(let shelf): shelf
      case .visitors, .tags: nil
      }
    }
  }

  /// `rows` has everything in order. `favourites`, `shelves` and `untagged` share it out.
  func fields(withTags tags: [Value]) -> [Value.Member] {
    let strings = model.theme.strings
    var (all, shelves): ([Value], [Value]) = ([], [])
    var (favourites, untagged) = (Value.absent, Value.absent)
    for row in rows {
      switch row {
      case .shelf(let shelf):
        shelves.append(shelf.value(strings: strings))
        all += shelves.suffix(1)
      case .favourites(let shelf):
        favourites = shelf.value(strings: strings, isFavourites: true)
        all.append(favourites)
      case .untagged(let shelf):
        untagged = shelf.value(strings: strings)
        all.append(untagged)
      case .visitors:
        all.append(.fields([.isContinue: .flag(true)]))
      case .tags:
        shelves += tags
        all += tags
      }
    }
    let statuses = model.library.statuses.groups
    let largest = statuses.indices.sorted { statuses[$0].books.count > statuses[$1].books.count }
    let facets = model.settings.facets.map { Value($0, groups: []) }
    return [
      .init(.rows, .list(all)), .init(.shelves, .list(shelves)), .init(.favourites, favourites),
      .init(.untagged, untagged), .init(.isFirst, .flag(true)),
      .init(.statuses, .groups(.status, largest.prefix(Self.mostStatuses))),
      .init(.facets, .list(facets + FieldDirectories.links(in: model))),
    ]
  }

  static func laterFields(withTags tags: [Value]) -> [Value.Member] {
    [.init(.rows, .list(tags)), .init(.shelves, .list(tags))]
  }

  private static func rows(for place: Curation.Place, in model: SiteModel) -> [Row] {
    let (library, strings) = (model.library, model.theme.strings)
    let shelves: [Shelf]
    switch place {
    case .section(.continue): return [.visitors]
    case .section(.tags): return [.tags]
    // Kept when it is empty, since a visitor may add to it.
    case .section(.favourites):
      return [.favourites(Shelf(strings["favourites"], at: .favourites, books: library.favourites))]
    case .section(.untagged):
      let size = library.tags.groups.isEmpty ? Shelf.wrappedSize : Shelf.size
      let shelf = Shelf(strings["untagged"], at: .untagged, books: library.untagged, size: size)
      return shelf.count > 0 ? [.untagged(shelf)] : []
    case .section(.recent): shelves = [Shelf(strings["recent"], at: .recent, books: library.recent)]
    case .section(.books):
      shelves = [Shelf(strings["all_books"], at: .books, books: Array(library.books.indices))]
    case .section(.lists): shelves = model.curation.lists.prefix(mostLists).map { Shelf($0) }
    case .list(let index): shelves = [Shelf(model.curation.lists[index])]
    case .group(let kind, let index):
      shelves = [Shelf(library[kind].groups[index], kind: kind, in: model)]
    case .section, .page, .facet: shelves = []
    }
    return shelves.filter { $0.count > 0 }.map(Row.shelf)
  }
}
