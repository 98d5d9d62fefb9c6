import Bytes
import Catalog
import Theme
import Workspace

/// All tags, authors, series and statuses, and all values of each facet, from A to Z.
struct GroupDirectories: OutputGenerator {
  private struct Directory {
    let kind: GroupKind
    let groups: [Int]
    let route: Route.List
    let title: String
  }

  let templates = GroupKind.allCases.map(template)

  func outputs(of model: SiteModel) -> [OutputList] {
    directories(of: model).map { directory in
      let (kind, indices) = (directory.kind, directory.groups)
      let groups = model.library[kind].groups
      return OutputList(
        lettered: .groups, count: indices.count, at: directory.route,
        template: Self.template(for: kind), title: directory.title, in: model,
        text: { Ordering.fromFirstWord(groups[indices[$0]].sortName[...]) },
        hash: { Digest(of: groups[indices[$0]].slug).low }, item: { .group(kind, indices[$0]) })
    }
  }

  func entryPoints(of model: SiteModel) -> [Route] { directories(of: model).map(\.route.first) }

  private func directories(of model: SiteModel) -> [Directory] {
    let library = model.library
    let kinds = GroupKind.lettered + (library.statuses.groups.isEmpty ? [] : [.status])
    return kinds.map {
      Directory(
        kind: $0, groups: Array(library[$0].groups.indices), route: .all($0),
        title: model.theme.strings[$0.stringKeys.all])
    }
      + model.settings.facets.map {
        Directory(kind: .facet, groups: library.groups(of: $0), route: .all($0), title: $0.title)
      }
  }

  private static func template(for kind: GroupKind) -> TemplateName {
    let name =
      switch kind {
      case .tag: "tags"
      case .author: "authors"
      case .series: "all-series"
      case .status: "statuses"
      case .facet: "facet-values"
      }
    return TemplateName(name, section: kind.section)
  }
}
