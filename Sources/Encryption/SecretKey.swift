import Bytes

/// 32 secret bytes, from which further keys, and files' names and ciphertexts, are derived.
/// docs/contributing/encryption.md has the whole construction.
package struct SecretKey: Sendable {
  /// What a derived value is for. No two purposes share one.
  enum Label: String {
    case generation, edition, part, grant, name, key, salt
  }

  let bytes: [UInt8]
  private let hmac: HMAC

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    hmac = HMAC(key: bytes)
  }

  /// - Parameter subject: It must hold no zero byte, unless there is no `content`.
  func derive(_ label: Label, _ subject: String, _ content: [UInt8] = []) -> [UInt8] {
    hmac.code(for: Array("\(label.rawValue)\0\(subject)\0".utf8), content)
  }

  /// The 32 hexadecimal digits that stand for a path.
  package func name(for path: String) -> String {
    String(utf8: derive(.name, path).prefix(16).flatMap { [($0 >> 4).hexDigit, $0.hexDigit] })
  }

  /// Pads and encrypts, so that it opens only as this path.
  ///
  /// The salt is derived from the very bytes that are encrypted. So equal texts give equal files,
  /// and no nonce serves for two texts.
  package func encrypt(_ text: consuming [UInt8], as path: String) -> [UInt8] {
    var padded = text
    padded.pad(to: paddedSize(padded.count))
    let salt = Array(derive(.salt, path, padded).prefix(ContentCoding.saltSize))
    return ContentCoding.encrypt(padded, key: derive(.key, path), salt: salt)
  }

  package var base64: String { bytes.base64 }
}

extension [UInt8] {
  var base64: String { String(utf8: Base64.encode(self)) }
}
