import Diagnostics
import Importers
import Platform
import Workspace

extension Build {
  /// How each source that can be read is understood. What is wrong with them is for `check` to say.
  package func explainSources() -> [SourceExplanation] {
    let unheard = DiagnosticLog()
    guard let site = try? SiteFolder(opening: options, log: unheard),
      let scratch = log.catching({ () throws(Diagnostic) in
        try diagnosing(Path.makeTemporaryFolder())
      })
    else { return [] }
    defer { log.catching { () throws(Diagnostic) in try diagnosing(scratch.removeTree()) } }
    let reader = Services(
      checking: site, scratch: scratch, options, log: unheard, progress: progress
    )
    .catalogReader(for: site)
    return site.catalogs.compactMap { try? reader.explain($0) }
  }
}
