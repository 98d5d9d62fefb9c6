import Bytes
import Diagnostics
import Formats
import Platform

/// Where `hbsite deploy` sends the site.
package struct DeploySettings: Sendable {
  package enum Tool: String, CaseIterable, Sendable { case git, rsync, rclone }

  package static let defaultBranch = "gh-pages"

  package let tool: Tool
  /// As the tool takes it. It may hold a password, so no message may quote it.
  package let address: String
  /// What the address names, if that is on this machine.
  package let folder: Path?
  package let branch: String
  package let location: SourceLocation
}

extension SettingsReader {
  func deploy(in node: Node) throws(Diagnostic) -> DeploySettings {
    let forms = "write {git: URL, branch: NAME}, {rsync: DESTINATION} or {rclone: \"REMOTE:PATH\"}"
    let members = node.members ?? []
    let tools = members.compactMap { DeploySettings.Tool(rawValue: $0.key) }
    let keys = DeploySettings.Tool.allCases.map(\.rawValue) + ["branch"]
    if let unknown = members.first(where: { !keys.contains($0.key) }) {
      throw .error(
        "deploy has no such key", at: unknown.keyPosition.location(in: file.description),
        remedy: Spelling.suggestion(for: unknown.key, among: keys) ?? forms)
    }
    guard tools.count == 1, let tool = tools.first, let value = node[tool.rawValue] else {
      throw wrong(node, "deploy must name one destination", remedy: forms)
    }
    _ = try self.members(of: node, example: "branch: \(DeploySettings.defaultBranch)")
    guard let address = value.text?.trimmed.nonEmpty, !address.hasPrefix("-"),
      !address.utf8.contains(where: { $0 < 0x20 })
    else {
      throw wrong(value, "\(tool) must be an address", remedy: "put it in quotes, on one line")
    }
    // All three tools take an address for a path unless a colon comes before any slash.
    let isLocal = !address.prefix { $0 != "/" }.contains(":")
    if isLocal, !["/", "./", "../", "~/"].contains(where: address.hasPrefix) {
      throw wrong(
        value, "this could be a host or a folder",
        remedy: "write it as in \"\(tool.example)\", or start a folder with / or ../")
    }
    let folder = isLocal ? Path(userText: address, relativeTo: file.parent) : nil
    return DeploySettings(
      tool: tool, address: folder?.string ?? address, folder: folder,
      branch: try branch(in: node["branch"], for: tool),
      location: value.position.location(in: file.description))
  }

  private func branch(in node: Node?, for tool: DeploySettings.Tool) throws(Diagnostic) -> String {
    guard let node else { return DeploySettings.defaultBranch }
    guard tool == .git else { throw wrong(node, "only git has branches", remedy: "remove branch") }
    guard let name = node.text?.trimmed, name.isBranchName else {
      throw wrong(node, "git allows no such branch", remedy: "give a name such as gh-pages")
    }
    return name
  }
}

extension DeploySettings.Tool {
  package var example: String {
    switch self {
    case .git: "git@github.com:me/books.git"
    case .rsync: "me@example.org:/var/www/books"
    case .rclone: "remote:books"
    }
  }
}

extension String {
  /// By the rules of `git check-ref-format --branch`.
  fileprivate var isBranchName: Bool {
    self != "HEAD" && !hasPrefix("-") && !hasSuffix(".") && !contains("..") && !contains("@{")
      && utf8.allSatisfy { $0 > 0x20 && $0 != 0x7F && !"~^:?*[\\".utf8.contains($0) }
      && split(separator: "/", omittingEmptySubsequences: false)
        .allSatisfy { !$0.isEmpty && !$0.hasPrefix(".") && !$0.hasSuffix(".lock") }
  }
}
