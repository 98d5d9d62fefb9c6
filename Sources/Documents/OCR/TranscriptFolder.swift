import Bytes
import Caching
import Platform

/// Where transcripts are kept. Each is named after its PDF's digest, so that it follows a file that
/// is renamed, and never applies to one that has changed.
package struct TranscriptFolder: Sendable {
  let path: Path

  package init(_ path: Path) {
    self.path = path
  }

  func path(for pdf: StoredFile) -> Path { path / "\(pdf.digest.hex).\(Transcript.fileExtension)" }
}
