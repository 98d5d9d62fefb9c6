import Bytes
import Caching
import Platform
import TestSupport
import Testing

@testable import Documents

/// Passes `body` a real file with these bytes.
func withFile<Result>(_ bytes: [UInt8], _ body: (StoredFile) throws -> Result) throws -> Result {
  let folder = try TemporaryFolder()
  let path = try folder.write("book", bytes: bytes)
  return try withExtendedLifetime(folder) {
    try body(StoredFile(path: path, digest: Digest(of: bytes), size: bytes.count))
  }
}

func convert(
  _ chapters: String..., head: String = "", metadata: String = "", manifest: String = "",
  files: [String: String] = [:]
) throws -> Publication {
  let epub = SampleBook.epub(
    chapters: chapters, head: head, metadata: metadata, manifest: manifest, files: files)
  return try convert(epub, as: EPUB.self)
}

func convert(_ bytes: [UInt8], as kind: any Document.Type) throws -> Publication {
  try #require(withFile(bytes) { try kind.init($0).publication(workers: Workers(count: 2)) })
}

extension Publication {
  /// What is inside a chapter's wrappers, without passages, and with `NAME` for each made name.
  func body(_ index: Int = 0) -> String {
    String(utf8: chapters[index].html)
      .replacing(/<\/?hb-[^>]*>| data-passage="\d+"/, with: "").withoutNames
  }

  /// The text of the converted resources with this extension.
  func converted(_ fileExtension: String) -> String {
    resources.filter { $0.name.hasSuffix(fileExtension) }.map {
      if case .converted(let bytes) = $0.source { String(utf8: bytes).withoutNames } else { "" }
    }.joined()
  }
}

extension String {
  fileprivate var withoutNames: String { replacing(/[0-9a-f]{16}/, with: "NAME") }
}

extension Publication {
  /// The entry that each page of a comic shows.
  var pageImages: [String] {
    chapters.compactMap { chapter in
      let shown = resources.first { String(utf8: chapter.html).contains($0.name) }
      if case .image(let entry) = shown?.source { return entry } else { return nil }
    }
  }
}
