import CCrypto

/// HMAC-SHA256 under one key. Threads share it by working on copies of its state, which is never changed.
final class HMAC: @unchecked Sendable {
  /// Looking up the algorithms costs more than a short message does, so it is done once.
  private static let prototype: HMAC = {
    let algorithm = require(EVP_MAC_fetch(nil, "HMAC", nil))
    defer { EVP_MAC_free(algorithm) }
    let context = require(EVP_MAC_CTX_new(algorithm))
    var digest = Array("SHA256".utf8CString)
    digest.withUnsafeMutableBufferPointer { digest in
      "digest".withCString { name in
        let parameters = [
          OSSL_PARAM_construct_utf8_string(name, digest.baseAddress, 0), OSSL_PARAM_construct_end(),
        ]
        require(EVP_MAC_init(context, [0], 1, parameters))
      }
    }
    return HMAC(context: context)
  }()

  private let context: OpaquePointer

  private init(context: OpaquePointer) {
    self.context = context
  }

  convenience init(key: [UInt8]) {
    self.init(context: require(EVP_MAC_CTX_dup(Self.prototype.context)))
    // libcrypto takes no key to mean the last one. HMAC pads with zeros, so one zero is the same as none.
    require(EVP_MAC_init(context, key.isEmpty ? [0] : key, max(key.count, 1), nil))
  }

  deinit {
    EVP_MAC_CTX_free(context)
  }

  /// The code of the pieces, one after another.
  func code(for pieces: [UInt8]...) -> [UInt8] {
    let copy = require(EVP_MAC_CTX_dup(context))
    defer { EVP_MAC_CTX_free(copy) }
    for piece in pieces { require(EVP_MAC_update(copy, piece, piece.count)) }
    return [UInt8](unsafeUninitializedCapacity: 32) { code, count in
      require(EVP_MAC_final(copy, code.baseAddress, &count, 32))
    }
  }
}

/// RFC 5869 with SHA-256, for outputs of up to 32 bytes.
struct HKDF {
  private let pseudorandomKey: HMAC

  static func extract(_ material: [UInt8], salt: [UInt8]) -> [UInt8] {
    HMAC(key: salt).code(for: material)
  }

  init(extracting material: [UInt8], salt: [UInt8]) {
    pseudorandomKey = HMAC(key: Self.extract(material, salt: salt))
  }

  func expand(_ info: [UInt8], count: Int) -> [UInt8] {
    Array(pseudorandomKey.code(for: info, [1])[..<count])
  }
}
