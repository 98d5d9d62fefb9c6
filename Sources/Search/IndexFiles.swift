import Bytes
import Synchronization

/// Wraps JSON as scripts, which a page opened from disk may load, and names them by what they hold.
///
/// Only the manifest has a fixed name. Whatever it leads to is either what it was built with or
/// missing, so no cache can mix the files of two builds.
final class IndexFiles: Sendable {
  let destination: any IndexDestination
  private let written = Mutex<Set<String>>([])

  init(in destination: any IndexDestination) {
    self.destination = destination
  }

  /// Writes one file, and returns its name.
  func add(_ json: [UInt8]) -> String {
    let name = Self.name(for: Digest(of: json))
    write(json, named: name)
    return name
  }

  func add(_ content: (inout JSONWriter) -> Void) -> String {
    var json = JSONWriter()
    content(&json)
    return add(json.bytes)
  }

  func write(_ json: [UInt8], named name: String) {
    // Two blocks may have the same content.
    guard written.withLock({ $0.insert(name).inserted }) else { return }
    destination.add(Self.script(json), at: Self.path(of: name))
  }

  /// Keeps a file that `add` named in an earlier build. False if it must be written again.
  func keep(_ name: String) -> Bool {
    written.withLock { written in
      if !written.contains(name), destination.keep(Self.path(of: name)) { written.insert(name) }
      return written.contains(name)
    }
  }

  static func path(of name: String) -> String { "search/\(name).js" }

  static func script(_ json: [UInt8]) -> [UInt8] {
    var script: [UInt8] = []
    script.reserveCapacity(json.count + 16)
    script.append("hbsiteIndex(")
    script += json
    script.append(")\n")
    return script
  }

  static func name(for digest: Digest) -> String { digest.hex(digits: 12) }
}
