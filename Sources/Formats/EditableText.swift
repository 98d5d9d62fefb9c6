import Bytes
import Diagnostics
import Platform
import Text

/// A user's text file, as UTF-8, that can be saved in the encoding that it came in.
package struct EditableText: Sendable {
  package var bytes: [UInt8]
  package let original: [UInt8]
  private let encoding: TextEncoding

  /// - Parameter language: Whose code page to take, if the text is not Unicode.
  package init(_ original: [UInt8], language: String? = nil) {
    self.original = original
    encoding = TextEncoding(of: original, language: language)
    bytes = encoding.decode(original)
  }

  package var isBlank: Bool { bytes.allSatisfy(\.isASCIIWhitespace) }

  /// The first line end in the file.
  package var lineEnd: String {
    guard let first = bytes.firstIndex(where: \.isLineBreak), bytes[first] == 0x0D else {
      return "\n"
    }
    return bytes[first...].starts(with: [0x0D, 0x0A]) ? "\r\n" : "\r"
  }

  /// Each line's range, with its line end.
  package var lines: [Range<Int>] {
    var lines: [Range<Int>] = []
    var start = 0
    while start < bytes.count {
      let end = bytes[start...].firstIndex(where: \.isLineBreak) ?? bytes.count - 1
      lines.append(start..<end + (bytes[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1))
      start = lines[lines.count - 1].upperBound
    }
    return lines
  }

  /// Adds whole lines at `offset` or at the end, after finishing any line that is open there.
  package mutating func insert(lines: [String], at offset: Int? = nil) {
    guard !lines.isEmpty else { return }
    let offset = offset ?? bytes.count
    let opening = offset > 0 && !bytes[offset - 1].isLineBreak ? lineEnd : ""
    bytes.insert(contentsOf: (opening + lines.map { $0 + lineEnd }.joined()).utf8, at: offset)
  }

  /// The white space before `offset`, if nothing else precedes it on its line.
  package func indentation(before offset: Int) -> String? {
    let line = bytes[..<offset].reversed().prefix { !$0.isLineBreak }
    return line.allSatisfy(\.isASCIIWhitespace) ? String(utf8: line.reversed()) : nil
  }

  /// Whether saving it would lose bytes that are not UTF-8.
  package var hasStrayBytes: Bool { encoding.hasStrayBytes }

  /// A file in a code page becomes marked UTF-8 only if it cannot hold what was added.
  package var encoded: [UInt8] {
    encoding.encode(bytes) ?? TextDecoding.byteOrderMark + bytes
  }
}

extension Path {
  /// The content of a file that is about to be edited; nil if there is none yet.
  package func contentIfPresent(limit: Int) throws(Diagnostic) -> [UInt8]? {
    do { return try read(limit: limit) } catch {
      guard error.isMissing else { throw Diagnostic(error) }
      return nil
    }
  }
}
