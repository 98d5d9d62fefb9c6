import Bytes
import Diagnostics
import Formats
import Platform

/// The keys of one site, which all follow from its secret. No reader ever gets that.
package struct SiteKeys: Sendable {
  /// A recipient, and the name of the edition that they may open.
  package typealias Grant = (recipient: Recipient, edition: String)

  private static let version = 1
  private static let grantInfo = Array("hbsite edition key 1".utf8)

  private let root: SecretKey
  private let salt: [UInt8]
  private let grants: [Grant]

  /// Keeps the secret in `file`, with all to whom it has given a key. If one of them is no longer
  /// among the grants, however that came about, a new secret takes its place. So it does if it is lost.
  package init(
    keptIn file: Path, for passphrases: PassphraseFile, edition: (Recipient) -> String
  ) throws(FileError) {
    grants = passphrases.recipients.map { ($0, edition($0)) }
    salt = passphrases.salt
    let holders = grants.map { "\($0.recipient.publicKey.bytes.base64) \($0.edition)" }
    let stored = file.isFile ? try file.read() : []
    let secret = Self.secret(in: stored, ifHeldOnlyBy: Set(holders)) ?? randomBytes(32)
    var writer = JSONWriter()
    writer.object {
      $0.member("version", literal: Self.version)
      $0.member("secret", secret.base64)
      $0.member("holders", holders)
    }
    if writer.bytes != stored {
      try file.parent.makeFolder()
      // Some disks have no permissions. The books lie in clear on the same one.
      chmod(file.parent.string, 0o700)
      try file.replace(with: writer.bytes)
    }
    root = SecretKey(SecretKey(secret).derive(.generation, String(passphrases.removals)))
  }

  private static func secret(in stored: [UInt8], ifHeldOnlyBy holders: Set<String>) -> [UInt8]? {
    guard let record = try? JSONScanner.parse(stored, file: ""),
      record["version"]?.text == String(version),
      record["holders"]?.texts?.allSatisfy(holders.contains) == true
    else { return nil }
    return record["secret"]?.bytes(count: 32)
  }

  /// It depends on who holds it. So it opens nothing that was built for other readers: neither
  /// earlier, nor later from a copy of the site's folder that has never heard of one of them.
  package func key(ofEdition name: String) -> SecretKey {
    let holders = grants.filter { $0.edition == name }.map(\.recipient.publicKey.bytes.base64)
    return SecretKey(root.derive(.edition, holders.sorted().joined(), Array(name.utf8)))
  }

  /// It opens these very bytes and nothing else, so every edition that has the file can hold it.
  package func key(ofPart bytes: [UInt8], number: Int, of path: String) -> SecretKey {
    SecretKey(root.derive(.part, "\(number) \(path)", bytes))
  }

  /// What a browser needs to get from a passphrase to its edition's key. It names nobody.
  package func unlockJSON(isPrivate: Bool) -> [UInt8] {
    var writer = JSONWriter()
    writer.object { writer in
      writer.member("version", literal: Self.version)
      writer.member("private", literal: isPrivate)
      writer.member("salt", salt.base64)
      writer.key("grants")
      writer.array { writer in
        for (wrapped, sealed) in grants.map({ ($0.recipient.wrappedKey.base64, seal($0).base64) })
          .sorted(by: <)
        {
          writer.object {
            $0.member("wrapped_key", wrapped)
            $0.member("edition_key", sealed)
          }
        }
      }
    }
    return writer.bytes
  }

  private func seal(_ grant: Grant) -> [UInt8] {
    let (key, recipient) = (key(ofEdition: grant.edition).bytes, grant.recipient.publicKey)
    return HPKE.seal(
      key, to: recipient, info: Self.grantInfo, seed: root.derive(.grant, "", recipient.bytes + key)
    )
  }
}
