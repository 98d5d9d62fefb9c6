import CCrypto

/// AES-128-GCM under one key. Only browsers decrypt.
struct AESGCM: ~Copyable {
  static let tagSize = 16
  /// libcrypto's algorithms are immutable.
  nonisolated(unsafe) private static let algorithm = require(
    EVP_CIPHER_fetch(nil, "AES-128-GCM", nil))

  private let context = require(EVP_CIPHER_CTX_new())

  init(key: [UInt8]) {
    precondition(key.count == 16)
    require(EVP_EncryptInit_ex2(context, Self.algorithm, key, nil, nil))
  }

  deinit {
    EVP_CIPHER_CTX_free(context)
  }

  /// Encrypts the bytes from `start` on where they are, and appends the tag.
  func seal(
    _ bytes: inout [UInt8], from start: Int, nonce: [UInt8], authenticating data: [UInt8] = []
  ) {
    precondition(nonce.count == 12)
    var written: Int32 = 0
    var tag = [UInt8](repeating: 0, count: Self.tagSize)
    require(EVP_EncryptInit_ex2(context, nil, nil, nonce, nil))
    if !data.isEmpty { require(EVP_EncryptUpdate(context, nil, &written, data, Int32(data.count))) }
    bytes.withUnsafeMutableBufferPointer { bytes in
      let text = bytes.extracting(start...)
      require(
        EVP_EncryptUpdate(context, text.baseAddress, &written, text.baseAddress, Int32(text.count)))
    }
    require(EVP_EncryptFinal_ex(context, &tag, &written))
    require(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, Int32(Self.tagSize), &tag))
    bytes += tag
  }
}
