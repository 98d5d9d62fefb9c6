import Bytes
import Mustache

/// A template of one book, rendered for use at any depth.
///
/// Lists copy it from all over memory, so it is one buffer, is only lent, and knows where its parts
/// are. Counting a reference or searching the bytes would make each copy wait for memory in turn.
struct Fragment: Sendable, ~Copyable {
  let size: Int
  /// The markup, then the versions of what it read.
  private let bytes: [UInt8]
  private let versionCount: Int
  /// From the first `Value.rootMarker` to the last, which is mostly the same one.
  private let markers: Range<Int>

  init(_ markup: [UInt8], versions: [UInt64]) {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(markup.count + 8 * versions.count)
    bytes.append(markup, markup.indices)
    for version in versions { bytes.append(word: version) }
    (self.bytes, size, versionCount) = (bytes, markup.count, versions.count)
    markers = markup.rangeOfRootMarkers
  }

  func write(to output: inout [UInt8], root: String, recordingIn reader: ModelReader) {
    output.append(bytes, 0..<markers.lowerBound)
    if markers.count == 1 {
      output.append(root)
    } else {
      output.append(markup: bytes, markers, root: root)
    }
    output.append(bytes, markers.upperBound..<size)
    for place in 0..<versionCount { reader.record(bytes.word(at: size + 8 * place)) }
  }
}
