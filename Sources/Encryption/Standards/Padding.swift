/// Padmé, from Nikitin and others, "Reducing Metadata Leakage from Encrypted Files and Communication
/// with PURBs". An exact size would name a known file. It costs at most 12%, and at most 3% from 64 KiB.
package func paddedSize(_ size: Int) -> Int {
  func log2(_ number: Int) -> Int { Int.bitWidth - 1 - number.leadingZeroBitCount }
  let least = max(size, 256)
  let mask = 1 << (log2(least) - log2(log2(least)) - 1) - 1
  return (least + mask) & ~mask
}

extension [UInt8] {
  /// Appends zeros, if it is shorter.
  package mutating func pad(to size: Int) {
    append(contentsOf: repeatElement(0, count: Swift.max(0, size - count)))
  }
}
