extension [UInt8] {
  /// Appends eight little-endian bytes, which `BinaryReader.word()` reads back.
  @inlinable package mutating func append(word: UInt64) {
    Swift.withUnsafeBytes(of: word.littleEndian) { append(contentsOf: $0) }
  }

  @inlinable package mutating func append(integer: Int) {
    append(word: UInt64(truncatingIfNeeded: integer))
  }

  @inlinable package mutating func append(flag: Bool) { append(integer: flag ? 1 : 0) }

  package mutating func append(digest: Digest) {
    append(word: digest.high)
    append(word: digest.low)
  }

  /// Appends a count and then the numbers in this machine's byte order, for `BinaryReader.numbers()`.
  @inlinable
  package mutating func append<Number: FixedWidthInteger & BitwiseCopyable>(numbers: [Number]) {
    append(integer: numbers.count)
    numbers.withUnsafeBytes { append(contentsOf: $0) }
  }

  /// Appends a count and then each item, for `BinaryReader.list(of:)`.
  @inlinable
  package mutating func append<Item>(list: [Item], each: (inout [UInt8], Item) -> Void) {
    append(integer: list.count)
    for item in list { each(&self, item) }
  }

  /// Appends text after its length, which `BinaryReader.text()` reads back.
  @inlinable package mutating func append(sized text: String) {
    append(integer: text.utf8.count)
    append(text)
  }
}

/// Reads back what the appenders above wrote. Each method gives nil when too few bytes are left.
package struct BinaryReader {
  private let bytes: [UInt8]
  private var offset = 0

  package init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  package var isAtEnd: Bool { offset == bytes.count }

  package mutating func word() -> UInt64? {
    guard bytes.count - offset >= 8 else { return nil }
    defer { offset += 8 }
    return bytes.word(at: offset)
  }

  package mutating func integer() -> Int? {
    word().map { Int(truncatingIfNeeded: $0) }
  }

  package mutating func flag() -> Bool? { integer().map { $0 != 0 } }

  package mutating func digest() -> Digest? {
    guard let high = word(), let low = word() else { return nil }
    return Digest(high: high, low: low)
  }

  @_specialize(where Number == UInt64)
  package mutating func numbers<Number: FixedWidthInteger & BitwiseCopyable>() -> [Number]? {
    let width = MemoryLayout<Number>.stride
    guard let count = integer(), count >= 0, count <= (bytes.count - offset) / width else {
      return nil
    }
    defer { offset += count * width }
    return [Number](unsafeUninitializedCapacity: count) { buffer, filled in
      bytes[offset..<offset + count * width].withUnsafeBytes {
        UnsafeMutableRawBufferPointer(buffer).copyMemory(from: $0)
      }
      filled = count
    }
  }

  package mutating func list<Item>(of item: (inout BinaryReader) -> Item?) -> [Item]? {
    guard let count = integer() else { return nil }
    var items: [Item] = []
    while items.count < count {
      guard let next = item(&self) else { return nil }
      items.append(next)
    }
    return items
  }

  /// Lends `body` the bytes that follow their count. False when too few are left.
  package mutating func block(_ body: (UnsafeRawBufferPointer) -> Void) -> Bool {
    guard let length = integer(), length >= 0, length <= bytes.count - offset else { return false }
    bytes[offset..<offset + length].withUnsafeBytes(body)
    offset += length
    return true
  }

  package mutating func text() -> String? {
    guard let length = integer(), length >= 0, length <= bytes.count - offset else { return nil }
    defer { offset += length }
    return String(utf8: bytes[offset..<offset + length])
  }
}
