import Platform

/// Draws single pages of a PDF.
package enum PDFPage {
  /// A JPEG of a large cover's width and quality, so that it can serve as one. Of a page that is a
  /// long strip, only the top is drawn.
  ///
  /// - Parameter number: From 1.
  package static func image(_ number: Int, of path: Path) throws(DocumentError) -> [UInt8] {
    let page = ["-f", String(number), "-l", String(number), "-singlefile", "-cropbox"]
    let size = ["-scale-to-x", "600", "-scale-to-y", "-1", "-W", "1800", "-H", "1800"]
    let image = try Poppler.run(
      ["pdftoppm", "-jpeg", "-jpegopt", "quality=80"] + page + size, on: path, seconds: 60)
    guard !image.isEmpty else { throw .damaged }
    return image
  }
}
