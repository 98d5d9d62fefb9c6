import CQREncode

/// Makes QR codes.
package enum QRCode {
  /// The blank border that scanners need, in modules.
  private static let margin = 4

  /// Whether each is dark, row by row and with the border. Empty if the text is too long.
  package static func modules(for text: String) -> [[Bool]] {
    guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) else { return [] }
    defer { QRcode_free(code) }
    let width = Int(code.pointee.width)
    let (inner, whole) = (0..<width, -margin..<width + margin)
    return whole.map { row in
      whole.map { column in
        inner.contains(row) && inner.contains(column)
          && code.pointee.data[row * width + column] & 1 == 1
      }
    }
  }

  /// In block characters. Each line holds two rows of modules, and its ink is their dark.
  package static func lines(for text: String) -> [String] {
    let rows = modules(for: text)
    func ink(_ row: Int, _ column: Int) -> Int { row < rows.count && rows[row][column] ? 1 : 0 }
    let blocks: [Character] = [" ", "▀", "▄", "█"]
    return stride(from: 0, to: rows.count, by: 2).map { row in
      String(rows.indices.map { blocks[ink(row, $0) + 2 * ink(row + 1, $0)] })
    }
  }
}
