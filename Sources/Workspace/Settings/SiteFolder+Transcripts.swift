import Documents
import Platform

extension SiteFolder {
  /// What `hbsite ocr` has read.
  package var transcripts: TranscriptFolder { TranscriptFolder(content / "text") }
}
