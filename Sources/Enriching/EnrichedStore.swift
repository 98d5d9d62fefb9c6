import Catalog
import Diagnostics
import Editing
import Platform
import Workspace

/// Keeps `Content/enriched.json` in step with a run, so that a kill costs next to nothing.
final class EnrichedStore {
  private let site: SiteFolder
  private let options: BuildOptions
  private let progress: Progress
  private var entries: [String: EnrichedEntry]
  private var unsaved: [String: EnrichedEntry] = [:]
  private var nextSave = ContinuousClock.now

  /// The caller holds the site's lock.
  init(of site: SiteFolder, books: [Book], _ options: BuildOptions, progress: Progress)
    throws(Diagnostic)
  {
    guard !site.hasCatalogNamedEnriched else {
      throw .error(
        "this catalog has the name of the file that enrich writes",
        at: SourceLocation(site.enriched), remedy: "rename it, here and under \"catalogs\"")
    }
    (self.site, self.options, self.progress) = (site, options, progress)
    // Its warnings were given when the books were read.
    entries = try EnrichedFile(at: site.enriched, log: DiagnosticLog()).entries
    for book in books { entries[book.id.text] = entries.entry(for: book) }
    for folder in [site.content, site.covers] {
      try diagnosing(DraftFile.removeAbandoned(in: folder))
    }
  }

  subscript(id: BookID) -> EnrichedEntry {
    get { unsaved[id.text] ?? entries[id.text] ?? EnrichedEntry() }
    set { unsaved[id.text] = newValue }
  }

  /// Saves unless that would take more than a tenth of the run, which at the services' pace needs
  /// many thousands of books.
  func saveIfDue() throws(Diagnostic) {
    if nextSave <= .now { try save() }
  }

  func save() throws(Diagnostic) {
    guard !unsaved.isEmpty else { return }
    let start = ContinuousClock.now
    try apply(.enrich(unsaved))
    entries.merge(unsaved) { $1 }
    unsaved = [:]
    nextSave = .now + (.now - start) * 9
  }

  func save(cover image: [UInt8], as name: String) throws(Diagnostic) {
    try apply(.storeCover(image, name: name))
  }

  func hasCover(named name: String) -> Bool { (site.covers / name).isFile }

  /// An editor that lived as long as the run would keep every build waiting.
  private func apply(_ edit: Edit) throws(Diagnostic) {
    try LibraryEditor(site, options, log: DiagnosticLog(), progress: progress).apply(edit)
  }
}
