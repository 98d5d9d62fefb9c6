extension Array {
  /// A copy with no spare capacity, which leaves this array's buffer to be used again.
  @inlinable package var exactCopy: [Element] { withUnsafeBufferPointer(Array.init) }
}

extension [UInt8] {
  /// The lines that are not empty, without their line feeds. Far quicker than `split`.
  package var lines: [ArraySlice<UInt8>] {
    var (lines, start) = ([ArraySlice<UInt8>](), 0)
    while start < count {
      let end = firstIndex(ofByte: 0x0A, in: start..<count) ?? count
      if end > start { lines.append(self[start..<end]) }
      start = end + 1
    }
    return lines
  }

  /// The lines that end in a line feed, without it or a carriage return before it.
  package var completeLines: [String] {
    var (lines, start) = ([String](), 0)
    while let end = firstIndex(ofByte: 0x0A, in: start..<count) {
      let hasReturn = end > start && self[end - 1] == 0x0D
      lines.append(String(utf8: self, start..<(hasReturn ? end - 1 : end)))
      start = end + 1
    }
    return lines
  }
}

extension String {
  /// What follows the last dot, in lower case; nil if there is no dot.
  package var lowercasedExtension: String? {
    withBytes { bytes in
      bytes.lastIndex(of: UInt8(ascii: ".")).map {
        String(lowercasing: ByteView(rebasing: bytes[($0 + 1)...]))
      }
    }
  }
}
