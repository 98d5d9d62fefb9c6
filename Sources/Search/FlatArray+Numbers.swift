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

  /// A grade and its documents, which must ascend: as gaps or, where that is shorter, as bits.
  @inline(__always)
  mutating func append(
    list documents: some BidirectionalCollection<some FixedWidthInteger>, grade: Int
  ) {
    let length = Int(documents.last ?? 0) / 6 + 1
    guard documents.count > length else {
      append(number: grade * 2)
      var next = 0
      for document in documents {
        append(number: Int(document) &- exchange(&next, with: Int(document) &+ 1))
      }
      return
    }
    append(number: grade * 2 + 1)
    let start = count
    append(0, times: length)
    for document in documents { self[start + Int(document / 6)] |= 1 &<< UInt8(document % 6) }
    // Counted up from `#`, passing over the backslash.
    for index in start..<count { self[index] += self[index] < 57 ? 0x23 : 0x24 }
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

  /// Writes a string of lists, as an entry of a lexicon has them.
  mutating func postings(_ lists: [(grade: Int, documents: [Int])]) {
    var text = FlatArray<UInt8>()
    text.append(ascii: "\"")
    for (grade, documents) in lists {
      if text.count > 1 { text.append(ascii: "!") }
      text.append(list: documents, grade: grade)
    }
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
