#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension ByteView {
  /// Like `firstIndex(of:)`, but many bytes at a time.
  package func firstIndex(ofByte byte: UInt8, from start: Int = 0) -> Int? {
    guard let base = baseAddress, start < count else { return nil }
    return memchr(base + start, Int32(byte), count - start).map {
      UnsafeRawPointer($0) - UnsafeRawPointer(base)
    }
  }

  /// Like `lexicographicallyPrecedes`, but many bytes at a time, and telling equal from greater.
  package func order(comparedTo other: ByteView) -> Int {
    guard let left = baseAddress, let right = other.baseAddress else { return count - other.count }
    let order = memcmp(left, right, Swift.min(count, other.count))
    return order != 0 ? Int(order) : count - other.count
  }
}

extension String {
  package func contains(byte: UInt8) -> Bool {
    withBytes { $0.firstIndex(ofByte: byte) != nil }
  }

  /// Unlike `==`, this tells apart two Unicode forms of one text, as a disk may.
  package func hasSameBytes(as other: String) -> Bool {
    withBytes { left in other.withBytes { left.order(comparedTo: $0) == 0 } }
  }
}

extension ByteView {
  /// Like `contains(where:)`, but with no early exit. The loop then has no branch, and the compiler
  /// tests many bytes at once, provided that `test` has none either.
  @inline(__always)
  @inlinable package func holds(where test: (UInt8) -> Bool) -> Bool {
    guard let start = baseAddress else { return false }
    var found: UInt8 = 0
    var index = 0
    while index < count {
      found |= test(start[index]) ? 1 : 0
      index &+= 1
    }
    return found != 0
  }
}

extension String {
  /// Like `utf8.count(where:)`, but many bytes at a time, provided that `test` has no branch.
  @inline(__always)
  @inlinable package func count(ofBytes test: (UInt8) -> Bool) -> Int {
    withBytes { bytes in
      guard let start = bytes.baseAddress else { return 0 }
      var (total, index) = (0, 0)
      while index < bytes.count {
        // Counted in a byte, of which a vector register holds the most.
        var count: UInt8 = 0
        let end = Swift.min(index &+ 224, bytes.count)
        while index < end {
          count &+= test(start[index]) ? 1 : 0
          index &+= 1
        }
        total &+= Int(count)
      }
      return total
    }
  }
}
