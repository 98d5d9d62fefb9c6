import Bytes
import Formats
import Platform

/// The outer structure of a book's file, which its first bytes show.
package enum FileSignature: Sendable {
  case pdf, zip, rar, sevenZip, tar, palmDatabase, fictionBook, djvu, audioOrVideo

  package func matches(start: [UInt8]) -> Bool {
    func has(_ marks: String..., at offset: Int = 0) -> Bool {
      marks.contains { start.has($0, at: offset) }
    }
    switch self {
    case .pdf: return start.index(of: "%PDF-") ?? .max < 1024
    case .zip: return start.starts(with: ZipArchive.signature)
    case .rar: return has("Rar!\u{1A}\u{7}")
    case .sevenZip: return start.starts(with: [0x37, 0x7A, 0xBC, 0xAF])
    case .tar:
      return has("ustar", at: 257) || has("BZh") || has("7zXZ", at: 1)
        || start.starts(with: GzipReader.signature)
    case .palmDatabase: return has("BOOKMOBI", "TEXtREAd", at: 60)
    // Without its zero bytes, a tag in UTF-16 reads the same.
    case .fictionBook: return start.filter { $0 != 0 }.index(of: "FictionBook") != nil
    case .djvu: return has("AT&TFORM")
    case .audioOrVideo:
      let frame = Array(start.drop { $0 == 0 }.prefix(2))
      let isMPEGFrame = frame.count == 2 && frame[0] == 0xFF && frame[1] >= 0xE0
      return isMPEGFrame || has("ID3", "OggS", "fLaC", "RIFF", "RF64")
        || has("ftyp", "moov", "mdat", "free", "skip", "wide", at: 4)
        || start.starts(with: [0x1A, 0x45, 0xDF, 0xA3])
    }
  }

  /// False if the file lacks the end that it must have.
  ///
  /// - Parameter tail: Its last 64 KB.
  package func isComplete(_ path: Path, tail: [UInt8]) -> Bool {
    switch self {
    case .pdf:
      // Padding may follow the last marker. Objects show that it ends only an earlier section.
      guard let marker = tail.ranges(of: Array("%%EOF".utf8)).last else { return false }
      return tail.index(of: "0 obj", from: marker.upperBound) == nil
    case .zip: return (try? ZipArchive(path)) != nil
    case .fictionBook: return tail.filter { $0 != 0 }.index(of: "</FictionBook") != nil
    case .rar, .sevenZip, .tar, .palmDatabase, .djvu, .audioOrVideo: return true
    }
  }
}
