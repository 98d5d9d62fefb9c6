import Bytes
import Mustache

/// A template of one book, rendered for use at any depth.
///
/// Lists copy it from all over memory, so it is only lent, and knows its size and where its links
/// are. Counting a reference or searching the bytes would make each copy wait for memory in turn.
struct Fragment: Sendable, ~Copyable {
  /// The versions of what it read besides its book's facts, which is mostly nothing.
  let dependencies: [UInt64]
  let size: Int
  private let bytes: [UInt8]
  /// From the first `Value.rootMarker` to the last, which is mostly the same one.
  private let markers: Range<Int>

  init(_ markup: [UInt8], dependencies: [UInt64]) {
    self.dependencies = dependencies
    // A copy of the right size, so that the renderer keeps its buffer.
    (bytes, size) = (markup.exactCopy, markup.count)
    markers = markup.rangeOfRootMarkers
  }

  func write(to output: inout [UInt8], root: String) {
    output.append(bytes, 0..<markers.lowerBound)
    if markers.count == 1 {
      output.append(root)
    } else {
      output.append(markup: bytes, markers, root: root)
    }
    output.append(bytes, markers.upperBound..<size)
  }
}
