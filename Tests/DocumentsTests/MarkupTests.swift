import Bytes
import Formats
import TestSupport
import Testing

@testable import Documents

struct MarkupTests {
  private let files = ["i.png": SampleImages.dot, "a b.mp3": "sound", "x.js": "script"]

  @Test(arguments: [
    (
      #"<p onclick="x()" title="a&quot;&lt;">a &amp; b</p>"#,
      #"<p title="a&quot;&lt;">a &amp; b</p>"#
    ),
    (
      "<script>x()</script><iframe>a</iframe><form><input/><button>b</button></form>",
      "<div><span>b</span></div>"
    ),
    (#"<a href=" JavaScript:x()">a</a><a href="data:text/html,x">b</a>"#, "<a>a</a><a>b</a>"),
    (
      #"<a href="https://example.org/">a</a>"#,
      #"<a rel="noreferrer" href="https://example.org/">a</a>"#
    ),
    (
      ##"<a name="n"/><a href="#hb-x">a</a><a href="../x.js">b</a>"##,
      #"<a id="n"></a><a href="1.html#book-hb-x">a</a><a>b</a>"#
    ),
    (
      #"<i id="hb-book" class="a hb-bar" data-note="" epub:type="t"/>"#,
      #"<i id="book-hb-book" class="a book-hb-bar" data-book-note="" data-epub-type="t"></i>"#
    ),
    (#"<img src="../I.PNG" srcset="//example.org/a 2x"/>"#, #"<img src="res/NAME.png" alt="">"#),
    (
      #"<img src="../../../outside.png" alt="a"/><img src="//example.org/i.png"/>"#,
      #"<img alt="a"><img alt="">"#
    ),
    (
      #"<object data="../i.png">a</object><object data="../x.js">b</object>"#,
      #"<img alt="" src="res/NAME.png">b"#
    ),
    (
      #"<audio autoplay="" src="../a%20b.mp3"/>"#,
      #"<audio src="res/NAME.mp3" controls="" preload="none"></audio>"#
    ),
    (
      #"<svg viewBox="0 0 1 1"><set/><foreignObject><p>a</p></foreignObject><use href="//example.org/a"/><g fill="url(//example.org/a)"/></svg>"#,
      #"<svg viewBox="0 0 1 1"><use></use><g></g></svg>"#
    ),
    (
      #"<m:math xmlns:m="m" href="//example.org/"> <m:mfenced open="["><m:mi>a</m:mi><m:mn>1</m:mn></m:mfenced></m:math>"#,
      "<math><mrow><mo>[</mo><mi>a</mi><mo>,</mo><mn>1</mn><mo>)</mo></mrow></math>"
    ),
    ("<p>a<o:p></o:p></p>", "<p>a</p>"), ("<p>a<o:p>b</o:p><br>c", "<p>ab<br>c</p>"),
    (
      #"<p><st1:address xmlns:st1="urn:schemas-microsoft-com:office:smarttags">a</st1:address></p>"#,
      "<p>a</p>"
    ),
    ("<xml><w:View>Normal</w:View></xml><p><![if !supportLists]>1.<![endif]>a</p>", "<p>1.a</p>"),
    (#"<h:p xmlns:h="http://www.w3.org/1999/xhtml">a</h:p>"#, "<p>a</p>"),
    ("<epub:switch><epub:case>a</epub:case><epub:default>b</epub:default></epub:switch>", "b"),
  ])
  func onlyWhatIsAllowedIsWritten(source: String, expected: String) throws {
    #expect(try convert(source, files: files).body() == expected)
  }

  @Test(arguments: [
    ("<li><div><li>a</li></div></li>", "<li><div><div>a</div></div></li>"),
    ("<h1><div><h2>a</h2></div></h1>", "<h1><div><div>a</div></div></h1>"),
    (
      "<table><div><table><tr><td>a</td></tr></table></div></table>",
      "<table><tr><td>a</td></tr></table>"
    ),
    ("<div><td>a</td><rt>b</rt></div>", "<div><div>a</div><span>b</span></div>"),
  ])
  func nestingThatHTMLWouldCloseEarlyIsNotWritten(source: String, expected: String) throws {
    #expect(try convert(source).body() == expected)
  }

  @Test(arguments: [
    ("<p>caf&eacute; & R&amp;D</p>", "<p>café &amp; R&amp;D</p>"),
    ("<p class=a>one<br>two<P>three", #"<p class="a">one<br>two</p><p>three</p>"#),
    ("<p>&#147;a\u{94} \u{A9}</p>", "<p>“a” ©</p>"),
    ("<p><i>a</p><p>b</p>", "<p><i>a</i></p><p>b</p>"),
    ("\n<?xml version=\"1.0\"?><html><body>a\u{1}b</body></html>", "a b"),
    (
      #"<!DOCTYPE html PUBLIC "a" "b.dtd"><html><body><i title="&eacute;">&mdash;</i></body></html>"#,
      #"<i title="é">—</i>"#
    ),
    (
      #"<!DOCTYPE html [<!ENTITY a "A"><!ENTITY b SYSTEM "book.opf">]><html><body>&a;&b;</body></html>"#,
      "&amp;a;&amp;b;"
    ),
  ])
  func aFlawedChapterIsShownAndNoEntityIsExpanded(source: String, expected: String) throws {
    #expect(try convert(source).body() == expected)
  }

  @Test func aChapterThatNamesNoEncodingIsInThatOfItsLanguage() throws {
    let bytes = Array("<p>".utf8) + [0xEC, 0xE8, 0xF0]
    #expect(String(utf8: try MarkupTree(parsing: bytes, language: "ru").bytes) == "мир")
  }

  @Test func anSVGFileKeepsOnlyItsDrawing() throws {
    let svg = """
      <svg onload="x()"><script>x()</script><style>@import "//example.org/a"; g { fill: red }</style>\
      <a href="javascript:x()"><g/></a><image xlink:href="i.png"/></svg>
      """
    let book = try convert(
      #"<img src="../a.svg"/>"#, files: ["a.svg": svg, "i.png": SampleImages.dot])
    #expect(
      book.converted("svg") == """
        <svg xmlns="http://www.w3.org/2000/svg"><style>g{fill:red;}
        </style><a><g></g></a><image href="NAME.png"></image></svg>

        """)
    #expect(book.resources.count == 2)
  }

  @Test func aNoteInAnotherChapterIsCopied() throws {
    let book = try convert(
      ##"<p>a<a epub:type="noteref" href="2.xhtml#m">1</a><sup><a href="2.xhtml#n">2</a></sup></p>"##,
      ##"<aside id="m"><p>M</p></aside><p><a id="n" href="1.xhtml#x"><sup>2</sup></a>N</p>"##)
    #expect(book.body().matches(of: /data-note/).count == 2)
    #expect(!book.body(1).contains("data-note"))
    #expect(
      String(utf8: book.chapters[0].notes) == """
        <template data-note="2.html#m"><aside id="m"><p>M</p></aside></template>\
        <template data-note="2.html#n"><p><a id="n" href="1.html#x"><sup>2</sup></a>N</p></template>
        """)
  }

  @Test func passagesEndAtBlocksAndAreNumberedThroughTheBook() throws {
    let long = String(repeating: "é", count: Passages.targetLength)
    let book = try convert(
      "<h1> A\n b</h1><p>\(long)<i>s</i></p><p><ruby>漢<rt>かん</rt></ruby>字</p>", "<hr/>", "c")
    #expect(String(utf8: book.text) == "A b\n\(long)s\u{C}漢字\u{C}c\u{C}")
    #expect(book.chapters.map(\.firstPassage) == [1, 3, 3])
    #expect(book.chapters.map(\.length) == [Passages.targetLength + 6, 0, 1])
    let marks = book.chapters.flatMap {
      String(utf8: $0.html).matches(of: /<([\w-]+)[^>]* data-passage="(\d)"/).map {
        "\($0.1) \($0.2)"
      }
    }
    #expect(marks == ["h1 1", "p 2", "hb-body 3"])
  }
}
