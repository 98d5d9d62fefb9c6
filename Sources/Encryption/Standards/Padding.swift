extension [UInt8] {
  /// Appends zeros up to the next length that Padmé allows (Nikitin and others, "Reducing Metadata
  /// Leakage from Encrypted Files and Communication with PURBs"). An exact size would name a known
  /// file. It costs at most 12%, and at most 3% from 64 KiB.
  mutating func pad() {
    func log2(_ number: Int) -> Int { Int.bitWidth - 1 - number.leadingZeroBitCount }
    let least = Swift.max(count, 256)
    let mask = 1 << (log2(least) - log2(log2(least)) - 1) - 1
    append(contentsOf: repeatElement(0, count: (least + mask) & ~mask - count))
  }
}
