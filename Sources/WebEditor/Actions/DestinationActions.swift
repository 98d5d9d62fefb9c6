import Bytes
import Deploying
import Diagnostics
import Editing
import Formats
import Platform
import Workspace

/// The settings that say where the site goes, and where it is then found.
enum DestinationActions {
  static let all = [Action("destination/save", run: save)]

  /// The `kind` of destination is a tool, or `folder` for one on this machine that rsync fills.
  static func values(of settings: Settings) -> [String: FormValue] {
    let deploy = settings.deploy
    let kind = deploy.map { $0.tool == .rsync && $0.folder != nil ? "folder" : $0.tool.rawValue }
    return [
      "kind": .text(kind ?? "git"),
      "destination": .text(deploy.map { Credentials(in: $0.address).hidden(in: $0.address) } ?? ""),
      "branch": .text(deploy?.branch ?? DeploySettings.defaultBranch),
      "base_url": .text(settings.baseURL?.string ?? ""),
    ]
  }

  /// Takes `values` and `base` as a book's form does, and perhaps a `token`.
  private static func save(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let settings = try call.publishedSite().settings
    let present = values(of: settings)
    let changed = Dictionary(try call.changes(to: present)) { $1 }.mapValues(\.typed.trimmed)
    let wanted = present.mapValues(\.typed).merging(changed) { $1 }
    var changes: [(key: String, value: Node?)] = []
    if changed.keys.contains(where: { $0 != "base_url" }) {
      changes.append(("deploy", try node(for: wanted, replacing: settings)))
    }
    if let url = changed["base_url"] { changes.append(("base_url", url.nonEmpty.map { Node($0) })) }

    return try library.change(["step_edited_destination"]) { transaction in
      try transaction.apply(.configure(changes))
      let site = try checkedSite(call, isFolder: wanted["kind"] == "folder")
      if let token = call.text("token").trimmed.nonEmpty {
        guard let store = GitToken(for: site) else {
          throw refusal("token", "a token needs an address that begins with https")
        }
        try store.save(token)
      }
    }
  }

  private static func node(for wanted: [String: String], replacing settings: Settings) throws
    -> Node?
  {
    guard var address = wanted["destination"]?.nonEmpty else { return nil }
    let tool = DeploySettings.Tool(rawValue: wanted["kind"] ?? "") ?? .rsync
    if let old = settings.deploy, old.tool == tool,
      address == Credentials(in: old.address).hidden(in: old.address)
    {
      address = old.address
    } else if address.contains("***") {
      throw refusal("destination", "a part of this address was hidden")
    } else if tool.couldRunProgram(at: address) {
      throw refusal("destination", "such an address can only be written in hbsite.yaml")
    }
    let branch = tool == .git ? wanted["branch"]?.nonEmpty : nil
    let members = [(tool.rawValue, address)] + (branch.map { [("branch", $0)] } ?? [])
    return Node(
      content: .object(
        members.map { Node.Member(key: $0, keyPosition: .nowhere, value: Node($1)) }),
      position: .nowhere)
  }

  /// Holds the new settings to all that `hbsite deploy` checks before it builds.
  private static func checkedSite(_ call: Call, isFolder: Bool) throws -> SiteFolder {
    do {
      let site = try call.publishedSite()
      guard let deploy = site.settings.deploy else { return site }
      _ = try Deployment(of: site, call.state.options, usesTerminal: false, progress: .silent)
      if isFolder, deploy.folder == nil { throw refusal("destination", "this is not a folder") }
      return site
    } catch {
      let problems = (error as? Refusal ?? Refusal(error)).problems.map { _, diagnostic in
        var unplaced = diagnostic
        unplaced.location = nil
        let field: String? = ["base_url", "branch"].first { diagnostic.problem.contains($0) }
        return (field: Optional(field ?? "destination"), diagnostic: unplaced)
      }
      throw Refusal(problems: problems)
    }
  }

  private static func refusal(_ field: String, _ problem: String) -> Refusal {
    Refusal([.error(problem, at: nil, remedy: "write it as in the example")], field: field)
  }
}

extension DeploySettings.Tool {
  /// git's remote helpers and rclone's connection strings can name a program to run, which is more
  /// than the editor's link should allow.
  fileprivate func couldRunProgram(at address: String) -> Bool {
    let name = address.prefix { $0 != ":" }
    switch self {
    case .git: return !name.contains("[") && address.dropFirst(name.count).hasPrefix("::")
    case .rclone: return name.isEmpty || name.contains(",")
    case .rsync: return address.contains { "`$;|&<>(".contains($0) } && name != address
    }
  }
}
