/// The holder of one passphrase. Nothing here is secret.
package struct Recipient: Sendable {
  /// The size of a key pair in `ContentCoding`.
  static let wrappedKeySize = 135

  package let name: String
  /// Whose books they may read, besides those for everyone.
  package let audiences: [String]
  let publicKey: P256.PublicKey
  /// The private and the public key, encrypted under the passphrase.
  let wrappedKey: [UInt8]
}

extension Recipient {
  init(name: String, audiences: [String], passphrase: Passphrase, salt: [UInt8]) {
    let key = HPKE.privateKey(from: randomBytes(32))
    let wrapped = ContentCoding.encrypt(
      key.bytes + key.publicKey.bytes, key: passphrase.key(salt: salt),
      salt: randomBytes(ContentCoding.saltSize))
    self.init(name: name, audiences: audiences, publicKey: key.publicKey, wrappedKey: wrapped)
  }
}
