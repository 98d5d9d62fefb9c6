import Diagnostics
import Networking
import Platform
import Site
import TestSupport
import Testing
import Workspace

private func check(_ files: [String: String]) throws -> [String] {
  let site = try TestSite(
    catalog: #"[{"title": "A", "tags": "git"}, {"title": "B", "hidden": true}]"#, files)
  #expect(!site.messages.contains { $0.contains("warning") })
  var options = BuildOptions(site: site.folder.path)
  options.network = .offline
  let build = Build(options)
  _ = try build.check(probingLinks: false)
  return build.log.all.filter { $0.severity != .notice }.map {
    "\($0.location?.line ?? 0): \($0.problem); \($0.remedy)"
  }
}

@Test(arguments: [
  (
    "Content/notes/a.md", "[x](nowhere.html#top)",
    "1: \"nowhere.html#top\" leads to books/nowhere.html"
  ),
  ("Content/notes/a.md", "[x](b.html)", "1: \"b.html\" leads to books/b.html"),
  (
    "Content/pages/p.md", "x\n\n[x](tags/git.html)",
    "3: \"tags/git.html\" leads to pages/tags/git.html"
  ),
  ("Content/notes/a.md", "| a | b |\n|---|:-:|\n| 1 | [x](b.html) |", "3: \"b.html\" leads to"),
  ("Templates/strings/en.yaml", "untaged: Rest", "did you mean \"untagged\"?"),
])
func checkFinds(name: String, text: String, message: String) throws {
  let messages = try check([name: text])
  #expect(messages.count == 1 && messages[0].contains(message), "\(messages)")
}

@Test func checkAcceptsWhatWorks() throws {
  let messages = try check([
    "Content/notes/a.md":
      "[x](../tags/git.html) [y](../mine.html) [z](../../up.html)\n\n```\na | b\n--|--\n```\na | b\n---",
    "Public/mine.html": "x", "Templates/strings/en.yaml": "motto: Read",
    "Templates/page.html": "{{strings.motto}}",
  ])
  #expect(messages == [])
}

@Test func whatExtraCSSNamesIsPublishedUnlessItIsPrivate() throws {
  let css = """
    @import "more.css"; /* url(old.png) */
    a { src: url( "my font.woff2?v=1#f" ) format("woff2"); content: "url(old.png)" }
    b { background: url(../Content/cover.svg), url(../hbsite.yaml), url(icon.svg), url(data:,x) }
    """
  let site = try TestSite(
    catalog: #"[{"title": "B", "hidden": true, "image_url": "cover.svg"}]"#,
    [
      "hbsite.yaml": "extra_css: look/s.css\n# SECRET", "look/s.css": css,
      "look/my font.woff2": "FONT",
      "look/more.css": "@import url(s.css); i { cursor: url(../p.png) }", "p.png": SampleImages.dot,
      "look/old.png": "SECRET", "Content/cover.svg": "SECRET",
    ]
  ) { $0.isStrict = true }
  let output = try site.output().mapValues { String(decoding: $0, as: UTF8.self) }
  let sheet = try #require(
    output.first { $0.key.hasPrefix("assets/site.") && $0.key.hasSuffix(".css") }?.value)
  for (content, before, after) in [
    ("FONT", "url(\"", "#f\")"), (SampleImages.dot, "url(\"", "\")"),
  ] {
    let name = try #require(output.first { $0.value == content }?.key).dropFirst("assets/".count)
    #expect(sheet.contains(before + name + after))
  }
  #expect(
    sheet.contains("url(icon.svg), url(data:,x)")
      && !output.values.contains { $0.contains("SECRET") })
}
