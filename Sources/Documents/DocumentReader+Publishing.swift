import Bytes
import Caching
import Diagnostics
import Formats
import Images
import Platform
import Text

/// What goes into the site for a file of the owner's, which is itself never changed.
extension DocumentReader {
  /// A book's file with its digest. Nil, with a warning, if it cannot be read or only stands for a
  /// file that Git LFS has not fetched.
  package func bookFile(at path: Path) -> StoredFile? {
    let file: StoredFile
    do { file = try cache.identify(path) } catch {
      log.report(Diagnostic(error, severity: .warning))
      return nil
    }
    // The specification keeps a pointer under 1,024 bytes.
    guard file.size < 1024, (try? path.read())?.isGitLFSPointer == true else { return file }
    log.warn(
      "this is a Git LFS pointer and not the book's file, so it is not published",
      at: SourceLocation(path),
      remedy: "run \"git lfs pull\", or have the checkout fetch LFS files")
    return nil
  }

  /// Each file, or a copy: of an image without its metadata, of an EPUB without the files of its
  /// buyer and reader, or of an office document without the marks of its reviewers.
  /// Nil, with a warning, for one that cannot be cleaned.
  package func publishable(_ files: [Source]) -> [StoredFile?] {
    let sources = files.map(Self.withCleaner)
    let copies = read(.copy, of: sources, activity: "Preparing book files") { blob($0) }
    return zip(sources, copies).map(choose)
  }

  /// Likewise for a file that a note shows or attaches.
  package func publishable(_ file: StoredFile) -> StoredFile? {
    let format =
      BookFormat(fileName: file.path.name)
      ?? BookFormat(unknown: file.path.fileExtension.singleLine.nonEmpty ?? "file")
    let source = Self.withCleaner((file, format, file.path.description))
    return choose(source, copy: read(.copy, of: source, workers: workers, decode: blob))
  }

  private static func withCleaner(_ source: Source) -> Source {
    ImageMetadata.applies(toEnding: source.format.fileExtension)
      ? (source.file, .image, source.name) : source
  }

  private func choose(_ source: Source, copy: StoredFile??) -> StoredFile? {
    if let copy { return copy ?? source.file }
    guard source.format.parts.contains(.copy),
      source.format.document?.isSafeUnread(source.file) == false
    else { return source.file }
    if source.format != .image {
      log.warn(
        "this file is not published, because what may name its buyer or reader cannot be taken out of it",
        at: SourceLocation(file: source.name), remedy: "replace it with a good copy")
    }
    return nil
  }

  /// A real EPUB in the cache for one that is kept unzipped, as Apple Books keeps them.
  package func zippedEPUB(ofFolder folder: Path) throws(FileError) -> Path {
    let root = folder.resolved
    var members: [ZipWriter.Entry] = []
    var contents: [UInt8] = []
    // A link may not bring in a file from outside. `add` copies the result into the site folder.
    for path in try root.visibleFiles() where path.resolved.isInside(root) {
      guard let name = path.relative(to: root)?.composed, name != "mimetype",
        !name.hasPrefix("iTunes")
      else { continue }
      members.append(.init(name: name, file: path))
      contents.append(sized: name)
      contents.append(digest: try cache.identify(path).digest)
    }
    let name = folder.fileExtension == "epub" ? folder.name : folder.name + ".epub"
    return try cache.file(named: name, on: "zipped-epubs", key: Digest(of: contents)) {
      destination throws(FileError) in
      try ZipWriter.write([.epubMediaType] + members, to: destination)
    }
  }
}
