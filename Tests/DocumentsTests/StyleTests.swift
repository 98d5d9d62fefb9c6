import TestSupport
import Testing

@testable import Documents

struct StyleTests {
  private static let link = #"<link rel="stylesheet" href="../s.css"/>"#

  private func rewrite(_ css: String) throws -> String {
    let files = [
      "s.css": css, "t.css": #"@import "s.css"; b{top:0}"#, "i.png": SampleImages.dot, "f.otf": "f",
    ]
    return try convert("", head: Self.link, files: files).converted("css").replacing("\n", with: "")
  }

  @Test(arguments: [
    ("HTML, :root body>p{top:0}", "#hb-book hb-html,#hb-book .hb-html hb-body>p{top:0;}"),
    (
      ".body, #hb-view, .hb-bar{top:0}",
      "#hb-book .body,#hb-book #book-hb-view,#hb-book .book-hb-bar{top:0;}"
    ),
    (
      #"a[epub|type~="n"], [data-a|=b]{top:0}"#,
      #"#hb-book a[data-epub-type~="n"],#hb-book [data-book-a|=b]{top:0;}"#
    ),
    (
      "@media print{li:nth-child(2n+1){top:0 ! important}}",
      "@media print{#hb-book li:nth-child(2n+1){top:0!important;}}"
    ),
    (
      "a{-epub-writing-mode:tb-rl;-epub-text-combine:horizontal}",
      "#hb-book a{writing-mode:vertical-rl;text-combine-upright:all;}"
    ),
    (
      "a{font-size:18pt;position:fixed}",
      "#hb-book a{font-size:calc(1.5*var(--hb-font-size,1rem));position:absolute;}"
    ),
    (#"a{font:bold 1em/2 "A",serif}"#, #"#hb-book a{font:bold 1em/2 "book A","A",serif;}"#),
    (
      #"a{background:\75rl( i.png );content:"\"\a"}"#,
      #"#hb-book a{background:url("NAME.png");content:"\22 \0a ";}"#
    ),
    (
      #"@font-face{font-family:"A";src:url(//example.org/f),url(f.otf);unicode-range:U+4E00-9FFF}"#,
      #"@font-face{font-family:"book A";unicode-range:U+4E00-9FFF;src:url("NAME.otf");}"#
    ),
    ("@import url(t.css); a{top:0", "#hb-book b{top:0;}#hb-book a{top:0;}"),
  ])
  func rulesAreScopedAndKeepTheirMeaning(css: String, expected: String) throws {
    #expect(try rewrite(css) == expected)
  }

  @Test(arguments: [
    "~ a, + a, *|+ a, |, & a{top:0}", "a{body &{top:0}}", "} a{top:0}", "a{--hb-font-size:0}",
    #"@import "https://example.org/a.css"; @\69mport url(//example.org/a.css);"#,
    #"a{background:u\72l(http://example.org/i.png);cursor:URL("\\\\example.org/i.png")}"#,
    #"a{background:image-set("//example.org/i.png" 1x);--a:src("//example.org/")}"#,
    "a{background:url(data:image/svg+xml,a);width:expression(x())}",
    "@font-face{font-family:A;src:url(https://example.org/f.otf)} @page{margin:0}",
  ])
  func whatCouldReachOutsideTheBookIsLeftOut(css: String) throws {
    #expect(try rewrite(css) == "")
  }

  @Test func anObfuscatedFontIsLeftOut() throws {
    let files = [
      "s.css": "@font-face{font-family:A;src:url(f.otf)}", "f.otf": "font",
      "META-INF/encryption.xml": #"<encryption><CipherReference URI="f.otf"/></encryption>"#,
    ]
    #expect(try convert("a", head: Self.link, files: files).resources == [])
  }

  @Test(arguments: [("v", "vertical-rl"), ("h", nil)] as [(String, String?)])
  func aChapterKnowsItsWritingMode(className: String, expected: String?) throws {
    let css = "html, .h {writing-mode:horizontal-tb} .v {-epub-writing-mode:vertical-rl}"
    let book = try convert(
      #"<html class="\#(className)"><head><style>\#(css)</style></head></html>"#)
    #expect(book.chapters[0].writingMode == expected)
  }
}
