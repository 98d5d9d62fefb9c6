import Diagnostics
import Documents
import TestSupport
import Testing

@testable import Documents

struct PackageTests {
  @Test(arguments: [
    (
      #"<item id="n" href="n.xhtml" properties="nav"/>"#,
      """
      <html><body><nav epub:type="landmarks"/><nav epub:type="toc"><ol><li><a href="text/1.xhtml">\
      One</a><ol><li><a href="text/2.xhtml#a">Two</a></li></ol></li></ol></nav></body></html>
      """
    ),
    (
      #"<item id="n" href="n.xhtml" media-type="application/x-dtbncx+xml"/>"#,
      """
      <ncx><navMap><navPoint><navLabel><text>One</text></navLabel><content src="text/1.xhtml"/>\
      <navPoint><navLabel><text>Two</text></navLabel><content src="text/2.xhtml#a"/></navPoint>\
      </navPoint></navMap></ncx>
      """
    ),
  ])
  func theContentsComeFromEitherKindOfDocument(item: String, document: String) throws {
    let book = try convert("a", "b", manifest: item, files: ["n.xhtml": document])
    #expect(
      book.contents == [
        .init(title: "One", url: "1.html", depth: 1),
        .init(title: "Two", url: "2.html#a", depth: 2),
      ])
    #expect(book.chapters.map(\.title) == ["One", "Two"])
  }

  private static func ncx(_ links: String...) -> String {
    let points = zip(["One", "Two", "Three"], links).map {
      #"<navPoint><navLabel><text>\#($0)</text></navLabel><content src="\#($1)"/></navPoint>"#
    }
    return "<ncx><navMap>\(points.joined())</navMap></ncx>"
  }

  @Test(arguments: [
    ["x/toc.ncx": ncx("text/1.xhtml", "text/2.xhtml", "/text/3.xhtml")],
    ["toc.ncx": ncx("1.xhtml", "OEBPS/Text/2.xhtml", "text/3.html")],
    [
      "toc.ncx": ncx("text/1.xhtml", "text/2.xhtml", "text/3.xhtml"),
      "n.xhtml": #"<nav epub:type="toc"><ol><li><a href="text/1.xhtml">Start</a></li></ol></nav>"#,
    ],
    [
      "toc.ncx": ncx("text/1.xhtml", "text/2.xhtml", "text/3.xhtml"),
      "n.xhtml": String(repeating: "\u{1}", count: 999),
    ],
    [
      "n.xhtml": """
      <body><nav epub:type="landmarks"><a href="text/2.xhtml">Start</a></nav><nav><p><a \
      href="text/1.xhtml">One</a></p><a href="text/2.xhtml">Two</a><a href="text/3.xhtml">Three</a></nav></body>
      """
    ],
  ])
  func flawedContentsStillLeadToTheChapters(files: [String: String]) throws {
    let item = #"<item id="n" href="n.xhtml" properties="nav"/>"#
    let contents = try convert("a", "b", "c", manifest: item, files: files).contents
    #expect(
      contents.map { "\($0.title) \($0.url ?? "")" } == [
        "One 1.html", "Two 2.html", "Three 3.html",
      ])
  }

  @Test func withoutContentsTheHeadingsServe() throws {
    let contents = try convert("a", "<h2>B</h2>").contents
    #expect(contents == [.init(title: "B", url: "2.html", depth: 1)])
  }

  @Test func aFixedLayoutComesBackFromTheCacheWhole() throws {
    var book = try convert(
      #"<h1>A</h1><img src="../i.png"/>"#,
      head: #"<meta name="viewport" content="height = 20, width=10px"/><style>a{top:0}</style>"#,
      metadata: #"<meta property="rendition:layout">pre-paginated</meta>"#,
      files: ["i.png": SampleImages.dot]
    )
    #expect(book.chapters[0].isFixedLayout)
    #expect(book.chapters[0].viewport == .init(width: 10, height: 20))
    book.text = []
    #expect(Publication(encoded: book.encoded) == book)
    #expect(Publication(encoded: book.encoded.dropLast()) == nil)
  }

  @Test func anEncryptedChapterMeansDRM() {
    let list = #"<encryption><CipherReference URI="text/1.xhtml"/></encryption>"#
    #expect(throws: DocumentError.protected) {
      try convert("a", files: ["META-INF/encryption.xml": list])
    }
  }

  @Test(arguments: [
    String(repeating: "<div>", count: 2_000),
    "<p \((0..<3_000).map { "a\($0)" }.joined(separator: " "))>",
  ])
  func markupThatWouldTakeTooLongIsRefusedByItsLimit(chapter: String) {
    let warning = #expect(throws: DocumentError.self) { try convert(chapter) }?.warning(about: "a")
    #expect(warning?.problem.contains(/1.xhtml.* more than 1,000 .*hbsite's limit/) == true)
  }

  @Test func aComicsPagesAreInNaturalOrder() throws {
    let pages = ["2/p1.png", "2/P2.JPG", "2/p2b.png", "2/p10.png", "10/p1.png"]
    let others = ["__MACOSX/2/p1.png", "2/._p1.png", "a.txt"]
    var files = Dictionary(uniqueKeysWithValues: (pages + others).map { ($0, SampleImages.dot) })
    files["ComicInfo.xml"] = "<ComicInfo><Manga>YesAndRightToLeft</Manga></ComicInfo>"
    let comic = try convert(SampleBook.zip(files), as: ComicArchive.self)
    #expect(comic.pageImages == pages)
    #expect(comic.contents.map(\.url) == ["1.html", "5.html"])
    #expect(comic.isRightToLeft)
  }
}
