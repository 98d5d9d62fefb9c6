import Bytes
import Foundation
import Importers
import Networking
import Platform
import Site
import TestSupport
import Testing
import Workspace

private let bare = ["Templates/book.html": "{{{book.notes}}}"]

private func notes(_ markdown: String, _ files: [String: String] = [:]) throws -> (
  html: String, site: TestSite
) {
  let files = files.merging(bare) { $1 }.merging(["Content/notes/a.md": markdown]) { $1 }
  let site = try TestSite(catalog: #"[{"title": "A"}, {"title": "Bé", "authors": "Doe"}]"#, files)
  return (try site["books/a.html"], site)
}

@Test(.enabled(if: TestData.isAvailable, "HBSITE_TEST_DATA is not set"))
func notesPassEveryCommonMarkExampleWithRawHTML() throws {
  struct Example: Decodable { let markdown, html: String }
  let examples = try JSONDecoder().decode(
    [Example].self, from: Data(TestData.path("commonmark-0.30.json").read()))
  let books = examples.enumerated().map { ["title": "n\($0)", "notes": $1.markdown] }
  let site = try TestSite(
    catalog: String(utf8: try JSONEncoder().encode(books)),
    bare.merging(["hbsite.yaml": "raw_html: true"]) { $1 })
  #expect(examples.count == 652)
  for (index, example) in examples.enumerated() {
    #expect(try site["books/n\(index).html"] == example.html, "example \(index + 1)")
  }
}

@Test func rawHTMLShowsAsTextAndCommentsVanish() throws {
  #expect(
    try notes("List<T> <!-- mine -->\n\n<script>x</script>").html
      == "<p>List&lt;T&gt; </p>\n<p>&lt;script&gt;x&lt;/script&gt;\n</p>\n")
}

@Test func linksToNotesAndPagesBecomeLinksInTheSite() throws {
  let (html, site) = try notes(
    "[b](B%C3%A9.md#end) [p](../pages/About%20us.md)",
    ["Content/notes/Bé.md": "x", "Content/pages/About us.md": "# We *two*\n\nHi"])
  #expect(
    html
      == #"<p><a href="../books/b%C3%A9-doe.html#end">b</a> <a href="../pages/about-us.html">p</a></p>\#n"#
  )
  #expect(try site["pages/about-us.html"].contains("<title>We two"))
  #expect(site.warnings == [])
}

@Test func anImageBesideANoteIsPublishedAndARemoteOneOnlyLinked() throws {
  let (html, site) = try notes(
    "![x](pic.svg) ![y](https://example.org/y.png)", ["Content/notes/pic.svg": "<svg/>"])
  let path = try #require(html.firstMatch(of: /<img src="\.\.\/([^"]+)"/)?.1)
  #expect(try site[String(path)] == "<svg/>")
  #expect(html.contains(#"<a href="https://example.org/y.png">y</a>"#))
}

@Test func unusableLinksLeaveTheirTextAndAWarningWithTheLine() throws {
  let outside = try TemporaryFolder(["secret.png": "x"])
  let (html, site) = try notes(
    "---\nyear: 2000\n---\n[a](javascript:x)\n\n![b](gone.png)\n\n![c](\(outside.path / "secret.png"))"
  )
  #expect(html == "<p>a</p>\n<p>b</p>\n<p>c</p>\n")
  #expect(
    site.warnings.map { $0.prefix { $0 != " " } }
      == [4, 6, 8].map { "Content/notes/a.md:\($0):1:" })
}

@Test(arguments: ["\n", "\r\n", "\r"])
func frontMatterChoosesTheBookAndOverridesItsFieldsButNotItsAddress(lineEnd: String) throws {
  let site = try TestSite(
    catalog: #"[{"title": "A", "year": 1990, "notes": "From the catalog"}]"#,
    [
      "Content/notes/x.md": ["", "---", "book: a", "title: Better", "year: 2001", "---"].joined(
        separator: lineEnd)
    ])
  let book = try #require(site.library().first)
  #expect(
    book["id"] as? String == "a" && book["title"] as? String == "Better"
      && book["year"] as? Int == 2001)
  #expect(try site["books/a.html"].contains("From the catalog"))
}

