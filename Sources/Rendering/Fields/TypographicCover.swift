import Bytes
import Catalog

/// What the cover of a book with no image is drawn from.
extension Book {
  /// From 0 to 359.
  package var hue: Int { Int(Digest(of: id.text).low % 360) }

  /// A line may also break after a hyphen or a slash, and between the characters from U+3000 on.
  var longestWordOfTitle: Int {
    record.title.withBytes { bytes in
      var (length, longest) = (0, 1)
      for byte in bytes {
        // With no branch, since spaces come too irregularly to be predicted.
        let breaks =
          byte == UInt8(ascii: " ") || byte == UInt8(ascii: "-") || byte == UInt8(ascii: "/")
          || byte >= 0xE3
        length = breaks ? 0 : length &+ (UTF8.isContinuation(byte) ? 0 : 1)
        longest = max(longest, length)
      }
      return longest
    }
  }

  /// Characters from U+3000 on, whose first byte is 0xE3 or more, are mostly twice as wide.
  var hasLongTitle: Bool {
    record.title.utf8.count > 45
      && record.title.count(ofBytes: { $0 & 0xC0 != 0x80 })
        + record.title.count(ofBytes: { $0 >= 0xE3 }) > 45
  }
}
