import Diagnostics

/// Something at a destination.
enum Entry: Equatable {
  case file(size: Int)
  case folder
  /// Such as a symbolic link, which is never followed.
  case other

  var isFile: Bool { if case .file = self { true } else { false } }
}

/// A place that a site can be sent to.
protocol Destination {
  /// For messages, and so without credentials.
  var name: String { get }

  /// By path: at least what is at the top, and all that is in these folders. Empty for a new place.
  func list(folders: Set<String>) throws(Diagnostic) -> [String: Entry]

  /// A file at the top.
  func read(_ name: String) throws(Diagnostic) -> [UInt8]

  /// Refuses a plan that would do harm here, and says whether it drops earlier versions.
  func check(_ plan: DeployPlan) throws(Diagnostic) -> Bool

  func carryOut(_ plan: DeployPlan) throws(Diagnostic)
}

/// What a destination holds before a deploy.
struct DestinationState {
  let name: String
  let location: SourceLocation
  let entries: [String: Entry]
  /// Nil before the first deploy.
  let record: DeployRecord?

  init(of destination: any Destination, for site: BuiltSite, location: SourceLocation)
    throws(Diagnostic)
  {
    let folders = Set(site.files.keys.compactMap(\.folders.first))
    var entries = try destination.list(folders: folders)
    var record: DeployRecord?
    if let name = DeployRecord.names.first(where: { entries[$0]?.isFile == true }) {
      record = try DeployRecord(named: name, at: destination, location: location)
    }
    let all = folders.union(record?.digests.keys.compactMap(\.folders.first) ?? [])
    if all != folders { entries = try destination.list(folders: all) }
    (name, self.location, self.entries, self.record) = (destination.name, location, entries, record)
  }

  /// All but folders that no deploy has sent.
  var foreignPaths: [String] {
    entries.compactMap { path, entry in
      let isOwn = entry.isFile && (record?.digests[path] != nil || path == DeployRecord.name)
      return isOwn || entry == .folder ? nil : path
    }
  }
}
