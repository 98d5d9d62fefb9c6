import Importers
import Networking
import Platform

/// What the command line asks of a build. Each value here overrides the site's setting.
package struct BuildOptions: Sendable {
  package enum Purpose: Sendable {
    case publication
    /// What the same options would publish, for the owner's eyes: in clear, and remembered nowhere.
    case preview
    /// A preview that withholds nothing.
    case ownersView
  }

  package var site: Path
  package var purpose = Purpose.publication
  package var catalogs: [CatalogAddress] = []
  package var output: Path?
  package var baseURL: BaseURL?
  package var network = NetworkUse.normal
  package var mirrors = false
  package var audiences: [String] = []
  /// Whether a warning fails the run.
  package var isStrict = false
  package var prunesCache = false
  /// Whether to go on where `max_removed` would refuse.
  package var allowsRemovals = false
  /// Whether to read the input even if none of it has changed, so that it can be watched.
  package var alwaysReadsInput = false
  package var workers = Workers()
  /// `SOURCE_DATE_EPOCH`: the time that feeds give for what has no date.
  package var sourceDate: Int?

  package init(site: Path) {
    self.site = site
  }

  /// Whether a `BuildReceipt` may stand in for the build.
  package var mayReplay: Bool { !alwaysReadsInput && !prunesCache && network != .refresh }
}
