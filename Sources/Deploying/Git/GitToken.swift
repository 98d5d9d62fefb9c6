import Bytes
import Diagnostics
import Formats
import Platform
import Workspace

/// What lets someone who has not set git up push over HTTP. It is kept apart from the settings,
/// which may be committed, and for one host, so that a new destination is never given it.
package struct GitToken {
  private let file: Path
  private let scheme: String
  private let user: String
  private let host: String

  /// Nil unless the site goes to a git repository over HTTP.
  package init?(for site: SiteFolder) {
    guard let settings = site.settings.deploy, settings.tool == .git,
      WebAddress.isHTTP(settings.address), let scheme = WebAddress.scheme(of: settings.address),
      let host = WebAddress.host(of: settings.address)
    else { return nil }
    let authority = settings.address.dropFirst(scheme.count + 3).prefix { $0 != "/" }
    // Hosts take any name along with a token, but git asks for the one in the address.
    user = authority.contains("@") ? String(authority.prefix { !":@".contains($0) }) : "git"
    (self.scheme, self.host) = (scheme, host)
    file = site.cache / "tokens" / Digest(of: "\(scheme) \(user) \(host)").hex
  }

  /// Git empties the file when the host refuses the token.
  package var isSaved: Bool { (file.status?.size ?? 0) > 0 }

  package func save(_ token: String) throws(Diagnostic) {
    try diagnosing(file.parent.makeFolder())
    // Some disks have no permissions.
    chmod(file.parent.string, 0o700)
    var line = Array("\(scheme)://\(user):".utf8)
    for byte in token.utf8 { line.append(percentEncoded: byte) }
    line.append("@\(host)\n")
    try diagnosing(file.replace(with: line))
  }

  /// Makes git ask this file, and no other helper, which would keep a copy.
  var configuration: [String] {
    let quoted = "'" + file.string.replacing("'", with: "'\\''") + "'"
    return isSaved ? ["credential.helper=", "credential.helper=store --file=\(quoted)"] : []
  }
}