@Test func aNoteForNoBookOrForSeveralIsAWarning() throws {
  let site = try TestSite(
    catalog: #"[{"title": "Git", "authors": "A"}, {"title": "Git", "authors": "B"}]"#,
    ["Content/notes/git.md": "x", "Content/notes/gti.md": "x"])
  #expect(site.messages.count == 2)
  #expect(
    site.messages.first?.hasPrefix("Content/notes/git.md:1:1: warning: this note matches 2 books")
      == true)
  #expect(site.messages.last?.hasSuffix(#"did you mean "Git"?"#) == true)
}

@Test(arguments: [
  ("---\naudience: [staff\n---\n", 1), ("---\naudience:staff\n---\n", 1),
  ("---\naudience: staff\n", 1), ("too long ", 70_000),
])
func aNoteThatCannotBeReadFailsTheBuild(piece: String, times: Int) throws {
  let text = String(repeating: piece, count: times)
  let site = try TestSite(catalog: #"[{"title": "A"}]"#, ["Content/notes/a.md": text])
  #expect(site.summary == nil && !site.has("index.html"))
  #expect(site.messages.first?.hasPrefix("Content/notes/a.md") == true)
}

@Test func aRemoteCatalogNeverGetsRawHTMLOrLocalImages() throws {
  let catalog = #"[{"title": "A", "notes": "<b>x</b> ![y](Content/pic.png)"}]"#
  let server = try LoopbackServer { _ in .init(body: Array(catalog.utf8)) }
  let files = bare.merging(["hbsite.yaml": "raw_html: true", "Content/pic.png": SampleImages.dot]) {
    $1
  }
  let site = try TestSite(catalog: "[]", files) {
    ($0.catalogs, $0.network) = ([.url(server.url("/c.json"))], .normal)
  }
  #expect(try site["books/a.html"] == "<p>&lt;b&gt;x&lt;/b&gt; y</p>\n")
}

@Test func onlyTheCommentGoesFromABlockOfHTML() throws {
  #expect(
    try notes("<!-- a --> Kept\n\n<div><!-- b\nc --></div>").html
      == "<p> Kept\n</p>\n<p>&lt;div&gt;&lt;/div&gt;\n</p>\n")
}

@Test func wikiLinksLeadToBooksPagesAndFiles() throws {
  let (html, site) = try notes(
    "[[bé]] [[bé-doe]] [[Notes/Mine#End|b]] [[We two]] [[about]] ![[pic.svg|300]] [[plan.txt]] [[1]]\n[[Bee]]",
    [
      "Content/notes/Mine.md": "---\nbook: Bé\n---\n", "Content/pages/About.md": "# We two",
      "Content/art/pic.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
      "Content/handouts/plan.txt": "x",
    ])
  let (book, page) = ("books/b%C3%A9-doe.html", "pages/about.html")
  #expect(
    html.matches(of: /<a href="\.\.\/([^"]*)">([^<]*)/).map { "\($0.2): \($0.1)" } == [
      "bé: \(book)", "Bé: \(book)", "b: \(book)", "We two: \(page)", "about: \(page)",
      "plan.txt: handouts/plan.txt",
    ])
  #expect(html.contains(#"<img src="../assets/images/"#) && html.hasSuffix("[[1]]\n[[Bee]]</p>\n"))
  #expect(site.warnings.count == 1)
  #expect(
    site.warnings.first?.hasPrefix(#"Content/notes/a.md:2:1: warning: "[[Bee]]" matches no book"#)
      == true)
}

