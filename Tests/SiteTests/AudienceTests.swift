import Bytes
import Catalog
import Importers
import Platform
import Site
import TestSupport
import Testing
import Workspace

@Test func aBookForAnotherAudienceLeavesNoTraceEvenWhereItWasPublished() throws {
  let catalog = """
    [{"title": "Open", "tags": "x"},
     {"title": "Salaries", "authors": "Payroll", "tags": "x, money", "series": "Ledgers", "aliases": ["pay"],
      "files": ["books/wages.mp3"], "audience": "Staff", "added": "2020-01-01"}]
    """
  let files = [
    "Content/books/wages.mp3": "x", "Content/notes/salaries.md": "![c](chart.png)",
    "Content/notes/chart.png": SampleImages.dot,
    "Content/notes/open.md": "[one](salaries.md) [two](../books/wages.mp3)",
    "Content/favourites.txt": "Salaries",
    "hbsite.yaml": "base_url: https://example.org/",
  ]
  var site = try TestSite(catalog: catalog, files) { $0.audiences = ["staff"] }
  #expect(
    try site.summary?.books == 2 && site["books/open.html"].contains("files/salaries-payroll.mp3"))

  try site.build()
  let without = try TestSite(
    catalog: #"[{"title": "Open", "tags": "x", "notes": "one two"}]"#,
    ["hbsite.yaml": "base_url: https://example.org/"])
  #expect(
    try site.output() == without.output() && site[".hbsite-record"] == without[".hbsite-record"])
  #expect(site.messages == [])
}

private func leaks(_ site: TestSite) throws -> Bool {
  try site.output().values.contains { String(utf8: $0).contains("SECRET") }
}

@Test func filesWithOneStemStayWithTheBooksThatNameThem() throws {
  let site = try TestSite(
    catalog:
      #"[{"title": "Menu", "files": ["books/a.mp3"]}, {"title": "Pay", "files": ["books/a.ogg"], "audience": "staff"}]"#,
    [
      "Content/books/a.mp3": "soup", "Content/books/a.ogg": "SECRET",
      "Content/books/a.wav": "SECRET",
    ])
  #expect(try site.summary?.books == 1 && !leaks(site) && site["files/menu.mp3"] == "soup")
}

