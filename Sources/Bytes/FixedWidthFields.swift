/// The fields of other programs' binary formats. `BinaryReader` reads hbsite's own records.
extension [UInt8] {
  package func has(_ mark: String, at offset: Int) -> Bool {
    offset >= 0
      && mark.withBytes { mark in
        mark.count <= count - offset && mark.indices.allSatisfy { self[offset + $0] == mark[$0] }
      }
  }

  /// An unsigned number; nil past the end, or if it is too large to be an offset in any file.
  package func number(at offset: Int, bytes width: Int, bigEndian: Bool = true) -> Int? {
    guard (0...8).contains(width), offset >= 0, offset <= count - width else { return nil }
    var value: UInt64 = 0
    for place in 0..<width {
      value = value << 8 | UInt64(self[offset + (bigEndian ? place : width - 1 - place)])
    }
    return value < 1 << 48 ? Int(value) : nil
  }

  package mutating func append(_ number: Int, bytes width: Int, bigEndian: Bool = true) {
    for place in 0..<width {
      append(UInt8(truncatingIfNeeded: number >> (8 * (bigEndian ? width - 1 - place : place))))
    }
  }
}
