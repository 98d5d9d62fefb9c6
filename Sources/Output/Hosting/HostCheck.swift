import Bytes
import Diagnostics
import Rendering
import Workspace

/// Holds a rendered site against its host's limits.
///
/// An excess is only a warning, since an account may have higher limits and a preview has none.
package struct HostCheck {
  private let host: SiteHost
  private let location: SourceLocation
  private let model: SiteModel

  /// Nil for a site that names no host.
  package init?(for model: SiteModel) {
    guard let setting = model.settings.host else { return nil }
    (host, location) = setting
    self.model = model
  }

  /// Warns of each limit that the site is over.
  package func report(on rendered: [MeasuredFile], to log: DiagnosticLog) {
    let manifest = OutputManifest(paths: rendered.map(\.path))
    let files = rendered + [MeasuredFile(path: OutputManifest.name, size: manifest.bytes.count)]
    // A private site's large files are in parts, which `check` does not make.
    for limit in host.limits where limit.quantity != .fileSize || model.settings.isPrivate != true {
      let excesses = limit.excesses(in: files)
      guard let worst = excesses.first else { continue }
      let others = excesses.dropFirst()
      log.warn(
        limit.describe(worst, on: host) + (others.isEmpty ? "" : " (also over: \(list(others)))"),
        at: location, remedy: remedy(for: limit, worst: worst, files: files))
    }
  }

  private func list(_ excesses: ArraySlice<HostLimit.Amount>) -> String {
    let shown = excesses.prefix(3).map { $0.path.nonEmpty ?? "the top folder" }
    let rest = excesses.count - shown.count
    return shown.joined(separator: ", ") + (rest > 0 ? " and \(rest.grouped) more" : "")
  }

  private func remedy(for limit: HostLimit, worst: HostLimit.Amount, files: [MeasuredFile])
    -> String
  {
    if let savings = savings(toMeet: limit, files: files) {
      let settings = savings.map(\.rawValue.quoted).joined(separator: " and ")
      return
        "set \(settings) to bring it under\(savings.contains(.mirror) ? ", without --mirror" : "")"
    }
    let isBookFile = limit.quantity == .fileSize && worst.path.hasPrefix("files/")
    guard isBookFile || limit.quantity == .siteSize else {
      return "choose fewer books with the \"publish\" setting, or another host"
    }
    return "keep large book files elsewhere and give their URLs in the catalog, "
      + "or leave those books out with the \"publish\" setting"
  }

  /// The least that would have to be turned off; nil if turning it all off is not enough.
  private func savings(toMeet limit: HostLimit, files: [MeasuredFile]) -> [Saving]? {
    let removed = Dictionary(
      uniqueKeysWithValues: Saving.allCases.map { ($0, $0.removedPaths(among: files, of: model)) })
    return Saving.combinations.first { savings in
      let gone = savings.compactMap { removed[$0] }
      let kept = files.filter { file in !gone.contains { $0.contains(file.path) } }
      return limit.excesses(in: kept).isEmpty
    }
  }
}
