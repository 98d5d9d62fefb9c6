extension Path {
  /// Lends `body` an empty temporary folder. Nothing that it examines counts as an input of the
  /// build, since a file that is gone afterwards would pass for a change.
  package static func withScratchFolder<Result>(_ body: (Path) throws -> Result) throws -> Result {
    try InputRecorder.current.withValue(nil) {
      let folder = try makeTemporaryFolder()
      defer { try? folder.removeTree() }
      return try body(folder)
    }
  }
}
