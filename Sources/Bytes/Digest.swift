import CXXHash

/// A 128-bit XXH3 hash: the same on every machine and in every run, unlike `Hasher`'s.
package struct Digest: Hashable, Sendable {
  package let high: UInt64
  package let low: UInt64

  package init(high: UInt64, low: UInt64) {
    self.high = high
    self.low = low
  }

  fileprivate init(_ hash: XXH128_hash_t) {
    self.init(high: hash.high64, low: hash.low64)
  }

  package init(of bytes: ByteView) {
    self.init(hash128(bytes.baseAddress, bytes.count))
  }

  package init(of bytes: [UInt8]) {
    self = bytes.withUnsafeBufferPointer { Digest(of: $0) }
  }

  /// Of the numbers in this machine's byte order.
  package init(of numbers: [UInt64]) {
    self = numbers.withUnsafeBytes { Digest(hash128($0.baseAddress, $0.count)) }
  }

  package init(of text: String) {
    self = text.withBytes { Digest(of: $0) }
  }

  /// Reads the 32 digits that `hex` gives.
  package init?(hex digits: some Collection<UInt8>) {
    guard digits.count == 32 else { return nil }
    var value: UInt128 = 0
    for digit in digits {
      guard let nibble = digit.hexValue else { return nil }
      value = value << 4 | UInt128(nibble)
    }
    self.init(high: UInt64(value >> 64), low: UInt64(truncatingIfNeeded: value))
  }

  package var hex: String { hex(digits: 32) }

  /// The first `digits` hexadecimal digits, 32 at most.
  package func hex(digits: Int) -> String {
    String(unsafeUninitializedCapacity: digits) { buffer in
      for index in 0..<digits {
        let word = index < 16 ? high : low
        buffer[index] = UInt8(truncatingIfNeeded: word >> UInt64(60 - index % 16 * 4)).hexDigit
      }
      return digits
    }
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(low)
  }
}

/// Computes the `Digest` of bytes that arrive in pieces.
package struct DigestStream: ~Copyable {
  private let state = XXH3_createState()

  package init() {
    XXH3_128bits_reset(state)
  }

  deinit {
    XXH3_freeState(state)
  }

  package mutating func append(_ bytes: ByteView) {
    XXH3_128bits_update(state, bytes.baseAddress, bytes.count)
  }

  package mutating func append(_ bytes: [UInt8]) {
    XXH3_128bits_update(state, bytes, bytes.count)
  }

  package var digest: Digest { Digest(XXH3_128bits_digest(state)) }
}
