import Bytes
import Synchronization

/// The paths that a build examined, missing ones too, each as the build found it.
///
/// While none of them has changed, another build would give the same site.
package struct InputFiles: Sendable {
  struct Entry: Sendable {
    let path: Path
    let state: UInt64
    /// What a folder that was listed held, with slashes between the names.
    var names: String?
  }

  let entries: [Entry]
  /// False if the build met something that no file stands for, such as a server's answer.
  package let isRepeatable: Bool

  package func contains(_ path: Path) -> Bool { entries.contains { $0.path == path } }

  /// The paths that have changed, come or gone, each with a hash of its present status.
  ///
  /// - Parameter stoppingEarly: Whether one is enough.
  package func changes(workers: Workers, stoppingEarly: Bool = false) -> [Path: UInt64] {
    let changes = Mutex<[Path: UInt64]>([:])
    let batches = Workers.batches(of: 256, in: entries.count)
    workers.run(batches.count) { number in
      if stoppingEarly, changes.withLock({ !$0.isEmpty }) { return }
      for entry in entries[batches[number]] {
        for path in entry.changedPaths { changes.withLock { $0[path] = path.state } }
      }
    }
    return changes.withLock { $0 }
  }
}

extension InputFiles {
  package init?(from reader: inout BinaryReader) {
    let entries = reader.list { reader -> Entry? in
      guard let path = reader.text(), let state = reader.word(), let isListed = reader.flag()
      else { return nil }
      return Entry(
        path: Path(normalized: path), state: state, names: isListed ? reader.text() : nil)
    }
    guard let entries else { return nil }
    self.init(entries: entries, isRepeatable: true)
  }

  package func encode(to bytes: inout [UInt8]) {
    bytes.append(list: entries) { bytes, entry in
      bytes.append(sized: entry.path.string)
      bytes.append(word: entry.state)
      bytes.append(flag: entry.names != nil)
      if let names = entry.names { bytes.append(sized: names) }
    }
  }
}

extension InputFiles.Entry {
  fileprivate var changedPaths: [Path] {
    guard path.state == state else { return [path] }
    guard let names else { return [] }
    // What cannot be listed looks empty here, and the next build says why.
    let present = (try? path.names()) ?? []
    if present.joined(separator: "/").hasSameBytes(as: names) { return [] }
    let earlier = names.utf8.split(separator: UInt8(ascii: "/")).map { path / String(utf8: $0) }
    return Array(Set(earlier).symmetricDifference(present.map { path / $0 }))
  }
}

extension Path {
  /// A hash of what is here, and of what it leads to if it is a link.
  var state: UInt64 {
    func hash(_ examine: (inout stat) -> Int32) -> (value: UInt64, isLink: Bool) {
      var facts = stat()
      guard examine(&facts) == 0 else { return (UInt64(errno), false) }
      let status = FileStatus(facts)
      // What a folder holds matters only if it was listed.
      if status.kind == .folder {
        return (UInt64(facts.st_ino) << 16 | UInt64(facts.st_mode), false)
      }
      // A pipe has no lasting content, and a coarse clock could miss a second edit.
      if status.kind == .other || status.hasCoarseTimes { InputRecorder.noteUnrepeatable() }
      return (status.stamp, status.kind == .symbolicLink)
    }
    let own = hash { lstat(string, &$0) }
    return own.isLink ? own.value &* 31 &+ hash { stat(string, &$0) }.value : own.value
  }
}
