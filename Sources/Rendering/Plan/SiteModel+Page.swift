import Catalog
import Platform
import Workspace

extension SiteModel {
  /// Those whose pages are few enough to be planned in search of one.
  private static let listings: [any OutputGenerator] = [
    IndexPages(), AToZPages(), BookLists(), GroupDirectories(), FreePages(), ListPages(),
  ]

  /// One page as the build will write it, made ahead of the others. Nil if it is none that can be
  /// found quickly, or cannot be made, which the build itself will report.
  package func page(at route: Route) -> [UInt8]? {
    guard case .template(let head, let context) = planned(at: route)?.source else { return nil }
    var renderer = PageRenderer(RenderCache(for: self).offering(.card))
    return try? renderer.page(head, with: context)
  }

  private func planned(at route: Route) -> PlannedOutput? {
    guard route.path.hasSuffix(".html") else { return nil }
    let names = route.path.dropLast(".html".count).split(separator: "/").map(String.init)
    if names.count > 1, names[0] == "books" {
      return library.books.indices(withSlugs: [names[1]], workers: Workers(count: 1))
        .map { BookPages.page(ofBook: $0, in: self) }.first { $0.route == route }
    }
    if names.count > 1, let kind = GroupKind.allCases.first(where: { $0.folder == names[0] }) {
      let index = library[kind].groups.firstIndex { $0.slug == names[1] }
      return index.flatMap {
        GroupPages.list(of: kind, in: self).outputs($0).first { $0.route == route }
      }
    }
    for generator in Self.listings {
      let lists = (try? generator.outputs(of: self)) ?? []
      let outputs = lists.lazy.flatMap { list in (0..<list.count).lazy.flatMap(list.outputs) }
      if let found = outputs.first(where: { $0.route == route }) { return found }
    }
    return nil
  }
}
