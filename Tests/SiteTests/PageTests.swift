import Bytes
import Importers
import Platform
import Rendering
import Site
import TestSupport
import Testing
import Workspace

@Test func favouritesFromAllThreePlacesLeadTheIndexAndEveryTag() throws {
  let site = try TestSite(
    catalog: """
      [{"title": "A", "tags": "x"}, {"title": "B", "tags": "x", "favourite": true},
       {"title": "C", "tags": "x, Favorites"}, {"title": "Dune", "tags": "x"}, {"title": "E"}]
      """, ["Content/favourites.txt": "DUNE\nDnue\n"])
  #expect(try site.cards(on: "favourites.html") == ["b", "c", "dune"])
  #expect(try site.cards(on: "tags/x.html") == ["b", "c", "dune", "a"])
  #expect(try site.cards(on: "index.html") == ["b", "c", "dune", "a", "e"])
  #expect(!site.has("tags/favorites.html"))
  #expect(
    site.messages == [
      #"Content/favourites.txt:2:1: warning: the favourite "Dnue" matches no book; did you mean "Dune"?"#
    ])
}

@Test func booksWithOneSortKeyEachAppearOnceAcrossThePages() throws {
  let site = try TestSite(
    catalog: catalog(of: 25) { #""title": "Same", "id": "n\#($0)", "tags": "2""# },
    ["hbsite.yaml": "page_size: 10"])
  for pages in [["books", "a-z/2", "a-z/3"], ["tags/2", "tags/2/2", "tags/2/3"]] {
    #expect(
      try pages.flatMap { try site.cards(on: $0 + ".html") } == (0..<25).map { "n\($0)" }.sorted())
  }
  #expect(!site.has("a-z/4.html"))
  #expect(try site["tags/2/2.html"].contains(#"href="../../books/n18.html""#))
}

@Test func noPageGrowsWithTheLibrary() throws {
  func largestPage(books: Int) throws -> Int {
    let catalog = catalog(of: books) {
      #""title": "B\#($0)", "tags": "all, t\#($0)", "authors": "A\#($0)", "series": "S\#($0)""#
    }
    let output = try TestSite(catalog: catalog, ["hbsite.yaml": "page_size: 10"]).output()
    return output.filter { $0.key.hasSuffix(".html") }.map(\.value.count).max() ?? .max
  }
  #expect(try largestPage(books: 200) < largestPage(books: 50) + 600)
}

@Test func tagsWithSymbolsKeepTheirNamesAndTheirPlaces() throws {
  var site = try TestSite(catalog: #"[{"title": "A", "tags": ["C++", "I/O"]}]"#)
  func tagPages() throws -> Set<String> {
    Set(try site.output().keys.filter { $0.hasPrefix("tags/") })
  }
  let before = try tagPages()
  try site.build([
    "Content/catalog.json": #"[{"title": "A", "tags": ["C", "C++", "C#", ".NET", "I/O", "💎"]}]"#
  ])
  #expect(try tagPages().count == 6 && tagPages().isSuperset(of: before))
  for name in ["C", "C++", "C#", ".NET", "I/O", "💎"] {
    #expect(try site["tags.html"].contains(">\(name)<"))
  }
}

@Test func aSeriesIsInReadingOrderAndAnAuthorLinksToWikipedia() throws {
  let site = try TestSite(
    catalog: """
      [{"title": "A", "series": "Saga", "series_index": 10, "authors": "Allen B. Downey "},
       {"title": "B", "series": "saga", "series_index": 2, "authors": "Allen B. Downey"},
       {"title": "C", "series": "Saga", "authors": ["Tom & Jerry"]}]
      """)
  #expect(try site.cards(on: "series/saga.html").map(\.first) == ["b", "a", "c"])
  let authors = try site.output().filter { $0.key.hasPrefix("authors/") }.values.map {
    String(utf8: $0)
  }
  #expect(authors.count == 2)
  #expect(
    authors.contains {
      $0.contains("https://en.wikipedia.org/w/index.php?search=Tom%20%26%20Jerry")
    })
}

