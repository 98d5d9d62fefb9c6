import Platform
import Site
import Testing
import Workspace

@Test(arguments: [
  ["Content/catalog.csv": "title,Hidden\nSECRET,yes\nOpen,no"],
  ["Content/catalog.csv": "Title,Exclusive Shelf,hidden\nSECRET,read,x\nOpen,read,"],
  ["Content/catalog.csv": "title,Skip\nSECRET,1\nOpen,", "hbsite.yaml": "columns: {Skip: hidden}"],
  [
    "Content/catalog.csv": "title\nSECRET\nOpen",
    "Content/notes/secret.md": "---\nhidden: true\n---",
  ],
  [
    "Content/catalog.csv": "title,hidden\nSECRET,no\nOpen,no",
    "Content/catalog.tsv": "title\thidden\nSECRET\tyes",
  ],
])
func noBuildPublishesAHiddenBook(files: [String: String]) throws {
  let site = try TestSite(catalog: "[]", files)
  #expect(try site.cards(on: "books.html") == ["open"])
  #expect(site.summary?.withheld.count == 1 && site.summary?.withheld.hidden == 1)
}

@Test func anAudienceDoesNotUncoverWhatIsHidden() throws {
  let site = try TestSite(
    catalog:
      #"[{"title": "A", "audience": "staff", "hidden": true}, {"title": "B", "audience": "staff"}]"#,
    ["Content/pages/draft.md": "---\nhidden: yes\n---\n"]
  ) { $0.audiences = ["staff"] }
  #expect(try site.cards(on: "books.html") == ["b"] && !site.has("pages/draft.html"))
}

@Test func aHiddenColumnThatMeansSomethingElseSaysSo() throws {
  var site = try TestSite(
    catalog: #"[{"title": "A", "hidden": "behind the sofa"}, {"title": "B", "hidden": "no"}]"#
  ) { $0.isStrict = true }
  #expect(site.summary?.books == 1 && site.has("books/b.html"))
  #expect(
    site.messages.contains {
      $0.contains("notice: this book is withheld") && $0.contains("hidden: ignore")
    })
  try site.build(["hbsite.yaml": "columns: {hidden: ignore}"])
  #expect(site.summary?.books == 2)
}

@Test func aHiddenBookWhoseFileIsLostFailsTheBuild() throws {
  let site = try TestSite(
    catalog: #"[{"title": "A", "hidden": true, "files": ["books/old.mp3"]}]"#,
    ["Content/books/new.mp3": "x"])
  #expect(site.summary == nil)
}

@Test func theWithheldAreCountedByAudience() throws {
  let site = try TestSite(
    catalog: #"[{"title": "A", "audience": "Staff"}, {"title": "B", "audience": "staff, hr"}]"#)
  #expect(site.summary?.withheld.audiences.map { "\($0.name) \($0.count)" } == ["Staff 2", "hr 1"])
  #expect(site.messages.contains { $0.contains("notice: every book is withheld") })
}
