import Catalog
import Diagnostics
import Mustache
import Output
import Platform
import TestSupport
import Testing
import Workspace

@testable import Rendering
@testable import Site

/// Sixty books that share no author or tag, so that none is related to another.
private func books(adding extra: String = "", note: String = "old") -> String {
  let list = catalog(of: 60) {
    #""id": "b\#($0)", "title": "Book \#($0)", "tags": "t\#($0)", "notes": "\#($0 == 30 ? note : "")""#
  }
  return list.dropLast() + extra + "]"
}

@Test func anUnchangedSiteRendersNothing() throws {
  var site = try TestSite(catalog: books())
  try site.build { $0.alwaysReadsInput = true }
  #expect(site.summary?.changes.rendered == 0)
}

@Test func aBookAddedFirstRendersNoOtherBooksPage() throws {
  var site = try TestSite(catalog: books())
  try site.build(["Content/catalog.json": books(adding: #", {"title": "Aardvark"}"#)])
  let rendered = try #require(site.summary?.changes.rendered)
  // Three of them are the pages of shelves, each of which gives the number of books.
  #expect(site.has("books/aardvark.html") && (3...10).contains(rendered))
}

@Test func anEditedNoteRendersItsPageAndTheSearchIndex() throws {
  var site = try TestSite(catalog: books())
  try site.build(["Content/catalog.json": books(note: "new")])
  #expect(try site["books/b30.html"].contains("new") && site.summary?.changes.rendered == 2)
}

@Test func aPageFollowsWhateverItsTemplateRead() throws {
  let template = "{{#book.tags}}{{count}}{{/book.tags}} {{#book.related}}{{title}}{{/book.related}}"
  var site = try TestSite(catalog: books(), ["Templates/book.html": template])
  try site.build(["Content/catalog.json": books(adding: #", {"title": "Zed", "tags": "t7"}"#)])
  #expect(try site["books/b7.html"] == "2 Zed")
}

@Test func aTemplateWhoseGeneratorIsNotListedIsFound() {
  let files = ["book.html", "loans.html", "feeds/rss.xml", "partials/chart.html", "assets/a.html"]
  #expect(CompiledTheme.unclaimedTemplates(among: files) == ["loans.html", "feeds/rss.xml"])
}

@Test func anUnlistedTemplateIsAnErrorAndNoEmptyPage() throws {
  let folder = try TemporaryFolder(["Content/catalog.json": "[]"])
  let options = BuildOptions(site: folder.path)
  let build = Build(options)
  let site = SiteFolder(options, log: build.log)
  let services = try Services(for: site, options, log: build.log, progress: .silent)
  let content = build.read(site, services: services)
  let model = try build.makeModel(of: content, services: services).model
  var renderer = PageRenderer(RenderCache(for: model))
  let error = #expect(throws: Diagnostic.self) {
    try renderer.page(PageHead(template: TemplateName("stats"), route: .index), with: .absent)
  }
  #expect(error?.problem == #"no generator lists the template "stats""#)
}

@Test func aPageFollowsAGroupThatOtherBooksRename() throws {
  let lower = #"{"id": "a", "title": "A", "tags": "git"}"#
  let upper = #"{"title": "B", "tags": "GIT"}, {"title": "C", "tags": "GIT"}"#
  let template = "{{#book.tags}}{{name}}{{/book.tags}}"
  var site = try TestSite(catalog: "[\(lower)]", ["Templates/book.html": template])
  try site.build(["Content/catalog.json": "[\(lower), \(upper)]"])
  #expect(try site["books/a.html"] == "GIT")
}

@Test func anEditedPartialRendersOnlyThePagesThatIncludeIt() throws {
  var site = try TestSite(
    catalog: books(), ["Templates/tags.html": "{{> own}}", "Templates/partials/own.html": "old"])
  try site.build(["Templates/partials/own.html": "new"])
  #expect(try site["tags.html"] == "new" && site.summary?.changes.rendered == 1)
}

@Test func aListFollowsWhatItsCardsRead() throws {
  var site = try TestSite(catalog: books(), ["Templates/partials/card.html": "[{{summary}}]"])
  try site.build(["Content/catalog.json": books(note: "new")])
  #expect(try site["tags/t30.html"].contains("[new]"))
  try site.build(["Templates/partials/card.html": "({{summary}})"])
  #expect(try site["tags/t30.html"].contains("(new)"))
}

@Test func aCardIsAValueLikeAnyMarkup() throws {
  let site = try TestSite(
    catalog: #"[{"id": "a", "title": "A"}]"#,
    [
      "Templates/partials/card.html": "<a href={{url}}>",
      "Templates/book.html": "{{#book.card}}{{{.}}} {{.}}{{/book.card}}",
    ])
  #expect(try site["books/a.html"] == "<a href=../books/a.html> &lt;a href=../books/a.html&gt;")
}
