import Bytes
import Caching
import Diagnostics
import Formats
import Images
import Platform

/// A converted book in the cache. It is small: the chapters are loaded only to be written.
package struct StoredPublication: Sendable {
  package let content: StoredFile
  /// UTF-8 with a form feed after each passage; nil for a book of pictures.
  package let text: StoredFile?
  /// The chapters that have text.
  package let chapters: [ChapterStart]
  let omissions: [String]

  package func load() throws(Diagnostic) -> Publication {
    guard let publication = Publication(encoded: try diagnosing(content.path.read())) else {
      throw Self.changed(content)
    }
    return publication
  }

  /// Passes each resource to `body`, so that only one is in memory at a time.
  ///
  /// - Parameter source: The file that was converted.
  package func read(
    _ resources: [Publication.Resource], from source: StoredFile,
    _ body: (_ name: String, _ content: [UInt8]) -> Void
  ) throws(Diagnostic) {
    do {
      var archive: ZipArchive?
      func read(_ entry: String) throws -> [UInt8] {
        let open = try archive ?? .ofAnyKind(source)
        archive = open
        return try open.read(entry, limit: ConversionLimits.resourceSize)
      }
      for resource in resources {
        switch resource.source {
        case .converted(let content): body(resource.name, content)
        case .entry(let entry): body(resource.name, try read(entry))
        case .image(let entry):
          body(resource.name, try ImageMetadata.removed(from: read(entry)))
        }
      }
    } catch DocumentError.disk(var failure) {
      failure.severity = .error
      throw failure
    } catch {
      throw Self.changed(source)
    }
  }

  private static func changed(_ file: StoredFile) -> Diagnostic {
    .error(
      "this file changed during the build", at: SourceLocation(file.path), remedy: "build again")
  }
}

extension StoredPublication {
  init(_ publication: Publication, in cache: Cache) throws(FileError) {
    self.init(
      content: try cache.store(blob: publication.encoded),
      text: publication.text.isEmpty ? nil : try cache.store(blob: publication.text),
      chapters: publication.chapters.filter { $0.length > 0 }.map {
        ChapterStart(title: $0.title, firstPassage: $0.firstPassage)
      }, omissions: publication.omissions)
  }

  var record: [UInt8] {
    var bytes: [UInt8] = []
    bytes.append(list: [content, text].compactMap(\.self)) { $0.append(digest: $1.digest) }
    bytes.append(list: chapters) { bytes, chapter in
      bytes.append(sized: chapter.title)
      bytes.append(integer: chapter.firstPassage)
    }
    bytes.append(list: omissions) { $0.append(sized: $1) }
    return bytes
  }

  /// Nil if the record is damaged, or the cache has lost what it names.
  init?(record: [UInt8], in cache: Cache) {
    var reader = BinaryReader(record)
    let chapter = { (reader: inout BinaryReader) -> ChapterStart? in
      guard let title = reader.text(), let passage = reader.integer() else { return nil }
      return ChapterStart(title: title, firstPassage: passage)
    }
    guard let blobs = reader.list(of: { $0.digest().flatMap(cache.blob) }),
      let content = blobs.first, let chapters = reader.list(of: chapter),
      let omissions = reader.list(of: { $0.text() })
    else { return nil }
    self.init(
      content: content, text: blobs.dropFirst().first, chapters: chapters,
      omissions: omissions)
  }
}