@Test func aPathWithASpaceIsALinkIfItNamesAFile() throws {
  let (html, site) = try notes(
    "[one](../handouts/Week 1 (new).txt) [two](../pages/Pay rises.md) [sic](see page 4.)",
    [
      "Content/handouts/Week 1 (new).txt": "x",
      "Content/pages/Pay rises.md": "---\ndraft: true\n---",
    ])
  #expect(
    html.wholeMatch(
      of: /<p><a href="\.\.\/handouts\/week-1[^"]*">one<\/a> two \[sic\]\(see page 4\.\)<\/p>\n/)
      != nil)
  #expect(site.warnings == [])
}

@Test func aWikiLinkToWhatIsWithheldLeavesOnlyItsOwnLabel() throws {
  let (html, site) = try notes(
    "[[Bé]][[bé-doe|Bé]][[Mine#End]][[Pay]]![[c.svg]][[Bé|that book]]",
    [
      "Content/notes/Mine.md": "---\nbook: Bé\nhidden: true\ncover: c.svg\n---\n",
      "Content/notes/c.svg": "<svg/>",
      "Content/pages/pay.md": "---\naudience: staff\n---\n",
    ])
  #expect(html == "<p>that book</p>\n" && site.warnings == [])
}

@Test func eachCommentOfAListHasItsOwnFootnotes() throws {
  let site = try TestSite(
    catalog: #"[{"title": "A"}, {"title": "B"}, {"title": "C", "hidden": true}]"#,
    [
      "Content/lists/l.md":
        "1. [[A]] - x[^a]\n2. [[B|Bee]] y[^b]\n3. C - z[^c]\n\n[^a]: One\n\n    More\n[^b]: Two\n[^c]: SECRET"
    ])
  let page = try site["lists/l.html"]
  #expect(Set(page.matches(of: /<li id="(footnote-[^"]*)"/).map(\.1)).count == 2)
  #expect(["One", "More", "Two"].allSatisfy { page.ranges(of: $0).count == 1 })
  #expect(!page.contains("SECRET") && site.warnings == [])
}

@Test func onlyASiteWithAFormulaHasKaTeX() throws {
  var (html, site) = try notes(
    "$a$ and $b$",
    [
      "hbsite.yaml": "katex: k", "k/katex.min.js": "js", "k/katex.min.css": "",
      "k/fonts/a.woff2": "font", "k/fonts/a.ttf": "",
    ])
  let folders = html.matches(of: /data-library="\.\.\/([^"]*)"/).map { String($0.1) }
  try #require(folders.count == 1)
  #expect(
    try site[folders[0] + "katex.min.js"] == "js" && site[folders[0] + "fonts/a.woff2"] == "font")
  #expect(!site.has(folders[0] + "fonts/a.ttf"))
  try site.build(["Content/notes/a.md": "$5 or $10"])
  html = try site["books/a.html"]
  #expect(html == "<p>$5 or $10</p>\n" && !site.has(folders[0]))
}

@Test func aVaultsNotesLinkOnlyToPublishedBooks() throws {
  let note = """
    ~~x~~ [[Other]] [[Diary/XYZZY|that day]] [[XYZZY plan]]

    |a|
    |-|
    |[[Diary/XYZZY\\|cell]]|

    <div>
    [[Diary/XYZZY|block]]
    """
  let files = [
    "hbsite.yaml": "catalogs: [{path: vault, notes: true}]", "vault/Diary/XYZZY.md": "x",
    "vault/Tides.md": "---\nauthor: Doe\n---\n" + note,
    "vault/Other.md": "---\ntitle: Kim\nauthor: Doe\n---\n",
    "vault/XYZZY plan.md": "---\ntitle: Pay\nauthor: Doe\nhidden: true\n---\n",
  ]
  let site = try TestSite(catalog: "[]", bare.merging(files) { $1 })
  let page = try site["books/tides-doe.html"]
  #expect(
    page.hasPrefix(#"<p><del>x</del> <a href="../books/kim-doe.html">Other</a> that day</p>"#))
  #expect(page.contains("<td>\ncell\n</td>") && page.contains("block"))
  #expect(try !site.output().values.contains { String(utf8: $0).lowercased().contains("xyzzy") })
}
