import Bytes
import Diagnostics
import Formats
import Platform

/// What OCR has read in one PDF. It is stored as lines of JSON, a heading and then a page to a line,
/// so that a page can be added at any time and a run that is stopped loses none.
package struct Transcript: Sendable {
  package static let formatVersion = 1
  static let fileExtension = "jsonl"

  /// How many of the PDF's pages were found to need reading.
  var wantedCount = 0
  /// By number, from 1.
  package internal(set) var pages: [Int: RecognizedPage] = [:]

  init() {}

  package init(at path: Path) throws(Diagnostic) {
    try self.init(try path.readText(limit: 512 << 20), file: path.description)
  }

  init(_ text: [UInt8], file: String) throws(Diagnostic) {
    let lines = text.split(separator: 0x0A, omittingEmptySubsequences: false)
    for (index, line) in lines.enumerated() where !line.allSatisfy(\.isASCIIWhitespace) {
      let place = SourceLocation(file: file, line: index + 1)
      let node = try? JSONScanner.parse(Array(line), file: file)
      if let version = node?["version"]?.integer {
        guard version <= Self.formatVersion else {
          throw .error("a later version of hbsite wrote this", at: place, remedy: "upgrade hbsite")
        }
        wantedCount = node?["pages"]?.integer ?? 0
      } else if let page = node.flatMap(RecognizedPage.init) {
        pages[page.number] = page
      } else if index < lines.count - 1 {
        // The last line may be one that was being written when a run was stopped.
        throw .error(
          "this line is not a page that \"hbsite ocr\" wrote", at: place,
          remedy: "delete the line, and run \"hbsite ocr\" again")
      }
    }
  }

  /// - Parameter name: The PDF's, for whoever looks into the file.
  func encoded(for name: String) -> [UInt8] {
    var heading = JSONWriter()
    heading.object {
      $0.member("version", literal: Self.formatVersion)
      $0.member("file", name)
      $0.member("pages", literal: wantedCount)
    }
    return pages.sorted { $0.key < $1.key }.reduce(into: heading.bytes + [0x0A]) {
      $0 += $1.value.line
    }
  }

  /// A PDF's own text, with these pages in the place of its own. Each ends in a form feed.
  func laid(over own: [UInt8]) -> [UInt8] {
    let ownPages = own.split(separator: 0x0C, omittingEmptySubsequences: false).dropLast()
    return (0..<max(ownPages.count, pages.keys.max() ?? 0)).reduce(into: []) { text, index in
      if let page = pages[index + 1], page.hasWords {
        text.append(page.text)
      } else if index < ownPages.count {
        text += ownPages[index]
      }
      text.append(0x0C)
    }
  }
}

extension Node {
  var integer: Int? { text.flatMap { Int($0) } }
}
