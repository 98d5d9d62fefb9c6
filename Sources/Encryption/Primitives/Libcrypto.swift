import CCrypto

/// Ends the process if a call failed. With valid arguments that means no memory or no randomness,
/// and going on could publish what was never encrypted.
func require(_ status: Int32, line: UInt = #line, file: StaticString = #fileID) {
  guard status == 1 else { fatalError("libcrypto failed", file: file, line: line) }
}

func require<Object>(_ object: Object?, line: UInt = #line, file: StaticString = #fileID) -> Object
{
  guard let object else { fatalError("libcrypto failed", file: file, line: line) }
  return object
}

func randomBytes(_ count: Int) -> [UInt8] {
  var bytes = [UInt8](repeating: 0, count: count)
  require(RAND_priv_bytes(&bytes, Int32(count)))
  return bytes
}

/// 32 bytes of PBKDF2 with HMAC-SHA256.
func pbkdf2(_ password: String, salt: [UInt8], iterations: Int) -> [UInt8] {
  var key = [UInt8](repeating: 0, count: 32)
  require(
    PKCS5_PBKDF2_HMAC(
      password, Int32(password.utf8.count), salt, Int32(salt.count), Int32(iterations),
      EVP_sha256(), 32, &key))
  return key
}
