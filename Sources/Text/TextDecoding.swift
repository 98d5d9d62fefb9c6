/// Turns text as editors and spreadsheets save it into UTF-8. `TextEncoding(of:)` says how.
package enum TextDecoding {
  package static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  /// Valid UTF-8 with no byte order mark.
  package static func utf8(from bytes: [UInt8]) -> [UInt8] { TextEncoding(of: bytes).decode(bytes) }
}
