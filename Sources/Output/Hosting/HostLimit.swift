import Bytes
import Workspace

/// The most of one quantity that a host takes.
struct HostLimit: Sendable {
  enum Quantity: Sendable {
    case siteSize, fileSize, files, filesAndFolders, filesInFolder
    /// A name takes one entry, and one more for each 13 UTF-16 units.
    case fatEntriesInFolder
  }

  /// How much of a quantity a whole site, a folder or a file has.
  struct Amount {
    /// From the site's root, for which it is empty.
    let path: String
    let value: Int
  }

  let quantity: Quantity
  let most: Int
  /// Nil if every account has this limit.
  let plan: String?

  init(_ quantity: Quantity, _ most: Int, plan: String? = nil) {
    self.quantity = quantity
    self.most = most
    self.plan = plan
  }

  /// Whatever is over this limit, the largest first.
  func excesses(in files: [MeasuredFile]) -> [Amount] {
    amounts(in: files).filter { $0.value > most }
      .sorted { ($1.value, $0.path) < ($0.value, $1.path) }
  }

  /// As a clause, such as "the site has 20,100 files, and Cloudflare Pages takes 20,000".
  func describe(_ excess: Amount, on host: SiteHost) -> String {
    let folder = excess.path.isEmpty ? "the site's top folder" : "the folder \(excess.path)/"
    let (found, allowed) =
      switch quantity {
      case .siteSize: ("the site has \(excess.value.grouped) bytes", most.asSizeLimit)
      case .fileSize:
        ("\(excess.path) has \(excess.value.grouped) bytes", "\(most.grouped) in one file")
      case .files: ("the site has \(excess.value.grouped) files", most.grouped)
      case .filesAndFolders:
        ("the site has \(excess.value.grouped) files and folders", most.grouped)
      case .filesInFolder:
        ("\(folder) has \(excess.value.grouped) files", "\(most.grouped) in one folder")
      case .fatEntriesInFolder:
        ("the names in \(folder) need \(excess.value.grouped) directory entries", most.grouped)
      }
    return "\(found), but \(host.name) takes at most \(allowed)\(plan.map { " on \($0)" } ?? "")"
  }

  private func amounts(in files: [MeasuredFile]) -> [Amount] {
    switch quantity {
    case .siteSize: [Amount(path: "", value: files.reduce(0) { $0 + $1.size })]
    case .fileSize: files.map { Amount(path: $0.path, value: $0.size) }
    case .files: [Amount(path: "", value: files.count)]
    case .filesAndFolders: [Amount(path: "", value: files.count + Self.folders(of: files).count)]
    case .filesInFolder: Self.sums(byFolderOf: files.map(\.path)) { _ in 1 }
    case .fatEntriesInFolder:
      // Every folder starts with entries for itself and its parent.
      Self.sums(byFolderOf: files.map(\.path) + Self.folders(of: files), from: 2) {
        1 + ($0.utf16.count + 12) / 13
      }
    }
  }

  private static func folders(of files: [MeasuredFile]) -> Set<String> {
    var folders: Set<String> = []
    for file in files {
      var folder = split(file.path).folder
      while !folder.isEmpty, folders.insert(folder).inserted { folder = split(folder).folder }
    }
    return folders
  }

  private static func sums(
    byFolderOf paths: [String], from start: Int = 0, cost: (_ name: String) -> Int
  ) -> [Amount] {
    var sums: [String: Int] = [:]
    for (folder, name) in paths.lazy.map(split) { sums[folder, default: start] += cost(name) }
    return sums.map { Amount(path: $0.key, value: $0.value) }
  }

  private static func split(_ path: String) -> (folder: String, name: String) {
    let bytes = path.utf8
    guard let slash = bytes.lastIndex(of: UInt8(ascii: "/")) else { return ("", path) }
    return (String(utf8: bytes[..<slash]), String(utf8: bytes[slash...].dropFirst()))
  }
}

extension SiteHost {
  /// Where a host says only "1 GB", this takes the smaller reading.
  var limits: [HostLimit] {
    switch self {
    case .github: [HostLimit(.siteSize, 1_000_000_000)]
    case .gitlab: [HostLimit(.siteSize, 1_000_000_000), HostLimit(.filesAndFolders, 200_000)]
    case .cloudflare:
      [HostLimit(.files, 20_000, plan: "its free plan"), HostLimit(.fileSize, 25 << 20)]
    case .netlify: [HostLimit(.filesInFolder, 54_000)]
    case .fat32: [HostLimit(.fileSize, (4 << 30) - 1), HostLimit(.fatEntriesInFolder, 65_536)]
    }
  }
}
