import Platform
import Workspace

/// Every file that a site has, not yet made.
package struct OutputPlan: Sendable {
  /// One for each kind of output, in the sitemap's order.
  static let generators: [any OutputGenerator] = [
    LibraryJSON(), StaticFiles(), IndexPages(), AToZPages(), BookLists(), GroupDirectories(),
    FreePages(), ListPages(), GroupPages(), BookPages(), PublicationPages(), PDFViewer(),
    FormerIDPages(), FieldDirectories(),
    FixedPages(), ReadingLogPages(), AtomFeed(), Sitemap(), OPDSCatalog(), SearchIndex(),
  ]

  package let model: SiteModel
  package let dependencies: DependencyTable
  let lists: [RenderPhase: [OutputList]]

  package init(for model: SiteModel, workers: Workers) throws {
    self.model = model
    let table = BackgroundTask(workers: workers) { DependencyTable(of: model, workers: workers) }
    let planned = workers.map(Self.generators.count) { index in
      Result { try Self.generators[index].outputs(of: model) }
    }
    var lists: [RenderPhase: [OutputList]] = [:]
    for (generator, outputs) in zip(Self.generators, planned) {
      lists[generator.phase, default: []] += try outputs.get()
    }
    (self.lists, dependencies) = (lists, table.wait())
  }
}
