import Platform
import Rendering
import Workspace

/// A file of a rendered site, as a host's limits see it.
package struct MeasuredFile: Sendable {
  /// From the site's root.
  package let path: String
  package let size: Int
  /// The keys of the files that were made along with it.
  package let companions: [UInt64]

  package init(path: String, size: Int, companions: [UInt64] = []) {
    (self.path, self.size, self.companions) = (path, size, companions)
  }
}

extension StagedOutput {
  /// The site that `commit` would leave.
  package func measureFiles(workers: Workers) -> [MeasuredFile] {
    let files = allFiles
    return workers.map(files.count, batch: 512) { index in
      let file = files[index]
      let path = (file.state == .unchanged ? self.folder : self.stage) / file.path
      // A file that has gone is for `commit` to report.
      return MeasuredFile(
        path: file.path, size: path.status?.size ?? 0, companions: file.trace?.companions ?? [])
    }
  }
}
