import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import TestSupport
import Testing

@testable import Importers

struct MarkdownFolderTests {
  private static let dune = """
    ---
    author: [[People/Frank Herbert]]
    series: "[[Dune Saga|Chronicles]]"
    tags: "#book #sf"
    aliases: [Arrakis]
    cover: "[[Dune.png]]"
    publish: 1965-08-01
    totalPage: 412
    ---
    See [[Diary#May|that day]], `[[code]]`%% mine
    still mine %%.<!-- mine --> ![[dune.png|150]]![[Diary]]
    """
  private let vault = [
    "source/Books/Dune.md": dune, "source/media/dune.png": "",
    "source/Diary.md": "---\ntitle: Diary\ntags: [daily]\nauthor:\n---\nmine",
    "source/Templates/Book.md": "---\ntitle: {{title}}\nauthor: [{{author}}]\ntags: book\n---",
    "source/.trash/Old.md": "---\nauthor: A\n---",
  ]

  @Test func readsAVaultsBooksButNotTheirText() throws {
    let site = try TestSite(vault)
    let books = try site.records(at: "source")
    #expect(books.map(\.title) == ["Dune"])
    let book = try #require(books.first)
    #expect(book.authors == ["Frank Herbert"] && book.series == "Chronicles")
    #expect(book.tags == ["book", "sf"] && book.aliases == [] && book.year == 1965)
    #expect(book.cover?.path?.name == "dune.png" && book.pageCount == 412)
    #expect(book.notes == nil && !book.isPrivate && site.warnings == [])
    #expect(site.notices.joined().contains("the text of 1 file"))
    #expect(site.notices.joined().contains(#"2 files not about a book ("Diary.md""#))
  }

