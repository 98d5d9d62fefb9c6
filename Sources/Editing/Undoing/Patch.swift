import Bytes
import Diagnostics
import Formats
import Platform

/// The lines that a rewrite replaced, with enough around them to find them in a file that has
/// changed since.
struct Patch: Sendable {
  struct Side: Sendable {
    let lines: [UInt8]
    /// Of the whole file.
    let digest: Digest
  }

  /// How far back the context goes in search of a line that is not indented, such as a book's id.
  private static let contextLimit = 50

  let path: Path
  let offset: Int
  let isAtEnd: Bool
  let old: Side
  let new: Side

  var inverse: Patch { Patch(path: path, offset: offset, isAtEnd: isAtEnd, old: new, new: old) }

  /// It changes nothing in a file that has the result already.
  func rewrite() throws(Diagnostic) -> Rewrite {
    let original = try path.contentIfPresent(limit: .max) ?? []
    let digest = Digest(of: original)
    var bytes = original
    if digest != new.digest {
      let known = offset..<offset + old.lines.count
      let isAsLeft = digest == old.digest && known.upperBound <= original.count
      guard let range = isAsLeft ? known : onlyPlace(in: original) else {
        throw .error(
          "these lines have been changed again since", at: SourceLocation(path),
          remedy: "undo the later changes first, or make this one by hand")
      }
      bytes.replaceSubrange(range, with: new.lines)
    }
    return Rewrite(path: path, original: original, bytes: bytes, removesEmptyFile: true)
  }

  private func onlyPlace(in text: [UInt8]) -> Range<Int>? {
    guard !old.lines.isEmpty, !new.lines.isEmpty, let range = text.firstRange(of: old.lines),
      text[(range.lowerBound + 1)...].firstRange(of: old.lines) == nil,
      text[..<range.lowerBound].last ?? 0x0A == 0x0A
    else { return nil }
    // An indented line that was added below would come to belong to something else.
    let next = text[range.upperBound...].split(separator: 0x0A).first { line in
      line.first { !$0.isASCIIWhitespace }.map { $0 != UInt8(ascii: "#") } ?? false
    }
    return isAtEnd && next?.first?.isASCIIWhitespace == true ? nil : range
  }
}

extension Patch {
  init(_ path: Path, from before: [UInt8], to after: [UInt8]) {
    let shortest = min(before.count, after.count)
    var (start, tail) = (0, 0)
    while start < shortest, before[start] == after[start] { start += 1 }
    start = before[..<start].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    while tail < shortest - start, before[before.count - 1 - tail] == after[after.count - 1 - tail]
    {
      tail += 1
    }
    for _ in 0..<Self.contextLimit where start > 0 {
      start = before[..<(start - 1)].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
      if !before[start].isASCIIWhitespace { break }
    }
    // The rest of the last changed line, and one more.
    for _ in 0..<2 {
      tail = before.suffix(tail).firstIndex(of: 0x0A).map { before.count - $0 - 1 } ?? 0
    }
    func side(_ text: [UInt8]) -> Side {
      Side(lines: Array(text[start..<(text.count - tail)]), digest: Digest(of: text))
    }
    self.init(path: path, offset: start, isAtEnd: tail == 0, old: side(before), new: side(after))
  }
}