@Test func anotherCatalogOnTheCommandLineDoesNotUncoverTheSitesOwnFiles() throws {
  let site = try TestSite(
    catalog:
      #"[{"title": "Pay", "files": ["books/a.mp3"], "audience": "staff"}, {"title": "Replaced"}]"#,
    ["Content/books/a.mp3": "SECRET", "other.json": #"[{"title": "Other"}]"#]
  ) { $0.catalogs = [.path($0.site / "other.json")] }
  #expect(try site.cards(on: "books.html") == ["other"] && !leaks(site))
}

@Test func aRepeatedRowInAnotherCatalogIsTheSamePrivateBook() throws {
  let site = try TestSite(
    catalog: #"[{"title": "SECRET"}, {"title": "SECRET"}]"#,
    ["hbsite.yaml": "catalogs: [a.json]", "a.json": #"[{"title": "SECRET", "audience": "staff"}]"#])
  #expect(site.summary?.books == 0)
}

@Test func aFreePageCanHaveAnAudience() throws {
  var site = try TestSite(
    catalog: "[]", ["Content/pages/staff.md": "---\ntitle: SECRET\naudience: [hr, Staff]\n---\n"])
  #expect(try !leaks(site))
  try site.build { $0.audiences = ["staff"] }
  #expect(site.has("pages/staff.html") && site.messages == [])
}

@Test(arguments: [
  (#"[{"title": "Pay", "audience": "staff", "files": ["Content/books/a.mp3"]}]"#, ""),
  (#"[{"title": "Open"}, {"audience": "staff", "files": ["books/a.mp3"]}]"#, ""),
  (#"{"audience": "staff", "books": [{"title": "Pay"}]}"#, ""),
  (#"[{"title": "Renamed"}]"#, "audience: staff"),
  (#"[{"title": "Pay", "authors": "A"}, {"title": "Pay", "authors": "B"}]"#, "audience: staff"),

])
func aSlipThatWouldPublishAPrivateBookFailsTheBuild(catalog: String, frontMatter: String) throws {
  let site = try TestSite(
    catalog: catalog,
    ["Content/books/a.mp3": "SECRET", "Content/notes/pay.md": "---\n\(frontMatter)\n---\n"])
  #expect(site.summary == nil && !site.has("index.html"))
  #expect(site.messages.count { $0.contains(": error: ") } == 1)
}

@Test func aFileThatAPrivateBooksNoteNamesIsWithheldWithIt() throws {
  let site = try TestSite(
    catalog: #"[{"title": "Pay", "audience": "staff"}]"#,
    [
      "Content/books/a.mp3": "SECRET",
      "Content/notes/pay.md": "---\nfiles: [../books/a.mp3]\n---\n",
    ])
  #expect(try site.summary?.books == 0 && !leaks(site))
}

private let accessColumn = "title,Access\nOpen,\nSecret,staff"

@Test(arguments: [
  (
    ["Content/catalog.csv": accessColumn, "hbsite.yaml": "columns: {Acess: audience}"],
    "hbsite.yaml:1:11: error: no catalog has a column \"Acess\""
  ),
  (
    ["Content/catalog.csv": accessColumn, "hbsite.yaml": "columns: {Who: audience}"],
    "hbsite.yaml:1:11: error: no catalog has a column \"Who\""
  ),
  (
    ["Content/catalog.csv": "title,Notes\nA,SECRET", "hbsite.yaml": "columns: {Note: ignore}"],
    "did you mean \"Notes\"?"
  ),
  (
    [
      "Content/catalog.csv": accessColumn, "Content/catalog.tsv": "title\tAcces\nPay\tstaff",
      "hbsite.yaml": "columns: {Access: audience}",
    ], "Content/catalog.tsv:1:7: error: \"Acces\" hides nothing"
  ),
  (
    ["hbsite.yaml": "columns:\n  Access: audience\ncolumns:\n  Dept: tags"],
    "hbsite.yaml:3:1: error: \"columns\" is already set on line 1"
  ),
  (["hbsite.yaml": "colums: {Access: audience}"], "did you mean \"columns\"?"),
  (["hbsite.yaml": "columns:\nAccess: audience"], "indent it under \"columns:\""),
  (["Content/catalog.csv": "title,Audiance\nPay,staff"], "\"Audiance\" hides nothing"),
  (
    ["Content/catalog.csv": "Title,Exclusive Shelf,audence\nPay,read,staff"],
    "\"audence\" hides nothing"
  ),
  (["Content/notes/pay.md": "---\naudiance: staff\n---"], "pay.md:2:1: error: \"audiance\""),
  (["Content/pages/hr.md": "---\naudiance: staff\n---"], "hr.md:2:1: error: \"audiance\""),
  (["Content/catalog.csv": "title,Hiden\nPay,yes"], "\"Hiden\" hides nothing"),
  (["Content/notes/pay.md": "---\nhiddden: true\n---"], "pay.md:2:1: error: \"hiddden\""),
  (["Content/pages/hr.md": "---\nhidde: true\n---"], "write \"hidden\""),
  (["Content/notes/pay.md.txt": "---\naudience: staff\n---"], "error: this file is not read"),
])
func aSlipThatWouldPublishSomethingPrivateFailsTheBuild(files: [String: String], message: String)
  throws
{
  let site = try TestSite(catalog: #"[{"title": "Pay"}]"#, files)
  #expect(site.summary == nil && !site.has("index.html"))
  #expect(site.messages.contains { $0.contains(message) }, "\(site.messages)")
}

@Test func aWordThatRhymesWithHiddenIsNoSlip() throws {
  let site = try TestSite(catalog: #"[{"title": "Alpine Routes", "ridden": "yes"}]"#)
  #expect(site.summary?.books == 1)
}

@Test func harmlessSlipsAreOnlyWarnings() throws {
  let site = try TestSite(
    catalog: "[]",
    [
      "Content/catalog.csv": accessColumn, "Content/notes/open.txt": "Good.",
      "hbsite.yaml": "columns: {ACCESS: audience, Cruso: tags, Cost: ignore}",
    ])
  #expect(site.summary?.books == 1)
  #expect(site.messages.count == 3 && site.messages.allSatisfy { $0.contains("warning: ") })
}
