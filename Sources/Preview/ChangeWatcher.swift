import Platform

/// Notices changes to a build's input by polling its status, which works on every disk.
package struct ChangeWatcher {
  private static let scratchEndings = ["~", ".swp", ".tmp", ".part", ".crdownload", "___", "-shm"]

  private static let interval = Duration.milliseconds(5)

  private let inputs: InputFiles

  package init(of inputs: InputFiles) {
    self.inputs = inputs
  }

  /// Returns once something differs from what the build found, and has settled.
  package func waitForChange() {
    var start = ContinuousClock.now
    var seen = changes
    while seen.isEmpty {
      // However large the input is, watching takes at most a tenth of one processor.
      pause(max(Self.interval, (.now - start) * 9))
      (start, seen) = (.now, changes)
    }
    // An editor's save is several steps, but a file that never rests must not hold up the build.
    let deadline = ContinuousClock.now + .seconds(2)
    repeat {
      pause(Self.interval)
    } while exchange(&seen, with: changes) != seen && .now < deadline
  }

  var changes: [Path: UInt64] {
    inputs.changes(workers: Workers(count: 1)).filter { !isScratch($0.key) }
  }

  /// The files that editors, office programs and browsers keep while they work, and hidden ones that
  /// the build did not ask for.
  private func isScratch(_ path: Path) -> Bool {
    let (name, vimProbe) = (path.name, "4913")
    return name == vimProbe || name.hasPrefix("~$") || name.hasPrefix("#") && name.hasSuffix("#")
      || Self.scratchEndings.contains(where: name.hasSuffix)
      || name.hasPrefix(".") && !inputs.contains(path)
  }

  private func pause(_ duration: Duration) {
    let (seconds, attoseconds) = duration.components
    var time = timespec(tv_sec: Int(seconds), tv_nsec: Int(attoseconds / 1_000_000_000))
    nanosleep(&time, nil)
  }
}