@Test func anAliasRedirectsUnlessABookHasThatID() throws {
  let site = try TestSite(
    catalog: #"[{"title": "New", "aliases": ["old", "other"]}, {"title": "Other"}]"#)
  #expect(try site["books/old.html"].contains("url=../books/new.html"))
  #expect(try !site["books/other.html"].contains("http-equiv"))
  #expect(
    site.messages.count == 1
      && site.messages[0].contains(#"the alias "other" already leads to "Other""#))
}

@Test func catalogTextStaysTextInEveryFile() throws {
  let attack = #"</script><img src=x onerror=\"alert(1)\">\u000b\u0001"#
  let fields = [
    "title", "subtitle", "description", "notes", "publisher", "series", "status", "license", "id",
  ]
  let members =
    fields.map { #""\#($0)": "\#(attack)""# } + [
      #""authors": ["\#(attack)"], "tags": ["\#(attack)"], "url": "javascript:alert(1)""#,
      #""buy_url": "JAVASCRIPT:alert(1)", "pdf_url": "https://me:secret@example.org/a.pdf?a=1&b=\"2""#,
    ]
  let site = try TestSite(catalog: "[{\(members.joined(separator: ","))}]") {
    $0.baseURL = BaseURL("https://example.org")
  }
  #expect(site.summary?.books == 1)
  for (name, bytes) in try site.output()
  where !name.hasPrefix("assets/") && !name.hasPrefix("search/") {
    let text = String(utf8: bytes).lowercased()
    #expect(
      !text.contains("<img src=x") && !text.contains("javascript:") && !text.contains("secret"),
      "\(name)")
    #expect(!bytes.contains { $0 < 9 || $0 == 0x0B }, "\(name)")
  }
}

@Test func localFilesArePublishedApartAndRemoteOnesLinkedEncodedOnce() throws {
  let site = try TestSite(
    catalog: """
      [{"title": "A", "files": ["a/book.mp3", "b/book.mp3"]}, {"title": "B", "files": ["C# 100% día.mp3"]},
       {"title": "C", "pdf_url": "https://example.org/a%20b c.pdf"}]
      """,
    [
      "Content/a/book.mp3": "one", "Content/b/book.mp3": "two",
      "Content/C# 100% di\u{301}a.mp3": "three",
    ])
  #expect(
    try [site["files/a.mp3"], site["files/a~2.mp3"], site["files/b.mp3"]] == [
      "one", "two", "three",
    ])
  #expect(try site["books/b.html"].contains(#"href="../files/b.mp3""#))
  #expect(try site["books/c.html"].contains(#"href="https://example.org/a%20b%20c.pdf""#))
}

@Test func libraryJSONHoldsKnownFieldsOnlyAndIsACatalog() throws {
  let site = try TestSite(
    catalog: """
      [{"title": "Émile", "authors": ["Doe, Jane"], "tags": "b, a", "notes": "mine", "room": "secret", "year": -500,
        "rating": 4.5, "series": "S", "series_index": 2, "added": "2020-02-29", "isbn": "9780131103627",
        "favourite": true, "files": ["é.lit"], "aliases": ["was"], "description": "One\\nTwo", "language": "fr"}]
      """, ["Content/é.lit": "sound"])
  let book = try #require(site.library().first)
  #expect(book["page"] as? String == "books/%C3%A9mile-doe-jane.html")
  #expect(book["notes"] == nil && book["room"] == nil && book["image_url"] == nil)
  let again = try TestSite(catalog: "[]") {
    $0.catalogs = [.path(site.folder.path / "Public/library.json")]
  }
  #expect(try again["library.json"] == site["library.json"])
  #expect(again.messages == [])
}

@Test func theNotFoundPageLinksFromTheBasePath() throws {
  let site = try TestSite(catalog: "[]") { $0.baseURL = BaseURL("https://example.org/ebook") }
  #expect(try site["404.html"].contains(#"href="/ebook/index.html""#))
}

@Test(arguments: [
  (0, "1 KB"), (999_400, "999 KB"), (999_600, "1.0 MB"), (9_960_000, "10 MB"),
  (2_500_000_000, "2.5 GB"),
])
func sizesAreRounded(bytes: Int, text: String) {
  #expect(bytes.asFileSize == text)
}

@Test func aPageThatIsMadeAheadEqualsTheOneThatIsWritten() throws {
  let site = try TestSite(
    catalog: catalog(of: 80) { #""title": "B\#($0)", "tags": "all", "authors": "A\#($0 % 3)""# },
    ["hbsite.yaml": "page_size: 10", "Content/pages/about.md": "About"])
  let session = BuildSession(BuildOptions(site: site.folder.path))
  try site.folder.write("Content/notes/b7.md", "New")
  let paths = [
    "index", "a-z/3", "books/b7-a1", "tags/all/2", "authors/a1", "authors", "pages/about",
  ]
  var ahead: [String?] = []
  _ = session.update { model in
    ahead = paths.map { model.page(at: Route($0 + ".html")).map { String(utf8: $0) } }
    #expect(model.page(at: Route("books/nothing.html")) == nil)
  }
  #expect(try ahead == paths.map { try site[$0 + ".html"] })
}
