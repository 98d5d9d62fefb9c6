import Mustache
import Testing

private let oneBook =
  #"[{"title": "*A* [b](c) <i> `d`", "id": "a", "tags": "x, y"}]"#
private let title = "*A* [b](c) &lt;i&gt; `d`"

@Test func oneFileReplacesOneTemplate() throws {
  let site = try TestSite(
    catalog: #"[{"title": "A", "tags": "x", "room": "<B2>"}]"#,
    ["Templates/partials/card.html": #"<li><a href="{{url}}">{{extra.room}}</a>"#])
  #expect(try site["books.html"].contains(#"<a href="books/a.html">&lt;B2&gt;</a>"#))
  #expect(try site["tags/x.html"].contains(#"<a href="../books/a.html">&lt;B2&gt;</a>"#))
}

@Test func aValueInAMarkdownTemplateStaysText() throws {
  let template =
    "# {{book.title}}\n\n`{{book.title}}`\n\n{{#book.tags}}\n- [{{name}}]({{url}})\n{{/book.tags}}\n"
  let site = try TestSite(catalog: oneBook, ["Templates/book.md": template])
  #expect(
    try site["books/a.html"] == """
      <h1>\(title)</h1>
      <p><code>\(title)</code></p>
      <ul>
      <li><a href="../tags/x.html">x</a></li>
      <li><a href="../tags/y.html">y</a></li>
      </ul>

      """)
}

@Test func markdownAndHTMLNestInEachOther() throws {
  let site = try TestSite(
    catalog: oneBook,
    [
      "Templates/book.md":
        "{{<frame}}\n{{$top}}*Hi*{{/top}}\n{{$body}}\nOne\n{{>rule}}\nTwo\n{{/body}}\n{{/frame}}\n",
      "Templates/partials/frame.html": "<h1>{{$top}}{{/top}}</h1>\n    {{$body}}{{/body}}{{>end}}",
      "Templates/partials/rule.html": "<hr>*kept*", "Templates/partials/end.md": "**{{book.id}}**",
    ])
  #expect(
    try site["books/a.html"].filter { !$0.isWhitespace }
      == "<h1><em>Hi</em></h1><p>One</p><hr>*kept*<p>Two</p><p><strong>a</strong></p>")
}

@Test func everyErrorIsReportedInOneRunAndTheOldSiteStays() throws {
  var site = try TestSite(catalog: oneBook)
  let before = try site.output()
  try site.build([
    "Templates/tag.html": "\n{{group.nmae}}\n{{> nothing-like-it}}",
    "Templates/book.md": "{{#book}}",
    "Content/catalog.json": "[\n  {\"title\": }",
  ])
  #expect(
    site.warnings.map { $0.prefix { $0 != " " } } == [
      "Content/catalog.json:2:13:", "Templates/book.md:1:1:", "Templates/tag.html:2:1:",
      "Templates/tag.html:3:1:",
    ])
  #expect(try site.summary == nil && site.output() == before)
}

@Test func aPartialWithoutEndLeavesTheOldSite() throws {
  var site = try TestSite(catalog: oneBook)
  let before = try site.output()
  try site.build(["Templates/partials/footer.html": "{{> footer}}"])
  let errors = site.messages.filter { $0.contains(": error: ") }
  #expect(errors.count == 1 && errors[0].hasPrefix("Templates/partials/footer.html:1:1: error"))
  #expect(try site.output() == before && !site.has(".hbsite-stage"))
}

@Test func aMisplacedTemplateIsAWarning() throws {
  let site = try TestSite(
    catalog: oneBook, ["Templates/card.html": "x", "Templates/boook.html": "x"])
  #expect(
    site.messages.map { $0.split(separator: "; ").last } == [
      #"did you mean "book"?"#, "move it to Templates/partials/ if it is a partial",
    ])
}

