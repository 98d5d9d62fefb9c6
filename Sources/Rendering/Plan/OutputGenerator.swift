import Workspace

/// Lists the files of one kind that a site has. Each is named in `OutputPlan.generators`.
protocol OutputGenerator: Sendable {
  /// The templates that its outputs use.
  var templates: [TemplateName] { get }
  var phase: RenderPhase { get }

  func outputs(of model: SiteModel) throws -> [OutputList]

  /// The pages from which a crawler finds all of its others, for the sitemap.
  func entryPoints(of model: SiteModel) -> [Route]
}

extension OutputGenerator {
  var phase: RenderPhase { .pages }

  func entryPoints(of model: SiteModel) -> [Route] { [] }
}

/// Each phase holds memory for every book, so they take turns. Search, which needs the most, goes
/// before the traces of the pages have added up.
enum RenderPhase: CaseIterable, Sendable {
  case search, pages, feeds

  /// The template that is rendered once for a book, and copied into each list that shows it.
  var fragment: TemplateName? {
    switch self {
    case .pages: .card
    case .feeds: .opdsEntry
    case .search: nil
    }
  }
}
