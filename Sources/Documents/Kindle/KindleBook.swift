import Bytes
import Caching
import Formats
import Platform

/// A MOBI, AZW or AZW3 file, whose text mobitool unpacks.
struct KindleBook: Document {
  static let version = "1." + EPUBDraft.version
  /// Its facts cost nothing, and a book that has an EPUB is never converted.
  static let partsReadTogether: Set<DocumentPart> = [.facts, .cover]
  private static let seconds = 120

  private let file: StoredFile
  private let header: MOBIHeader

  init(_ file: StoredFile) throws(DocumentError) {
    self.file = file
    let bytes = try file.content(limit: ConversionLimits.wholeFileSize)
    if bytes.has("TPZ", at: 0) || bytes.has("CONT", at: 0) || bytes.has("DRMION", at: 1) {
      throw .unsupported("is in Amazon's Topaz or KFX format", remedy: "get it as AZW3 or EPUB")
    }
    guard FileSignature.palmDatabase.matches(start: bytes), let header = MOBIHeader(bytes) else {
      throw .damaged
    }
    self.header = header
  }

  func facts() -> DocumentFacts { header.facts }

  func cover() -> [UInt8]? { header.cover }

  func writeConversion(to path: Path) throws {
    guard !header.isEncrypted else {
      throw DocumentError.unsupported(
        "is locked with DRM", remedy: DocumentError.remedyForDRM)
    }
    let files: [String: [UInt8]]
    do {
      files = try unpacked()
    } catch {
      guard error == .damaged, !header.isKF8 else { throw error }
      files = RawMOBI(text: try rawText(), header: header).files
    }
    guard files[LegacyMOBI.textName] != nil else {
      throw DocumentError.unsupported(
        "is a Print Replica or has no text", remedy: "get it as PDF or EPUB")
    }
    if header.isKF8 {
      try EPUBDraft.write(publishable(files), to: path)
    } else {
      try LegacyMOBI(files: files, header: header).draft().write(to: path, source: file)
    }
  }

  /// The files that mobitool makes of it, by name. They are zipped here, since mobitool's own EPUB
  /// differs from run to run.
  private func unpacked() throws(DocumentError) -> [String: [UInt8]] {
    try withScratchFolder { folder in
      try ExternalProgram.mobitool.run(
        ["mobitool", "-es", "-o", folder.string, file.path.string], seconds: Self.seconds)
      let paths = try folder.visibleFiles().filter { $0.parent.name == "OEBPS" }
      try ConversionLimits.check(fileCount: paths.count)
      let limit = ConversionLimits.wholeFileSize
      guard paths.reduce(0, { $0 + ($1.status?.size ?? 0) }) <= limit else {
        throw DocumentError.tooLarge("unpacks to more than \(limit.asSizeLimit)")
      }
      return Dictionary(try paths.map { ($0.name, try $0.read()) }) { first, _ in first }
    }
  }

  private func rawText() throws(DocumentError) -> [UInt8] {
    try withScratchFolder { folder in
      try ExternalProgram.mobitool.run(
        ["mobitool", "-d", "-o", folder.string, file.path.string], seconds: Self.seconds)
      guard let path = try folder.visibleFiles().first else { throw DocumentError.damaged }
      return try path.read(limit: ConversionLimits.wholeFileSize)
    }
  }

  /// Without fonts that the publisher had obfuscated, which mobitool gives in clear.
  private func publishable(_ files: [String: [UInt8]]) -> [(name: String, bytes: [UInt8])] {
    let fonts = (header.hasObfuscatedFont ? Array(files.keys) : []).filter {
      ResourceType(entry: $0, mediaType: nil)?.kind == .font
    }
    var files = files.filter { !fonts.contains($0.key) }
    // mobitool writes each element of the package on a line.
    let lines = String(utf8: files[EPUBDraft.packageName] ?? []).split(separator: "\n")
    var package = lines.filter { line in !fonts.contains { line.contains($0) } }
      .joined(separator: "\n")
    if header.isRightToLeft, !package.contains("page-progression-direction=") {
      package.replace("<spine", with: "<spine page-progression-direction=\"rtl\"")
    }
    files[EPUBDraft.packageName] = Array(package.utf8)
    return files.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }
}
