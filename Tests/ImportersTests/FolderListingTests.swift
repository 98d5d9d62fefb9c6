import Catalog
import Diagnostics
import Formats
import Platform
import TestSupport
import Testing

@testable import Importers

struct FolderListingTests {
  @Test(arguments: [
    "#recycle/x.mobi", "a/@eaDir/x.mobi", "@Recently-Snapshot/1/x.mobi", "$Recycle.Bin/S-1/x.mobi",
    "__MACOSX/x.mobi", "Network Trash Folder/x.mobi", "x.sync-conflict-20260101-101010-ABC.mobi",
    "x (Laptop's conflicted copy 2026-01-01).mobi",
  ])
  func binsAndConflictingCopiesAreNamedAndNotRead(name: String) throws {
    let site = try TestSite(["b/Conflict.lit": "", "b/.stversions/x.mobi": "", "b/\(name)": ""])
    #expect(try site.records(at: "b").map(\.title) == ["Conflict"])
    #expect(site.log.all.map(\.severity) == [.notice])
  }

  @Test func oneNoticeCountsWhatIsNotRead() throws {
    let names = [
      "A.azw", "A.jpg", "B.fb2", "B.fb2.zip", "c.docx", "d/e.docx", "f.zip", "g.png", "Thumbs.db",
    ]
    let site = try TestSite(Dictionary(uniqueKeysWithValues: names.map { ("b/\($0)", "") }))
    #expect(try site.records(at: "b").map { "\($0.title) \($0.files.count)" } == ["A 1", "B 2"])
    #expect(
      site.log.all.filter { $0.severity == .notice }.map(\.problem) == [
        #"these are not read as books: 2 .docx files, "g.png", "f.zip""#
      ])
  }

  @Test func aKoboCopyIsAFileOfItsBook() throws {
    let site = try TestSite()
    for name in ["x.epub", "x.kepub.epub", "x.kepub"] {
      try site.write("b/\(name)", bytes: SampleBook.epub(metadata: ""))
    }
    #expect(try site.records(at: "b").map { "\($0.title) \($0.files.count)" } == ["x 3"])
  }

  @Test func anUnzippedEPUBIsZippedTheSameEachTime() throws {
    func zipped() throws -> [UInt8] {
      let site = try TestSite([
        "b/x.epub/META-INF/container.xml": #"<c><rootfile full-path="p.opf"/></c>"#,
        "b/x.epub/p.opf": SampleBook.opf(metadata: "<dc:title>Fog</dc:title>"),
        "b/x.epub/voice.mp3": "", "b/x.epub/iTunesMetadata.plist": "buyer",
      ])
      symlink(try site.machine.write("secret", "").string, (site.path / "b/x.epub/link").string)
      let books = try site.records(at: "b")
      #expect(books.map(\.title) == ["Fog"] && site.warnings == [])
      let file = try #require(books.first?.files.first?.path)
      let names = try ZipArchive(file).names
      #expect(
        file.name == "x.epub"
          && names == ["mimetype", "META-INF/container.xml", "p.opf", "voice.mp3"])
      return try file.read()
    }
    #expect(try zipped() == zipped())
    #expect(try zipped().dropFirst(30).starts(with: "mimetypeapplication/epub+zip".utf8))
  }

  @Test(arguments: [("x.pdf", Diagnostic.Severity.error), ("Vol. 2", .error), ("a.jpg", .warning)])
  func aBrokenLinkIsReported(name: String, severity: Diagnostic.Severity) throws {
    let site = try TestSite(["b/a.lit": ""])
    symlink("gone", (site.path / "b" / name).string)
    _ = try site.records(at: "b")
    #expect(site.log.all.map(\.severity) == [severity])
  }
}
