import Bytes
import Encryption
import Formats
import Platform
import Workspace

/// Where an output keeps its ciphertext, and the few clear files that lead to it.
package enum EncryptedLayout {
  static let folder = "encrypted/"
  static let keysFile = Route("unlock.json")

  /// In the order in which to publish them, after the ciphertext.
  package static let entryPoints =
    [Route.serviceWorker, .unlock, .notFound, .index, keysFile].map(\.path)

  /// Whether an output was last built with no page in clear.
  package static func isPrivate(output: Path) -> Bool {
    guard let json = try? (output / keysFile.path).read(limit: 16 << 20) else { return false }
    return (try? JSONScanner.parse(json, file: keysFile.path))?["private"]?.flag == true
  }

  package static func isEncrypted(_ path: String) -> Bool { path.utf8.starts(with: folder.utf8) }

  /// In 256 folders, since hosts and disks limit how many files one may hold.
  static func route(of path: String, under key: SecretKey) -> Route {
    let name = key.name(for: path).utf8
    return Route(
      "\(folder)\(String(utf8: name.prefix(2)))/\(String(utf8: name.dropFirst(2))).bin"
    )
  }
}
