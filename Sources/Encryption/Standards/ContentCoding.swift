import Bytes

/// RFC 8188's `aes128gcm`: a header, then records that can be decrypted one by one.
enum ContentCoding {
  static let saltSize = 16
  /// A record's delimiter and tag.
  private static let recordOverhead = 1 + AESGCM.tagSize
  private static let keyInfo = Array("Content-Encoding: aes128gcm\0".utf8)
  private static let nonceInfo = Array("Content-Encoding: nonce\0".utf8)

  /// - Parameter salt: With one key, it must never serve for two texts.
  static func encrypt(
    _ text: [UInt8], key: [UInt8], salt: [UInt8], recordSize: Int = (64 << 10) + recordOverhead
  ) -> [UInt8] {
    precondition(salt.count == saltSize)
    let keys = HKDF(extracting: key, salt: salt)
    let cipher = AESGCM(key: keys.expand(keyInfo, count: 16))
    let firstNonce = keys.expand(nonceInfo, count: 12)
    let capacity = recordSize - recordOverhead
    let records = max(1, (text.count + capacity - 1) / capacity)

    var coded: [UInt8] = []
    coded.reserveCapacity(saltSize + 5 + text.count + records * recordOverhead)
    coded += salt
    coded.append(recordSize, bytes: 4)
    coded.append(0)  // The length of the key's id.
    for record in 0..<records {
      let start = coded.count
      coded.append(text, record * capacity..<min(text.count, (record + 1) * capacity))
      coded.append(record == records - 1 ? 2 : 1)
      var nonce = firstNonce
      for place in 0..<8 { nonce[11 - place] ^= UInt8(truncatingIfNeeded: record >> (8 * place)) }
      cipher.seal(&coded, from: start, nonce: nonce)
    }
    return coded
  }
}
