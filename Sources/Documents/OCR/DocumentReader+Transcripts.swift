import Bytes
import Caching
import Diagnostics
import Platform

package struct TranscribedPDF: Sendable {
  package let transcript: StoredFile
  /// The PDF's text with the transcript's, as a blob in the cache.
  package let text: StoredFile?
  /// False while some of its scanned pages are still to be read.
  package let isWhole: Bool
}

extension DocumentReader {
  /// A page of a scan takes tens of kilobytes, and has at most a stamp for text.
  private static let scanBytesPerLetter = 1_000

  /// For each file, its transcript if it has one that can be read.
  package func transcripts(of files: [Source], in folder: TranscriptFolder) -> [TranscribedPDF?] {
    guard folder.path.isFolder else { return files.map { _ in nil } }
    return workers.map(files.count) { index in
      let path = folder.path(for: files[index].file)
      guard path.isFile else { return nil }
      do throws(Diagnostic) {
        return try transcribed(files[index], by: diagnosing(cache.identify(path)))
      } catch {
        var warning = error
        warning.severity = .warning
        log.report(warning)
        return nil
      }
    }
  }

  /// Like `texts(of:)`, with a notice for each file that has next to none.
  package func texts(ofUntranscribed files: [Source]) -> [StoredFile?] {
    let texts = texts(of: files)
    for case (let source, let text?) in zip(files, texts) where Self.isScant(text, for: source) {
      log.notice(
        "this PDF has very little text for its size", at: SourceLocation(file: source.name),
        remedy: DocumentError.remedyForScan)
    }
    return texts
  }

  /// For each PDF, whether a build would suggest OCR. A damaged one has no text either, but is no scan.
  package func areScans(_ files: [Source]) -> [Bool] {
    zip(files, ownTexts(of: files)).map { source, text in
      if let text { return Self.isScant(text, for: source) }
      let reader = silent
      _ = reader.read(.text, of: source, workers: workers, decode: blob)
      return reader.log.all == [DocumentError.scanned.warning(about: source.name)]
    }
  }

  private static func isScant(_ text: StoredFile, for pdf: Source) -> Bool {
    pdf.file.size > max(text.size, 50) * scanBytesPerLetter
  }

  /// A PDF's own text, where having none is no fault.
  package func ownTexts(of files: [Source]) -> [StoredFile?] {
    silent.texts(of: files)
  }

  private func transcribed(_ pdf: Source, by file: StoredFile) throws(Diagnostic) -> TranscribedPDF
  {
    let own = silent.read(.text, of: pdf, workers: workers, decode: blob) ?? nil
    let (namespace, key) = ("transcribed-1", Digest(of: file.digest.hex + (own?.digest.hex ?? "")))
    var reader = BinaryReader(cache.record(on: namespace, key: key) ?? [])
    var (text, unread) = (reader.digest().flatMap(cache.blob), reader.integer() ?? 0)
    if text == nil {
      let transcript = try Transcript(at: file.path)
      let whole = transcript.laid(over: try diagnosing(own?.path.read()) ?? [])
      let stored = try diagnosing(cache.store(blob: whole))
      (text, unread) = (stored, max(transcript.wantedCount, 0) - transcript.pages.count)
      var record: [UInt8] = []
      record.append(digest: stored.digest)
      record.append(integer: unread)
      try diagnosing(cache.store(record: record, on: namespace, key: key))
    }
    if unread > 0 {
      log.notice(
        "\(unread.counting("scanned page")) of this PDF cannot be searched yet",
        at: SourceLocation(file: pdf.name),
        remedy: "run \"hbsite ocr\" again, which goes on from there")
    }
    return TranscribedPDF(transcript: file, text: text, isWhole: unread <= 0)
  }
}
