import Catalog
import Diagnostics
import Formats
import Platform
import Workspace

/// Keeps `Content/enriched.json` in step with a run, so that a kill costs next to nothing.
final class EnrichedStore {
  private let site: SiteFolder
  private var file = EnrichedFile()
  /// Of the file as it was last read or written.
  private var stamp: UInt64?
  private var unsaved: [String: EnrichedEntry] = [:]
  private var nextSave = ContinuousClock.now

  init(of site: SiteFolder) throws(Diagnostic) {
    guard !site.hasCatalogNamedEnriched else {
      throw .error(
        "this catalog has the name of the file that enrich writes",
        at: SourceLocation(site.enriched), remedy: "rename it, here and under \"catalogs\"")
    }
    self.site = site
    try reloadIfChanged()
  }

  subscript(id: BookID) -> EnrichedEntry {
    get { unsaved[id.text] ?? file.entries[id.text] ?? EnrichedEntry() }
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
    try whileLocked { () throws(Diagnostic) in
      // Another run, or the owner, may have changed other entries meanwhile.
      try reloadIfChanged()
      file.entries.merge(unsaved) { $1 }
      try site.enriched.save(file.json)
      stamp = site.enriched.status?.stamp
    }
    unsaved = [:]
    nextSave = .now + (.now - start) * 9
  }

  func save(cover image: [UInt8], as name: String) throws(Diagnostic) {
    try whileLocked { () throws(Diagnostic) in try (site.covers / name).save(image) }
  }

  func hasCover(named name: String) -> Bool { (site.covers / name).isFile }

  /// Removes what a killed run left. The caller holds the site's lock, which keeps out other edits.
  func removeAbandonedDrafts() throws(Diagnostic) {
    try whileLocked { () throws(Diagnostic) in
      for folder in [site.content, site.covers] {
        try diagnosing(DraftFile.removeAbandoned(in: folder))
      }
    }
  }

  private func reloadIfChanged() throws(Diagnostic) {
    let present = site.enriched.status?.stamp
    guard present != stamp else { return }
    // Its warnings were given when the books were read.
    file = try EnrichedFile(at: site.enriched, log: DiagnosticLog())
    stamp = present
  }

  /// The site's own lock would keep every build waiting for as long as a run takes.
  private func whileLocked(_ body: () throws(Diagnostic) -> Void) throws(Diagnostic) {
    let folder = try lockedCacheFolder()
    try body()
    _ = consume folder
  }

  private func lockedCacheFolder() throws(Diagnostic) -> OpenFile {
    do throws(FileError) {
      try site.cache.makeFolder()
      let folder = try OpenFile(reading: site.cache)
      try folder.lock {}
      return folder
    } catch { throw Diagnostic(error) }
  }
}
