import Bytes
import Catalog
import Formats
import Platform
import TestSupport
import Testing

@testable import Importers

struct BookFolderTests {
  @Test(arguments: [
    "", "/Title (Microsoft Word - draft3.doc)", "/Title (untitled)", "/Title (a.dvi)",
  ])
  func theWholeFileNameStandsInForAMissingTitle(info: String) throws {
    let site = try TestSite()
    try site.write("b/F-105 Wild Weasel vs SA-2.pdf", bytes: SampleBook.pdf(info: info))
    #expect(try site.records(at: "b").map(\.title) == ["F-105 Wild Weasel vs SA-2"])
  }

  @Test func aPDFGivesItsInfoAndThenItsXMP() throws {
    let site = try TestSite()
    let xmp = """
      <x xmlns:dc="d"><dc:title><Alt><li>Node.js</li></Alt></dc:title>
      <dc:language><Bag><li>es</li></Bag></dc:language></x>
      """
    let info = "/Title (untitled) /Author (Ann Lee; Bo Chan) /Subject (Fog)"
    try site.write("b/a.pdf", bytes: SampleBook.pdf(info: info, xmp: xmp, pages: ["a", "b"]))
    let source = try site.reader.read(.path(site.path / "b"))
    let book = try #require(source.records.first)
    #expect([book.title, book.description, book.language] == ["Node.js", "Fog", "es"])
    #expect(book.authors == ["Ann Lee", "Bo Chan"] && book.pageCount == 2)
    #expect(book.isInferredFromFiles && book.cover == nil && book.added == nil)
  }

  @Test func filesWithOneStemAreOneBookAndFoldersAreTags() throws {
    let folder = "b/Fiction/Cla\u{301}sicos"
    let site = try TestSite([
      "\(folder)/n.MP3": "", "\(folder)/n.JPG": "", "\(folder)/list.txt": "",
    ])
    let pdf = try site.write("\(folder)/n.pdf", bytes: SampleBook.pdf(info: "/Title (Draft)"))
    try site.write(
      "\(folder)/n.epub", bytes: SampleBook.epub(metadata: "<dc:title>Niebla</dc:title>"))
    let books = try site.records(at: "b")
    #expect(books.map { [$0.title] + $0.tags + $0.authors } == [["Niebla", "Fiction", "Clásicos"]])
    #expect(books[0].pdf == .local(pdf) && books[0].files.count == 2 && books[0].pageCount == 1)
    #expect(books[0].cover == .local(pdf.parent / "n.JPG"))
  }

  @Test func calibresFileBesideABookIsTrustedMost() throws {
    let metadata = """
      <dc:title>Niebla</dc:title><dc:creator opf:role="aut">Unamuno, M</dc:creator>
      <dc:date>0101-01-01</dc:date><dc:subject>novela</dc:subject>
      <dc:description>&lt;p&gt;Fog&lt;/p&gt;</dc:description><meta name="calibre:rating" content="8"/>
      """
    let site = try TestSite([
      "b/U/N (3)/metadata.opf": SampleBook.opf(metadata: metadata), "b/U/N (3)/cover.jpg": "",
    ])
    try site.write("b/U/N (3)/n.pdf", bytes: SampleBook.pdf(info: "/Title (Draft) /Author (Me)"))
    let book = try #require(try site.records(at: "b").first)
    #expect([book.title] + book.authors + book.tags == ["Niebla", "Unamuno, M", "novela"])
    #expect(book.rating == 4 && book.year == nil && book.description == "Fog" && book.cover != nil)
  }

  @Test func unreadableFilesAreListedWithAWarningEach() throws {
    let site = try TestSite(["b/empty.epub": ""])
    try site.write("b/locked.pdf", bytes: SampleBook.pdf(isLocked: true))
    try site.write("b/short.pdf", bytes: Array(SampleBook.pdf().prefix(200)))
    #expect(try site.records(at: "b").map(\.title) == ["empty", "locked", "short"])
    #expect(site.warnings.map { $0.contains("password") } == [false, true, false])
  }

  @Test func aSiteBuiltInsideTheFolderAddsNoBooks() throws {
    let site = try TestSite([
      "b/a.mp3": "", "b/Public/.hbsite-record": "", "b/Public/files/c.mp3": "",
    ])
    #expect(try site.records(at: "b").map(\.title) == ["a"])
  }

  @Test func aFolderWithNoBooksIsAWarningUnlessItIsTheSitesOwn() throws {
    let site = try TestSite(["Content/books/.keep": ""])
    #expect(try site.records(at: "Content/books").isEmpty && site.warnings == [])
    #expect(try site.records(at: "Content").isEmpty && site.warnings.count == 1)
  }

  @Test func hiddenFilesLoopsAndLinksToElsewhereArePassedOver() throws {
    let site = try TestSite(["b/a.mp3": "", "b/._a.mp3": "", "b/.old/b.mp3": ""])
    symlink(".", (site.path / "b/loop").string)
    symlink(try site.machine.write("secret", "").string, (site.path / "b/c.mp3").string)
    #expect(try site.records(at: "b").map(\.title) == ["a"])
    #expect(site.warnings.count == 1 && site.warnings[0].contains("leads outside"))
  }
}
