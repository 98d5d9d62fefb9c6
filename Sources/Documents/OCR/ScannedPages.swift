import Bytes
import Platform

/// The pages of a PDF that may hold more words than their text does.
struct ScannedPages: Sendable {
  /// A scan may have this many letters of real text: a page number, and a library's stamp.
  private static let stampLength = 400
  /// Anything smaller is a logo or an ornament.
  private static let leastPixels = 250_000

  /// For each page's number, the length of the text that it has.
  let ownLengths: [Int: Int]

  /// - Parameter text: The PDF's own, with a form feed after each page; nil if it has none.
  init(of pdf: Path, text: [UInt8]?) throws(DocumentError) {
    let all = if let text { text } else { try PDFText(of: pdf).bytes }
    let pages = all.split(separator: 0x0C, omittingEmptySubsequences: false).dropLast()
    let sparse = Dictionary(uniqueKeysWithValues: zip(1..., pages.map(Self.length)))
      .filter { $0.value < Self.stampLength && $0.key <= RecognizedPage.numberLimit }
    // With no text at all, its letters may be drawn as shapes.
    guard text != nil, !sparse.isEmpty else {
      ownLengths = sparse
      return
    }
    var pixels: [Int: Double] = [:]
    // A row begins with the page, a number, a kind, the width and the height.
    for row in try Poppler.run(["pdfimages", "-list"], on: pdf, seconds: 180).split(separator: 0x0A)
    {
      let cells = String(utf8: row).words
      guard cells.count > 4, let page = Int(cells[0]) else { continue }
      pixels[page, default: 0] += (Double(cells[3]) ?? 0) * (Double(cells[4]) ?? 0)
    }
    ownLengths = sparse.filter { pixels[$0.key] ?? 0 >= Double(Self.leastPixels) }
  }

  /// A page's own text is exact, so it stays unless much more was found.
  func isImproved(by page: RecognizedPage) -> Bool {
    Self.length(of: ArraySlice(page.text.utf8)) * 2 > (ownLengths[page.number] ?? 0) * 3
  }

  private static func length(of text: ArraySlice<UInt8>) -> Int {
    text.count { $0 > 0x20 && !UTF8.isContinuation($0) }
  }
}
