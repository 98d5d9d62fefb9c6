import CCrypto

/// Keys on the curve P-256.
package enum P256 {
  /// It is never changed.
  nonisolated(unsafe) private static let curve = require(
    EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1))

  package struct PublicKey: Hashable, Sendable {
    /// An uncompressed point: the byte 4, then x and y.
    package let bytes: [UInt8]

    fileprivate init(trusting bytes: [UInt8]) {
      self.bytes = bytes
    }

    /// Nil unless the point is on the curve.
    package init?(_ bytes: [UInt8]) {
      let point = require(EC_POINT_new(curve))
      defer { EC_POINT_free(point) }
      guard bytes.count == 65, bytes[0] == 4, EC_POINT_oct2point(curve, point, bytes, 65, nil) == 1
      else { return nil }
      self.bytes = bytes
    }
  }

  struct PrivateKey {
    /// A big-endian number.
    let bytes: [UInt8]

    /// Nil unless the number is above zero and below the curve's order.
    init?(_ bytes: [UInt8]) {
      let number = require(BN_bin2bn(bytes, Int32(bytes.count), nil))
      defer { BN_clear_free(number) }
      guard BN_is_zero(number) == 0, BN_cmp(number, EC_GROUP_get0_order(curve)) < 0 else {
        return nil
      }
      self.bytes = bytes
    }

    var publicKey: PublicKey { PublicKey(trusting: product(with: nil)) }

    /// Diffie-Hellman.
    func secret(sharedWith other: PublicKey) -> [UInt8] { Array(product(with: other)[1...32]) }

    /// - Parameter other: Nil for the curve's generator.
    private func product(with other: PublicKey?) -> [UInt8] {
      let number = require(BN_bin2bn(bytes, Int32(bytes.count), nil))
      let (factor, product) = (require(EC_POINT_new(curve)), require(EC_POINT_new(curve)))
      defer {
        BN_clear_free(number)
        EC_POINT_free(factor)
        EC_POINT_clear_free(product)
      }
      if let other {
        require(EC_POINT_oct2point(curve, factor, other.bytes, other.bytes.count, nil))
        require(EC_POINT_mul(curve, product, nil, factor, number, nil))
      } else {
        require(EC_POINT_mul(curve, product, number, nil, nil, nil))
      }
      var point = [UInt8](repeating: 0, count: 65)
      let count = EC_POINT_point2oct(curve, product, POINT_CONVERSION_UNCOMPRESSED, &point, 65, nil)
      require(count == 65 ? 1 as Int32 : 0)
      return point
    }
  }
}
