import Caching
import Diagnostics
import Output

/// The changes that bring a destination up to date, in an order that keeps its site whole.
struct DeployPlan {
  let site: BuiltSite
  let found: DestinationState
  let record: DeployRecord
  /// What is in a new file's way, and all that is left of a public site that turns private.
  let deletedFirst: [String]
  /// Each is whole at the destination before the next starts.
  let batches: [[String]]
  let deletedLast: [String]

  init(sending site: BuiltSite, over found: DestinationState) throws(Diagnostic) {
    let (record, earlier) = (DeployRecord(of: site), found.record ?? DeployRecord())
    // In a fresh clone of sources that have lost their passphrases, only the destination remembers.
    if earlier.isPrivate, !site.isPrivate, !site.isMeantToBePublic {
      throw .error(
        "the site at \(found.name) is private and this one is not, so nothing was sent",
        at: found.location,
        remedy: "restore \"private: true\" and Content/passphrases.json; "
          + "to publish the books in clear, write \"private: false\" in hbsite.yaml")
    }
    let changed = site.files.compactMap { path, file in
      earlier.digests[path] == record.digests[path] && found.entries[path] == .file(size: file.size)
        ? nil : path
    }
    let footprint = Footprint(of: changed)
    let blockers = found.foreignPaths.filter(footprint.isBlocked)
    if let first = blockers.min() {
      let others = blockers.count > 1 ? " and \((blockers.count - 1).counting("other file"))" : ""
      throw .error(
        "\(found.name) holds \(first.quoted)\(others), which hbsite did not send and will not replace",
        at: found.location, remedy: "move what is there away, or name another destination")
    }
    let stale = earlier.digests.keys.filter {
      site.files[$0] == nil && found.entries[$0]?.isFile == true
    }.sorted()
    let turnsPrivate = site.isPrivate && !earlier.isPrivate
    deletedFirst = stale.filter { turnsPrivate || footprint.isBlocked(by: $0) }
    deletedLast = turnsPrivate ? [] : stale.filter { !footprint.isBlocked(by: $0) }
    // Nothing leads to a new file yet, so those go first. A page follows what it loads.
    batches = Dictionary(grouping: changed.sorted()) { path in
      EncryptedLayout.entryPoints.firstIndex(of: path).map { 4 + $0 }
        ?? (found.entries[path] == nil ? 0 : 2) + (path.isPage ? 1 : 0)
    }.sorted { $0.key < $1.key }.map(\.value)
    (self.site, self.found, self.record) = (site, found, record)
  }

  var sent: [String] { batches.flatMap(\.self) }

  var hasChanges: Bool { !batches.isEmpty || record != found.record }

  /// Whether earlier versions of the site show what this one keeps back.
  var withdrawsContent: Bool {
    (site.isPrivate && found.record?.isPrivate != true) || changesKeys
      || (site.withholds && (deletedFirst + deletedLast).contains(where: \.mayBeOfBook))
  }

  /// New keys give every encrypted file a new name. A passphrase that was removed opens the old ones.
  private var changesKeys: Bool {
    let earlier = found.record?.digests.keys.filter(EncryptedLayout.isEncrypted) ?? []
    return !earlier.isEmpty && earlier.allSatisfy { site.files[$0] == nil }
  }

  /// Names both the old files and the new, so that a deploy may be cut short at any point.
  var interimRecord: DeployRecord {
    var interim = found.record ?? DeployRecord()
    interim.isPrivate = interim.isPrivate && site.isPrivate
    for path in sent { interim.digests[path] = DeployRecord.unknown }
    return interim
  }

  /// The folders that held only files which have gone. A folder's name may be a book's title.
  var emptiedFolders: Set<String> {
    let gone = (found.record?.digests.keys).map { $0.filter { site.files[$0] == nil } } ?? []
    let candidates = Set(gone.flatMap(\.folders).filter { found.entries[$0] == .folder })
    let otherFolders = found.entries.filter { $1 == .folder && !candidates.contains($0) }.keys
    let staying = found.foreignPaths + site.files.keys + otherFolders
    return candidates.subtracting(staying.lazy.flatMap(\.folders))
  }
}

/// The names that some files take up, on a host that may not tell capitals apart.
private struct Footprint {
  private let files: Set<String>
  private let folders: Set<String>

  init(of paths: [String]) {
    files = Set(paths.map { $0.lowercased() })
    folders = Set(files.lazy.flatMap(\.folders))
  }

  func isBlocked(by file: String) -> Bool {
    let name = file.lowercased()
    return files.contains(name) || folders.contains(name)
      || name.folders.contains(where: files.contains)
  }
}
