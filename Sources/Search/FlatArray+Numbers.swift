import Bytes

extension FlatArray<UInt8> {
  /// Five bits at a time from the low end, counted from `]`, then the rest, counted from `#`.
  @inline(__always)
  mutating func append(number: Int) {
    var rest = number
    while rest >= 57 {
      append(0x5D &+ UInt8(rest & 31))
      rest &>>= 5
    }
    append(0x23 &+ UInt8(truncatingIfNeeded: rest))
  }
}

extension JSONWriter {
  /// Writes a string of what `append(number:)` makes, which needs no escapes.
  mutating func numbers(_ numbers: some Sequence<Int>) {
    var text = FlatArray<UInt8>()
    text.append(ascii: "\"")
    for number in numbers { text.append(number: number) }
    text.append(ascii: "\"")
    encoded(ArraySlice(text.view))
  }

  /// Writes ascending numbers as how many are skipped before each, and passes over repeats.
  mutating func gaps(between ascending: [Int]) {
    var next = 0
    numbers(
      ascending.compactMap { number in
        guard number >= next else { return nil }
        return number &- exchange(&next, with: number &+ 1)
      })
  }
}
