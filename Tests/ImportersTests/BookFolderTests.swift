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

  private func write(_ name: String, title: String, by author: String, in site: TestSite) throws {
    let epub = SampleBook.epub(
      metadata: "<dc:title>\(title)</dc:title><dc:creator>\(author)</dc:creator>")
    let pdf = SampleBook.pdf(info: "/Title (\(title)) /Author (\(author))")
    try site.write("b/" + name, bytes: name.hasSuffix("pdf") ? pdf : epub)
  }

  @Test(
    arguments: [
      ("Jane Austen", []), ("Novels/Austen, Jane (1775-1817)", ["Novels"]),
      ("J. Austen/Emma (1815)", []),
      ("AUSTEN", []), ("Jane Austen - Emma", []), ("Jane Eyre", ["Jane Eyre"]),
      ("Austen studies", ["Austen studies"]), ("1815", ["1815"]), ("A", ["A"]),
    ] as [(String, [String])])
  func aFolderThatRepeatsTheAuthorOrTheTitleIsNoTag(folder: String, tags: [String]) throws {
    let site = try TestSite()
    try write("\(folder)/a.epub", title: "Emma", by: "Jane Austen", in: site)
    #expect(try site.records(at: "b").map(\.tags) == [tags])
  }

  @Test func aFolderIsATagForAllItsBooksOrForNone() throws {
    let site = try TestSite(["b/Jane Austen/Persuasion.mobi": ""])
    try write("Jane Austen/a.epub", title: "Emma", by: "Jane Austen", in: site)
    try write("Law/a.epub", title: "Law", by: "Ann Law", in: site)
    try write("Old/Law/b.epub", title: "Torts", by: "Bo Chan", in: site)
    #expect(try site.records(at: "b").map(\.tags) == [[], [], ["Law"], ["Old", "Law"]])
  }

  @Test(arguments: [
    ("Verses from the Harbour", "Ann Lee", 2), ("Poems", "Robert Frost", 2),
    ("Poems: A Selection", "Dickinson, Emily", 1), ("Poems", "jsmith", 1),
    ("poems_v2", "Ann Lee", 1),
    ("Verses", "", 1),
  ])
  func filesOfOneNameMayBeTwoBooks(title: String, author: String, count: Int) throws {
    let site = try TestSite(["b/Poems.mobi": ""])
    try write("Poems.epub", title: "Poems", by: "Emily Dickinson", in: site)
    try write("Poems.pdf", title: title, by: author, in: site)
    let books = try site.records(at: "b")
    #expect(books.map(\.allFiles.count) == (count == 1 ? [3] : [2, 1]))
    #expect(books.map(\.title) == ["Poems", title].prefix(count).map(\.self))
  }

  @Test func aComicThatStatesItsTitleKeepsItsFilesNameAsAnAlias() throws {
    let site = try TestSite()
    let info = "<ComicInfo><Series>Cats</Series><Number>22</Number></ComicInfo>"
    try site.write(
      "b/Cats/hc_022.cbz", bytes: SampleBook.zip(["1.png": "", "ComicInfo.xml": info]))
    try site.write("b/Dogs.cbz", bytes: SampleBook.zip(["1.png": ""]))
    #expect(
      try site.records(at: "b").map { [$0.title] + $0.aliases + $0.tags } == [
        ["Cats 22", "hc-022"], ["Dogs"],
      ])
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
