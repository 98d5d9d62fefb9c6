import Platform

/// What is installed along with the program.
package enum Installation {
  /// `share/hbsite` in the prefix that holds the program itself, and not a link to it.
  package static var dataFolder: Path? {
    Path.executable.map { $0.resolved.parent.parent / "share/hbsite" }
  }
}
