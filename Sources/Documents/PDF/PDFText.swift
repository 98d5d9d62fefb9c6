import Bytes
import Platform

/// What one run of `pdftotext` gives: the text, and the entries of Info in an HTML head before it.
struct PDFText {
  /// UTF-8 with a form feed after each page.
  let bytes: [UInt8]
  private let head: ArraySlice<UInt8>

  /// - Parameter pageLimit: Nil for every page.
  init(of path: Path, pageLimit: Int? = nil) throws(DocumentError) {
    let pages = pageLimit.map { ["-l", String($0)] } ?? []
    let page = try Poppler.run(
      ["pdftotext", "-htmlmeta", "-enc", "UTF-8", "-eol", "unix"] + pages, on: path, "-",
      seconds: pageLimit == nil ? 180 : 30)
    // The text between these tags is not escaped.
    let start = page.firstRange(of: "<pre>\n".utf8)?.upperBound ?? 0
    let end = page[start...].suffix(32).firstRange(of: "</pre>\n</body>".utf8)?.lowerBound
    head = page[..<start]
    bytes = PDF.expandingLigatures(in: Array(String(utf8: page[start..<(end ?? page.count)]).utf8))
  }

  /// Refuses a PDF that has only pictures of its pages.
  func searchable() throws(DocumentError) -> [UInt8] {
    guard !bytes.allSatisfy(\.isASCIIWhitespace) else { throw .scanned }
    return bytes
  }

  var pageCount: Int { bytes.count { $0 == 0x0C } }

  func firstPages(_ count: Int) -> [ArraySlice<UInt8>] {
    var start = 0
    var pages: [ArraySlice<UInt8>] = []
    while pages.count < count, let end = bytes.firstIndex(ofByte: 0x0C, in: start..<bytes.count) {
      pages.append(bytes[start..<end])
      start = end + 1
    }
    return pages
  }

  /// The first line of each entry, as `pdfinfo` gives it. Nil if an entry is in little-endian UTF-16
  /// or has a character beyond U+FFFF, which only `pdfinfo` decodes.
  var info: [String: String]? {
    guard !head.isEmpty, String(validating: head, as: UTF8.self) != nil,
      head.firstRange(of: "ÿþ".utf8) == nil
    else { return nil }
    var info: [String: String] = [:]
    for key in ["Title", "Author", "Subject"] {
      let opening = key == "Title" ? "<title>" : "<meta name=\"\(key)\" content=\""
      guard let start = head.firstRange(of: opening.utf8)?.upperBound else { continue }
      var value = Array(head[start...].prefix { !"<\"\n".utf8.contains($0) })
      for (entity, mark) in Self.entities { value.replace(entity.utf8, with: mark.utf8) }
      info[key] = String(utf8: value).trimmed
    }
    return info
  }

  private static let entities = [
    ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&"),
  ]
}