@Test func aLanguageIsOneFileWithItsOwnPlurals() throws {
  let strings =
    "book_count:\n  one: '{count} книга'\n  few: '{count} книги'\n  other: '{count} книг'\n"
  let site = try TestSite(
    catalog: catalog(of: 3) { #""title": "B\#($0)""# },
    [
      "hbsite.yaml": "language: ru", "Templates/strings/ru.yaml": strings,
      "Templates/books.html": "{{count_label}} {{strings.tags}}",
    ])
  #expect(try site["books.html"] == "3 книги Tags")
}

@Test(arguments: [
  ("titel: x", #"hbsite.yaml:1:1: warning: there is no setting "titel"; did you mean "title"?"#),
  (
    "\npage_size: 0",
    "hbsite.yaml:2:12: error: page_size must be a number from 1 to 1000; correct the value"
  ),
  (
    "logo: /etc/hostname",
    "hbsite.yaml:1:7: error: logo must name a file inside the site folder; correct the value"
  ),
  (
    "logo: Logo.png",
    "hbsite.yaml:1:7: error: logo names a file that does not exist; check the path, capitals included"
  ),
  (
    "logo: hbsite.yaml",
    "hbsite.yaml:1:7: error: logo must be an image; name an SVG, PNG, JPEG or WebP file"
  ),
  (
    "title: A\ntitle: B",
    #"hbsite.yaml:2:1: error: "title" is already set on line 1; join the two, or remove one"#
  ),
  (
    "accent: 'red;}'",
    ##"hbsite.yaml:1:9: error: accent must be a colour in quotes, such as "#7a3e9d"; correct the value"##
  ),
  (
    "columns:\n  title: Name",
    #"hbsite.yaml:2:10: error: there is no field "Name"; put the column first, as in "Name: title""#
  ),
])
func aWrongSettingNamesItsPlace(settings: String, message: String) throws {
  #expect(try TestSite(catalog: "[]", ["hbsite.yaml": settings]).messages == [message])
}

@Test func aTranslatedPlaceholderIsAWarning() throws {
  let strings = "book_count: '{cuenta} llibres'\nmy_own: '{any}'\npage_of: '{number}'"
  let site = try TestSite(
    catalog: oneBook, ["hbsite.yaml": "language: ca", "Templates/strings/ca.yaml": strings])
  #expect(site.messages.map { $0.split(separator: "; ").last } == ["use {count} untranslated"])
}

@Test func halfAStarIsNotShownAsAWholeOne() throws {
  let ratings = ["4.5", "4.6"]
  let site = try TestSite(
    catalog: catalog(of: 2) { #""title": "B\#($0)", "rating": \#(ratings[$0])"# },
    ["Templates/book.html": "{{book.stars}}"])
  #expect(try site["books/b0.html"] == "★★★★☆" && site["books/b1.html"] == "★★★★★")
}

@Test func aBaseURLMayNameTheFirstPage() throws {
  let site = try TestSite(
    catalog: oneBook, ["hbsite.yaml": "base_url: https://a.example/lib/index.html"])
  #expect(try site["tags.html"].contains(#""https://a.example/lib/tags.html""#))
}

@Test func anEditorsBackupIsNoTemplate() throws {
  let names = [
    "partials/footer.html~", "partials/footer.orig", "partials/footer.txt",
    "assets/site.css/99.css~",
  ]
  let site = try TestSite(
    catalog: oneBook, Dictionary(uniqueKeysWithValues: names.map { ("Templates/" + $0, "OLD") }))
  #expect(try site.output() == TestSite(catalog: oneBook).output())
}

@Test func aMisspeltBlockIsAWarning() throws {
  let site = try TestSite(
    catalog: oneBook, ["Templates/book.html": "{{<layout}}\n{{$mian}}x{{/mian}}{{/layout}}"])
  #expect(
    site.warnings == [
      #"Templates/book.html:2:1: warning: no layout has a place for the block "mian"; did you mean "main"?"#
    ])
}

@Test func aValueBetweenAngleBracketsInMarkdownIsNoElement() throws {
  let site = try TestSite(
    catalog: #"[{"title": "script", "Room No.": "B2"}]"#,
    ["Templates/book.md": "<{{book.title}}> {{book.extra.room_no}}"])
  #expect(try site["books/script.html"] == "<p>&lt;script&gt; B2</p>\n")
}
