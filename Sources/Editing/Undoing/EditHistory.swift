import Bytes
import Diagnostics
import Platform

/// The owner's latest changes, each in a numbered folder, so that they can be undone after a restart.
package struct EditHistory: Sendable {
  /// What the owner did at one go, which may have been several edits.
  package struct Step: Sendable {
    package let number: Int
    /// In seconds since 1970.
    package let time: Int
    /// Whatever its maker needs to describe it.
    package var label: [String]
    package var isUndone = false
    /// In the order in which they were made.
    package var changes: [FileChange] = []
  }

  private static let stepLimit = 500
  private static let fileName = "step"

  private let folder: Path
  private let site: Path

  /// - Parameter folder: Holds a folder for each version of the stored form.
  package init(in folder: Path, site: Path) {
    self.folder = folder / "v1"
    self.site = site.resolved
  }

  /// The newest first. One that is damaged counts as missing.
  package var steps: [Step] { numbers.reversed().compactMap(step) }

  package func newStep(label: [String]) -> Step {
    Step(number: (numbers.last ?? 0) + 1, time: time(nil), label: label)
  }

  /// Where the files of a step wait while it is undone.
  package func stash(of step: Step) -> Path { folder / String(step.number) }

  package func step(_ number: Int) -> Step? {
    guard let bytes = try? (folder / String(number) / Self.fileName).read(),
      let checksum = Digest(hex: bytes.prefix(32)), case let content = Array(bytes.dropFirst(32)),
      Digest(of: content) == checksum
    else { return nil }
    var reader = BinaryReader(content)
    guard let time = reader.integer(), let label = reader.list(of: { $0.text() }),
      let isUndone = reader.flag(),
      let changes = reader.list(of: { FileChange(from: &$0, site: site) })
    else { return nil }
    return Step(number: number, time: time, label: label, isUndone: isUndone, changes: changes)
  }

  /// Also forgets the oldest steps.
  package func save(_ step: Step) throws(Diagnostic) {
    var bytes: [UInt8] = []
    bytes.append(integer: step.time)
    bytes.append(list: step.label) { $0.append(sized: $1) }
    bytes.append(flag: step.isUndone)
    bytes.append(list: step.changes) { $1.encode(to: &$0, site: site) }
    let checked = Array(Digest(of: bytes).hex.utf8) + bytes
    try diagnosing(stash(of: step).makeFolder())
    try diagnosing((stash(of: step) / Self.fileName).replace(with: checked))
    for number in numbers.dropLast(Self.stepLimit) {
      try diagnosing((folder / String(number)).removeTree())
    }
  }

  private var numbers: [Int] { ((try? folder.names()) ?? []).compactMap { Int($0) }.sorted() }
}
