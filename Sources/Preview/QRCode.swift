import CQREncode

/// Draws a QR code with block characters.
package enum QRCode {
  /// The blank border that scanners need, in modules.
  private static let margin = 4

  /// Each line holds two rows of modules, and its ink is their dark. Empty if the text is too long.
  package static func lines(for text: String) -> [String] {
    guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) else { return [] }
    defer { QRcode_free(code) }
    let width = Int(code.pointee.width)
    func ink(_ row: Int, _ column: Int) -> Int {
      guard (0..<width).contains(row), (0..<width).contains(column) else { return 0 }
      return Int(code.pointee.data[row * width + column] & 1)
    }
    let blocks: [Character] = [" ", "▀", "▄", "█"]
    return stride(from: -margin, to: width + margin, by: 2).map { row in
      String((-margin..<width + margin).map { blocks[ink(row, $0) + 2 * ink(row + 1, $0)] })
    }
  }
}
