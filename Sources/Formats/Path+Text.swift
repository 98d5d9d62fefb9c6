import Diagnostics
import Platform
import Text

extension Path {
  /// A text file as UTF-8 with line feeds, however it was saved.
  package func readText(limit: Int) throws(Diagnostic) -> [UInt8] {
    let text = TextDecoding.lines(from: try diagnosing(read(limit: limit)))
    try TextDecoding.refuseUnmarked(text, file: description)
    return text
  }
}

extension TextDecoding {
  /// Text as UTF-8 with line feeds, however it was saved.
  package static func lines(from saved: [UInt8]) -> [UInt8] {
    let bytes = utf8(from: saved)
    guard bytes.contains(0x0D) else { return bytes }
    return bytes.replacing([0x0D, 0x0A], with: [0x0A]).map { $0 == 0x0D ? 0x0A : $0 }
  }

  /// - Parameter text: Decoded, so that zero bytes at its start are those of wider units.
  package static func refuseUnmarked(_ text: [UInt8], file: String) throws(Diagnostic) {
    guard (2...3).contains(text.prefix(4).count { $0 == 0 }) else { return }
    throw .error(
      "this file seems to be UTF-16 or UTF-32 without a byte order mark",
      at: SourceLocation(file: file), remedy: "save it as UTF-8")
  }
}
