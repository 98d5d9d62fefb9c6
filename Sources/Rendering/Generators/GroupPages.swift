import Catalog
import Mustache
import Theme
import Workspace

/// The books of each tag, author, series, status and facet's value.
struct GroupPages: OutputGenerator {
  /// The rest are in the directory, so that a page does not grow with the library.
  private static let mostChildren = 60

  let templates = GroupKind.allCases.map(template)

  func outputs(of model: SiteModel) -> [OutputList] {
    GroupKind.allCases.map { Self.list(of: $0, in: model) }
  }

  /// Each index gives the pages of that group.
  static func list(of kind: GroupKind, in model: SiteModel) -> OutputList {
    let groups = model.library[kind].groups
    let children = Dictionary(grouping: groups.indices.filter { groups[$0].parent != nil }) {
      groups[$0].parent
    }
    return OutputList(count: groups.count) { index in
      pages(of: groups[index], kind, index, children: children[index] ?? [], in: model)
    }
  }

  func entryPoints(of model: SiteModel) -> [Route] {
    GroupKind.allCases.flatMap { kind in
      model.library[kind].groups.map { Route.List.group(kind, slug: $0.slug).first }
    }
  }

  private static func pages(
    of group: Group, _ kind: GroupKind, _ index: Int, children: [Int], in model: SiteModel
  ) -> [PlannedOutput] {
    let title = model.theme.strings.name(of: group, kind)
    var list = BookList(
      model.library.books(in: group, kind: kind), at: .group(kind, slug: group.slug),
      template: template(for: kind), title: title, in: model)
    list.introduction = model.markdown.curation.introductions[.group(kind, index)] ?? []
    let links = Self.links(around: group, kind, index, children: children, in: model)
    let volumes = kind == .series ? Self.volumes(of: group, in: model) : []
    return list.pages.numbers.map { number in
      let shown = kind == .series ? Array(volumes[list.pages.items(on: number)].joined()) : []
      return list.page(
        number, group: .group(kind, index), adding: links + [.init(.volumes, .list(shown))])
    }
  }

  /// The pages above this one, and those below or beside it.
  private static func links(
    around group: Group, _ kind: GroupKind, _ index: Int, children: [Int], in model: SiteModel
  ) -> [Value.Member] {
    switch kind {
    case .tag:
      let parents = group.parent == nil ? [] : model.library.tags.ancestors(of: index)
      return [
        .init(.parents, .groups(.tag, parents)),
        .init(.children, .groups(.tag, children.prefix(mostChildren))),
        .init(.hasMore, .flag(children.count > mostChildren)),
      ]
    case .status:
      let others = model.library.statuses.groups.indices.prefix(mostChildren).filter { $0 != index }
      return [.init(.groups, .groups(.status, others))]
    case .facet:
      let facet = model.settings.facets.first { $0.holds(slug: group.slug) }
      return [.init(.facet, facet.map { Value($0, groups: []) } ?? .absent)]
    case .author, .series:
      return []
    }
  }

  /// For each book in reading order, the gap before it if there is one, and then itself.
  private static func volumes(of series: Group, in model: SiteModel) -> [[Value]] {
    var volumes: [[Value]] = []
    var gaps: [Value] = []
    for volume in model.library.volumes(of: series) {
      switch volume {
      case .gap(let numbers):
        let ends =
          numbers.count > 1 ? [numbers.lowerBound, numbers.upperBound] : [numbers.lowerBound]
        gaps = [
          .fields([.book: .absent, .gap: .text(ends.map(String.init).joined(separator: "–"))])
        ]
      case .book(let index):
        volumes.append(exchange(&gaps, with: []) + [.fields([.book: .book(index), .gap: .absent])])
      }
    }
    return volumes
  }

  private static func template(for kind: GroupKind) -> TemplateName {
    TemplateName(kind.partKind?.rawValue ?? "facet", section: kind.section)
  }
}
