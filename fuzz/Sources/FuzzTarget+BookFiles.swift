import Bytes
import Caching
import Formats
import Platform

@testable import Documents

extension FuzzTarget {
  /// What another program would have printed is part of the input, so that none is run.
  func readBookFile(_ input: [UInt8]) {
    let workers = Workers(count: 1)
    func stored(_ path: Path) -> StoredFile {
      StoredFile(path: path, digest: Digest(of: input), size: input.count)
    }
    func withFile(_ body: (StoredFile) throws -> Void) {
      try? Path.withScratchFolder { folder in
        try (folder / "input").create(with: input)
        try body(stored(folder / "input"))
      }
    }
    switch self {
    case .mobi:
      guard let header = MOBIHeader(input) else { return }
      _ = (header.facts, header.cover, header.hasObfuscatedFont, header.isEncrypted)
      let files = Dictionary(Parts(input).files.map { ($0.name, $0.bytes) }) { $1 }
      _ = try? LegacyMOBI(files: files, header: header).draft()
        .publication(of: stored(.workingFolder), workers: workers)
      _ = try? LegacyMOBI(files: RawMOBI(text: input, header: header).files, header: header).draft()
    case .fb2:
      _ = TagBalancer.balanced(input)
      withFile { file in
        let book = try FictionBook(file)
        _ = (book.facts(), book.cover())
        try book.writeConversion(to: file.path.parent / "output")
      }
    case .text:
      withFile { file in
        let book = try TextFile(file)
        _ = (book.facts(), try book.publication(workers: workers))
      }
    case .mp4:
      withFile { _ = try MP4Chapters(OpenFile(reading: $0.path), size: $0.size).all() }
    case .office:
      _ = OfficeDocument.Kind.docx.cutter(forPart: "word/document.xml")?.cut(input)
      Parts(input).withZipFile { path in
        guard let document = try? OfficeDocument(stored(path)) else { return }
        _ = (document.facts(), try? document.publication(workers: workers))
      }
    case .djvu:
      let parts = Parts(input).files.map(\.bytes) + [[], [], []]
      _ = try? DjVuPages(text: parts[0], outline: parts[1], directory: parts[2]).draft
        .publication(of: stored(.workingFolder), workers: workers)
    case .transcript:
      _ = RecognizedPage(number: 1, language: "", table: input).line
      guard let transcript = try? Transcript(input, file: "") else { return }
      _ = transcript.laid(over: input)
      let again = try? Transcript(transcript.encoded(for: ""), file: "")
      precondition(again?.pages.count == transcript.pages.count, "what was written cannot be read")
    default: return
    }
  }
}
