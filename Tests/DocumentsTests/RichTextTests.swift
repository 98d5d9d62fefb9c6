import Bytes
import Documents
import Formats
import Platform
import TestSupport
import Testing

struct RichTextTests {
  @Test(arguments: [
    (
      "<div><p class=a>One &eacute;</p><p></p><h1>Two</h1></div>", "<p>One é</p><p>Two</p>",
      "One é\n\nTwo"
    ),
    ("a < b\nc & d", "<p>a &lt; b<br>c &amp; d</p>", "a < b\nc & d"),
    ("<b>open<img src=x onerror=y></i><style>p{}</style>", "<p><b>open</b></p>", "open"),
    (
      "<a href='javascript:x'>a</a><a href='https://u:p@a.example/?a&amp;b' onclick=x>b</a>",
      "<p>a<a href=\"https://a.example/?a&amp;b\">b</a></p>", "ab"
    ),
    ("<p>a<o:p></o:p> <Б> <3</p>", "<p>a &lt;Б&gt; &lt;3</p>", "a <Б> <3"),
    ("<p>a<spoiler>b</spoiler></p>", "a<details><summary>Spoiler</summary>b</details>", "a"),
    ("<ul><li>a<li>b</ul>", "<ul><li>a</li><li>b</li></ul>", "a\n\nb"),
  ])
  func onlySafeFormattingIsKept(source: String, html: String, text: String) {
    #expect(RichText(html: source)?.html == html)
    #expect(RichText(html: source)?.text == text)
  }

  @Test func aTagWithThousandsOfAttributesIsPastALimit() {
    let source =
      "<p " + (1...3000).map { "a\($0)" }.joined(separator: " ") + "><spoiler>End</spoiler></p>"
    #expect(RichText(html: source) == nil)
    #expect(RichText.limit(passedBy: source) == "has an element with more than 1,000 attributes")
  }

  @Test(arguments: ["", "<p> </p><br>", "<script>a</script>"])
  func noWordsAreNoText(source: String) {
    #expect(RichText(html: source) == nil)
  }
}
