import Rendering
import Workspace

/// One file of the site being built.
struct OutputFile: Sendable {
  enum State: Sendable {
    /// Already in place.
    case unchanged
    /// Staged, to be moved on its own.
    case staged
    /// Staged in a top-level folder that is new, and will be moved whole.
    case stagedInNewFolder
    /// Staged, but something that hbsite did not write is in its place.
    case blocked
  }

  var path: String
  let key: UInt64
  /// A hash of its bytes.
  let content: UInt64
  /// Its `FileStatus.stamp`, which any later change would alter.
  var stamp: UInt64
  var trace: OutputTrace?
  var state: State

  static func key(for path: String) -> UInt64 { Route(path).key }
}