  @Test func aTitleAloneMakesABookOnlyUnderNotes() throws {
    var files = [
      "source/Books/a.md": "---\ntitle: A\nrating: 4\n---",
      "source/Books/d.md": "---\ntitle: Diary\n---",
    ]
    var site = try TestSite(files)
    #expect(try site.records(at: "source").isEmpty)
    site.options.publishesNotes = true
    #expect(try site.records(at: "source").map(\.title) == ["A", "Diary"])
    for name in ["B", "C", "E"] { files["source/Books/\(name).md"] = "---\nauthor: Ann Lee\n---" }
    #expect(
      try TestSite(files).records(at: "source").map(\.title).sorted() == ["A", "B", "C", "E"])
  }

  @Test func publishedTextHasNoCommentsAndNoOtherNotes() throws {
    var site = try TestSite(vault)
    site.options.publishesNotes = true
    #expect(
      try site.records(at: "source").first?.notes?.text
        == "See [[Diary#May|that day]], `[[code]]`. ![](../media/dune.png)")
  }

  @Test func aPostsOwnDateAndCommentsAreNotTheBooks() throws {
    let matter =
      "layout: post\nauthor: A\ntags: whales sea\ndate: 2020-01-01\npublishDate: 2020-01-02"
    let site = try TestSite(["source/a.md": "---\n\(matter)\ndescription: Good%% mine %%\n---"])
    let book = try #require(try site.records(at: "source").first)
    #expect(book.tags == ["whales", "sea"] && book.year == nil && book.description == "Good")
  }

  @Test func readsHugosTOML() throws {
    let site = try TestSite([
      "static/a.png": "",
      "source/emma/index.md": """
      +++
      title = 'Review of Emma' # a comment
      date = 2020-01-02T03:04:05Z
      url = "/emma/"
      draft = false
      cover.image = "/a.png"
      [params]
      book_title = "Emma"
      book_author = "Jane Austen"
      rating = 4.5
      [taxonomies]
      tags = [
        "novel", 'classic',
      ]
      +++
      """,
    ])
    let book = try #require(try site.records(at: "source").first)
    #expect(book.title == "Emma" && book.authors == ["Jane Austen"] && book.rating == 4.5)
    #expect(book.tags == ["novel", "classic"] && book.cover?.path?.name == "a.png")
    #expect(!book.isPrivate && site.warnings == [])
  }

  @Test(arguments: [
    "hidden: true", "audience: staff", "draft: true", "Draft: maybe", "published: false",
    "publish: no", "dg-publish: false", "private: true", "tags: [book, private/mine]",
    "status: draft", "params: {draft: true}", "build: {render: never}", "expiryDate: 2020-01-01",
    "hidden: false\ndraft: true", "tags: book private", "---\nMine, and so #private.\n",
  ])
  func eachWayOfSayingPrivateWithholds(line: String) throws {
    let site = try TestSite(["source/a.md": "---\nauthor: A\n\(line)\n---"])
    #expect(try site.records(at: "source").map(\.isPrivate) == [true])
  }

  @Test(arguments: [
    ["source/_drafts/a.md": ""],
    ["source/b/a.md": "", "source/b/_index.md": "cascade: {draft: true}"],
    ["source/b/c/a.md": "", "source/b/_index.md": "audience: staff"],
    ["source/a.md": "", "source/open.md": "publish: true"],
  ])
  func aFilesSurroundingsCanWithholdIt(files: [String: String]) throws {
    let all = files.merging(["source/open.md": ""]) { own, _ in own }
    let books = try TestSite(all.mapValues { "---\nauthor: A\n\($0)\n---" }).records(at: "source")
    #expect(books.count == 2 && books.filter { !$0.isPrivate }.map(\.title) == ["open"])
  }

  @Test(arguments: [
    ("tags: [a", false), ("tags: [a\nhidden: true", true), ("title: a draft: true", false),
  ])
  func brokenFrontMatterIsAnErrorIfItMayHide(lines: String, isError: Bool) throws {
    let site = try TestSite([
      "source/a.md": "---\nauthor: A\n---", "source/b.md": "---\nauthor: B\n\(lines)\n---",
    ])
    #expect(try site.records(at: "source").map(\.title) == ["a"])
    #expect(site.warnings.count == 1 && site.log.hasErrors == isError)
  }

  @Test func aFolderWithBookFilesIsReadAsBeforeUnlessTheOwnerSays() throws {
    var site = try TestSite(vault.merging(["source/Talk.mp3": ""]) { $1 })
    #expect(try site.records(at: "source").map(\.title) == ["Talk"])
    #expect(site.warnings == [] && site.notices.joined().contains("format: markdown"))
    site.options.isMarkdown = true
    #expect(try site.records(at: "source").map(\.title) == ["Dune"])
  }

  @Test(arguments: ["file: A (1).mp3\n---", "---\n![[A (1).mp3]]", "---\n[a](x/A%20%281%29.mp3)"])
  func aDraftsFileIsNotPublishedAsABookOfItsOwn(rest: String) throws {
    let site = try TestSite(["source/A (1).mp3": "", "source/a.md": "---\ndraft: true\n" + rest])
    _ = try site.records(at: "source")
    #expect(site.log.hasErrors)
  }

  @Test func aPrivateTagInTheTextGuardsTheNotesFileToo() throws {
    let site = try TestSite(["source/a.mp3": "", "source/a.md": "#private ![[a.mp3]]"])
    _ = try site.records(at: "source")
    #expect(site.log.hasErrors)
  }

  @Test func yamlAndTOMLGiveTheSameBooks() throws {
    var random = SeededGenerator(seed: 17)
    let pieces = ["a", " b", "é", "孙", "#", "=", ": ", "'", #"\""#, #"\\"#, #"\u00e9"#, "]", ","]
    let site = try TestSite()
    for number in 0..<100 {
      let texts = (0..<3).map { _ in "x" + random.text(from: pieces, count: 0...8) }
      let quote = random.pick(["\"", "\"\"\""])
      let (end, flag) = (random.pick(["\n", "\r\n"]), random.pick([true, false]))
      let yaml = [
        "---", "title: \"\(texts[0])\"", "authors: [\"\(texts[1])\", \"\(texts[2])\"]",
        "year: \(number)", "draft: \(flag)", "---",
      ]
      let toml = [
        "+++", "title=\(quote)\(texts[0])\(quote) # c", "\"authors\" = [\"\(texts[1])\",",
        "\"\(texts[2])\"]", random.pick(["", "[params]"]), "year = \(number)", "draft = \(flag)",
        "+++",
      ]
      try site.write("yaml/\(number).md", yaml.joined(separator: end))
      try site.write("toml/\(number).md", toml.joined(separator: end))
    }
    let books = try site.records(at: "yaml")
    #expect(try site.records(at: "toml").map(\.facts) == books.map(\.facts) && books.count == 100)
  }

  @Test(arguments: [
    ("a = 1\na = 2", "2:1"), ("a = yes", "1:5"), ("a = \"b\nc = 1", "1:5"),
    ("a = [1 \"b\"", "1:11"),
    ("a = " + String(repeating: "[", count: 999), "1:69"), ("[a\n", "1:3"),
  ])
  func badTOMLHasAPlace(text: String, place: String) {
    let error = #expect(throws: Diagnostic.self) {
      try TOMLParser.parse(Array(text.utf8), file: "")
    }
    #expect(error?.summary.hasPrefix(place + ":") == true)
  }
}
