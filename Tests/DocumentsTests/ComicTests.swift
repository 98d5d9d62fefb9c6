import TestSupport
import Testing

@testable import Documents

struct ComicTests {
  private func comic(_ pages: [String], info: String? = nil, at name: String = "ComicInfo.xml")
    -> [UInt8]
  {
    var files = Dictionary(uniqueKeysWithValues: pages.map { ($0, SampleImages.dot + $0) })
    files[name] = info.map { "<ComicInfo>\($0)</ComicInfo>" }
    return SampleBook.zip(files)
  }

  @Test(
    arguments: [
      ("<Title>Salt & Sea</Title><Series>Cats</Series><Number>2.5</Number>", "Salt & Sea|Cats|2.5"),
      (
        "<Series>Cats</Series><Number>22</Number><Volume>2019</Volume><Year>-1</Year>",
        "Cats 22|Cats|22"
      ),
      ("<Title>Chapter 7</Title><Series>Cats</Series><Volume>3</Volume>", "Cats Chapter 7|Cats|3"),
      ("<Title>Cats</Title><Series>Cats</Series>", "Cats"),
      ("<Series>Cats</Series><Number>003</Number>", "Cats 3|Cats|003"),
      ("<Title>1984</Title><Series>Cats</Series><Volume>2019</Volume>", "1984|Cats"),
      (
        "<Writer>Ann Lee, Jr., Bo Chan</Writer><Penciller>Cy Day</Penciller>", "Ann Lee Jr.|Bo Chan"
      ),
      (
        "<Penciller>Cy Day</Penciller><Year>2019</Year><LanguageISO>ja</LanguageISO>",
        "Cy Day|2019|ja"
      ),
    ], ["ComicInfo.xml", "Cats/comicinfo.XML"])
  func comicInfoGivesTheFacts(sample: (info: String, values: String), name: String) throws {
    let facts = try withFile(comic(["1.png"], info: sample.info, at: name)) {
      try ComicArchive($0).facts()
    }
    let fields = ["title", "series", "series_index", "authors", "year", "language"]
    #expect(fields.flatMap { facts[$0] }.joined(separator: "|") == sample.values)
  }

  @Test(arguments: [
    ["cover.png", "001.png", "002.png"],
    ["Cats - Front Cover.png", "Cats - 01.png", "Cats - 02.png"],
    ["front.png", "page1.png", "page2.png", "back.png"], ["cover.png", "a/1.png", "a/2.png"],
    ["Cover Girls 1.png", "Cover Girls 2.png", "Cover Girls 3.png"],
    ["00.png", "01.png", "02.png", "03 variant cover.png"],
    ["1/1.png", "1/2.png", "1/3.png", "2/cover.png"], ["1.png", "2.png", "undercover.png"],
  ])
  func theFrontCoverComesFirst(pages: [String]) throws {
    #expect(try convert(comic(pages), as: ComicArchive.self).pageImages == pages)
    #expect(
      try withFile(comic(pages)) { try ComicArchive($0).cover() }
        == Array((SampleImages.dot + pages[0]).utf8))
  }

  @Test(arguments: [("1", "2.png"), ("9", "1.png")])
  func thePageThatIsMarkedIsTheCover(index: String, page: String) throws {
    let book = comic(
      ["1.png", "2.png"], info: #"<Pages><Page Image="\#(index)" Type="FrontCover"/></Pages>"#)
    #expect(
      try withFile(book) { try ComicArchive($0).cover() } == Array((SampleImages.dot + page).utf8))
  }
}
