import Bytes

/// A chapter's running text, cut into the pieces that search finds.
struct Passages: Sendable {
  /// In characters. A passage ends at the first block after this many.
  static let targetLength = 1_500

  /// With single spaces, a line feed between blocks and a form feed after each passage.
  private(set) var text: [UInt8] = []
  /// For each passage, the offset in the chapter's HTML of a place for an attribute.
  private(set) var starts: [Int] = []
  /// In characters, without white space between blocks.
  private(set) var length = 0
  /// Whether there is text between the last block boundary and here.
  private(set) var isInLine = false
  private var lengthAtStart = 0
  /// Where the next passage begins, if more text follows.
  private var nextStart: Int?
  private var needsSpace = false

  /// - Parameter offset: Where a block's tag has a place for an attribute.
  mutating func beginBlock(at offset: Int) {
    endBlock()
    if starts.isEmpty || length - lengthAtStart >= Self.targetLength { nextStart = offset }
  }

  mutating func endBlock() { isInLine = false }

  mutating func separateWords() { needsSpace = true }

  mutating func add(_ bytes: [UInt8], _ range: Range<Int>) {
    var index = range.lowerBound
    while index < range.upperBound {
      guard bytes[index] > 0x20 else {
        needsSpace = true
        index += 1
        continue
      }
      beginWord()
      // Words with single spaces between them are copied together.
      let start = index
      var characters = 0
      while index < range.upperBound,
        bytes[index] > 0x20
          || (bytes[index] == 0x20 && index &+ 1 < range.upperBound && bytes[index &+ 1] > 0x20)
      {
        characters &+= bytes[index] & 0xC0 == 0x80 ? 0 : 1
        index &+= 1
      }
      text.append(bytes, start..<index)
      length += characters
    }
  }

  mutating func finish() {
    if !starts.isEmpty { text.append(0x0C) }
  }

  private mutating func beginWord() {
    if let start = nextStart {
      finish()
      starts.append(start)
      (nextStart, lengthAtStart) = (nil, length)
    } else if !isInLine {
      text.append(0x0A)
    } else if needsSpace {
      text.append(0x20)
      length += 1
    }
    (isInLine, needsSpace) = (true, false)
  }
}
