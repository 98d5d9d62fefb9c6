import CBuiltins

/// Bounds-checked operations on part of an array of bytes. Unlike an `ArraySlice`, they do not
/// retain the array, which is slow when threads share it. `Array.span` would need macOS 26.
extension [UInt8] {
  @inlinable package mutating func append(_ bytes: [UInt8], _ range: Range<Int>) {
    bytes.withUnsafeBufferPointer { append(contentsOf: $0.extracting(range)) }
  }

  /// Like `firstIndex(of:)`, but many bytes at a time.
  package func firstIndex(ofByte byte: UInt8, in range: Range<Int>) -> Int? {
    withUnsafeBufferPointer { $0.extracting(range).firstIndex(ofByte: byte) }
      .map { range.lowerBound + $0 }
  }

  /// Where a mark next begins. Like `firstRange(of:)`, but many bytes at a time.
  package func index(of mark: String, from start: Int = 0) -> Int? {
    var next = start
    while next < count, let found = firstIndex(ofByte: mark.utf8.first ?? 0, in: next..<count) {
      if has(mark, at: found) { return found }
      next = found + 1
    }
    return nil
  }

  /// The first index from `start` whose byte passes a test, or else `count`.
  @inline(__always)
  @inlinable package func index(from start: Int, until test: (UInt8) -> Bool) -> Int {
    var index = start
    while index < count, !test(self[index]) { index &+= 1 }
    return index
  }

  /// Below, at or above zero as these bytes sort before, with or after the others.
  package func order(comparedTo other: [UInt8]) -> Int {
    withUnsafeBufferPointer { left in other.withUnsafeBufferPointer { left.order(comparedTo: $0) } }
  }

  /// Asks the processor to start loading the first bytes, and does not wait for them.
  package func prefetch(_ count: Int) {
    withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress else { return }
      // From before the start, where the array keeps its count.
      for offset in stride(from: -16, to: count + 48, by: 64) { prefetch_memory(start + offset) }
    }
  }

  /// Eight bytes as a little-endian number.
  @inline(__always)
  @inlinable package func word(at offset: Int) -> UInt64 {
    precondition(offset >= 0 && offset <= count &- 8)
    return withUnsafeBytes {
      UInt64(littleEndian: $0.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }
  }
}

extension String {
  /// Decodes part of an array as UTF-8, replacing what is ill-formed.
  @inlinable package init(utf8 bytes: [UInt8], _ range: Range<Int>) {
    self = bytes.withUnsafeBufferPointer { String(utf8: $0.extracting(range)) }
  }
}

extension Hasher {
  /// Hashes the text's bytes, without the Unicode normalization that `String` applies.
  package mutating func combine(bytesOf text: String) {
    text.withBytes { combine(bytes: UnsafeRawBufferPointer($0)) }
  }
}
