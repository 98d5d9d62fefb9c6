/// RFC 9180 in its base mode, with DHKEM(P-256, HKDF-SHA256), HKDF-SHA256 and AES-128-GCM.
/// libcrypto has it only from version 3.2.
enum HPKE {
  private static let kem = Suite(id: Array("KEM".utf8) + [0, 0x10])
  private static let suite = Suite(id: Array("HPKE".utf8) + [0, 0x10, 0, 1, 0, 1])

  /// The RFC's `DeriveKeyPair`.
  static func privateKey(from seed: [UInt8]) -> P256.PrivateKey {
    let keys = HKDF(extracting: kem.labelling("dkp_prk", seed), salt: [])
    let candidates = (UInt8.min...UInt8.max).lazy.compactMap {
      P256.PrivateKey(kem.expand(keys, "candidate", [$0], count: 32))
    }
    return require(candidates.first)
  }

  /// The encapsulated key, then the ciphertext.
  ///
  /// - Parameter seed: Gives the sender's key. It must be secret, and never serve for two messages.
  static func seal(
    _ message: [UInt8], to recipient: P256.PublicKey, info: [UInt8], seed: [UInt8],
    authenticating data: [UInt8] = []
  ) -> [UInt8] {
    let sender = privateKey(from: seed)
    let encapsulated = sender.publicKey.bytes
    let agreed = HKDF(
      extracting: kem.labelling("eae_prk", sender.secret(sharedWith: recipient)), salt: [])
    let shared = kem.expand(agreed, "shared_secret", encapsulated + recipient.bytes, count: 32)

    var context: [UInt8] = [0]
    context += HKDF.extract(suite.labelling("psk_id_hash", []), salt: [])
    context += HKDF.extract(suite.labelling("info_hash", info), salt: [])
    let schedule = HKDF(extracting: suite.labelling("secret", []), salt: shared)
    var sealed = encapsulated + message
    AESGCM(key: suite.expand(schedule, "key", context, count: 16)).seal(
      &sealed, from: encapsulated.count,
      nonce: suite.expand(schedule, "base_nonce", context, count: 12), authenticating: data)
    return sealed
  }

  private struct Suite {
    let id: [UInt8]

    func labelling(_ label: String, _ bytes: [UInt8]) -> [UInt8] {
      Array("HPKE-v1".utf8) + id + Array(label.utf8) + bytes
    }

    func expand(_ keys: HKDF, _ label: String, _ info: [UInt8], count: Int) -> [UInt8] {
      keys.expand([0, UInt8(count)] + labelling(label, info), count: count)
    }
  }
}
