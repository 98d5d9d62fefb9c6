import Bytes
import Mustache

/// A template of one book, rendered for use at any depth.
///
/// It is only ever lent, since threads would contend for its reference count.
struct Fragment: Sendable, ~Copyable {
  let size: Int
  /// The markup, then the versions of what it read.
  private let bytes: [UInt8]

  init(_ markup: [UInt8], versions: [UInt64]) {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(markup.count + 8 * versions.count)
    bytes.append(markup, markup.indices)
    for version in versions { bytes.append(word: version) }
    (self.bytes, size) = (bytes, markup.count)
  }

  func prefetch() { bytes.prefetch(size + 8) }

  func write(to output: inout [UInt8], root: String, recordingIn reader: ModelReader) {
    output.append(markup: bytes, 0..<size, root: root)
    for offset in stride(from: size, to: bytes.count, by: 8) {
      reader.record(bytes.word(at: offset))
    }
  }
}
