import Bytes
import Formats
import TestSupport
import Testing

/// Without line ends, with `[[name]]` as a link to `name.html`.
private func html(_ markdown: String) -> String {
  let extensions = CommonMark.Extensions(resolve: {
    .link(to: $0.target + ".html", label: $0.label ?? $0.target)
  })
  let html = CommonMark.html(markdown, allowsRawHTML: false, extensions: extensions) { _ in .keep }
  return String(utf8: html).replacing("\n", with: "")
}

private func formulas(_ markdown: String) -> [String] {
  html(markdown).matches(of: /<span class="tex[^>]*>([^<]*)/).map { String($0.1) }
}

@Suite struct MarkdownExtensionTests {
  private static let table =
    #"<div class="table" tabindex="0"><table><thead><tr><th>a</th><th align="right">b</th></tr></thead>"#
    + #"<tbody><tr><td>1</td><td align="right">2</td></tr></tbody></table></div>"#

  @Test(arguments: [
    ("| a | b |\n|---|--:|\n| 1 | 2 |", "T"), ("a|b\r\n--|-:\r\n1|2\r\n", "T"),
    ("Before\na | b\n--- | --:\n1 | 2\n\nAfter", "<p>Before</p>T<p>After</p>"),
    ("> | a | b |\n> |-|-:|\n>| 1 | 2 |", "<blockquote>T</blockquote>"),
    (
      "10. | a | b |\n    |-|-:|\n    | 1 | 2 |\n11. c",
      #"<ol start="10"><li>T</li><li>c</li></ol>"#
    ),
    ("|a|b|\n|-|-:|\n|1|2|\n---", "T<hr />"), ("|a|b|\n|-|-:|\n|1|2|\n# c", "T<h1>c</h1>"),
  ])
  func aTableHoldsInAnyBlock(markdown: String, expected: String) {
    #expect(html(markdown).replacing(Self.table, with: "T") == expected)
  }

  @Test func cellsArePartedBeforeEmphasisButAfterCodeAndLinks() {
    let cells = html("|h|\n|-|\n|*a|b*|`c|d`|e\\|f|[[g|h]]|[[g\\|i]]|$5|6$||C#|j<!-- k | l -->|")
      .matches(of: /<td>(.*?)<\/td>/).map { String($0.1) }
    #expect(
      cells == [
        "*a", "b*", "<code>c|d</code>", "e|f", #"<a href="g.html">h</a>"#,
        #"<a href="g.html">i</a>"#,
        "$5", "6$", "", "C#", "j",
      ])
  }

  @Test func footnotesAreNumberedAsTheyAreFirstUsed() {
    let result = html(
      """
      - A[^b] B[^A] C[^b] [^none]
      - D

      [^a]: Shannon[^c]
      [^b]: One
          line.

          Two.
      [^c]: Last
      [^unused]: SECRET

      End
      """)
    #expect(
      result.hasPrefix("<ul><li>A<sup>")
        && result.contains("[^none]</li><li>D</li></ul><p>End</p><ol"))
    #expect(result.matches(of: /noteref">(\d)/).map(\.1) == ["1", "2", "1", "3"])
    #expect(
      result.matches(of: /<li id="footnote-\d"><p>(\w+)/).map(\.1) == [
        "Oneline", "Shannon", "Last",
      ])
    #expect(result.contains("<p>Two. <a href=\"#footnote-1-from\"") && !result.contains("SECRET"))
    #expect(result.ranges(of: "id=\"footnote-1-from\"").count == 1)
  }

  @Test(arguments: [
    (
      "- [x] *a*",
      #"<ul><li><label class="task"><input type="checkbox" disabled checked> <em>a</em></label></li></ul>"#
    ),
    (
      "1. [ ] a",
      #"<ol><li><label class="task"><input type="checkbox" disabled> a</label></li></ol>"#
    ),
    ("~~a *b*~~ **~~c~~**", "<p><del>a <em>b</em></del> <strong><del>c</del></strong></p>"),
    ("*a ~~b* c~~", "<p><em>a ~~b</em> c~~</p>"),
    (
      "> [!TIP]\n> a\nb",
      #"<div class="callout" data-callout="tip"><p class="callout-title">Tip</p><p>ab</p></div>"#
    ),
    (
      "> [!faq]- *Why*?\n> - a",
      #"<details class="callout" data-callout="faq"><summary class="callout-title"><em>Why</em>?</summary><ul><li>a</li></ul></details>"#
    ),
    ("# [[a|*b*]] ![[c]]", #"<h1><a href="a.html">*b*</a> <a href="c.html">c</a></h1>"#),
  ])
  func tasksStrikesCalloutsAndLinks(markdown: String, expected: String) {
    #expect(html(markdown) == expected)
  }

  @Test(arguments: [
    ("So $a*b*c$, $x_1$ and $y_2$ hold.", ["$a*b*c$", "$x_1$", "$y_2$"]),
    (
      "the $n$th, ($2^k$), $2 x$, $O(n log n)$, 设$x$为",
      ["$n$", "$2^k$", "$2 x$", "$O(n log n)$", "$x$"]
    ),
    (#"$\{a\} \\ \$ <b>$"#, [#"$\{a\} \\ \$ &lt;b&gt;$"#]), ("For $5 you get $x$.", ["$x$"]),
    ("$$\na\n=\n- b\n+ c\n$$\n\n$$ d $$", ["$$a=- b+ c$$", "$$ d $$"]),
    ("> $$\n> a\n> - b\n> $$", ["$$a- b$$"]),
    ("- so $$\n  a_1\n  $$ or\n  $$\n  b\n  $$", ["$$a_1$$", "$$  b  $$"]),
  ])
  func formulasKeepTheirText(markdown: String, expected: [String]) {
    #expect(formulas(markdown) == expected)
  }

  @Test(arguments: [
    "$5 or $10", "$5-$10, $1,000/$2,000", "US$5 and A$6", "5$ or 6$", "$5 (or about 4$)",
    "**$5** and *$6*",
    "From $$ to $$$", "Emma is $$ and Kim is $$ too", "- $$ Emma\n- $$ Kim", #"\$a$ \~~b~~ \[[c]]"#,
    "`$a$` `[[b]]` ``~~c~~ ` ``", "`$a` and `b$`", "```\n$a$\n|a|\n|-|\n[^1]: b\n```",
    "    $a$ [[b]]",
    "https://a.example/?$b=c&$d", "[a](b$c) d$ [[1]](e)", "~5 to ~10 ~~ a ~~", "a | b\n---",
    "[x] a\n\n[!b]",
    "> [![a](b)](c)", "$a <!-- SECRET$ -->", "a <!--\nSECRET | b\n--|--\n[^1]: c\n--> d",
    "<div>\n$a$\n</div>",
  ])
  func otherTextIsLeftToCommonMark(markdown: String) {
    let plain = CommonMark.html(markdown, allowsRawHTML: false) { _ in .keep }
    #expect(html(markdown) == String(utf8: plain).replacing("\n", with: ""))
  }

  @Test func aLinkKeepsItsLine() {
    let markdown = "$$\na\n$$\n\n|a|b|\n|-|-|\n|c|[d](e)|\n\n[f](g)[^1]\n\n[^1]: [h](i)"
    #expect(CommonMark.references(in: markdown).map(\.line) == [7, 9, 11])
  }

  @Test func anyMixGivesBalancedTagsAndKeepsCommentsBack() {
    let pieces = [
      "\n", "\n", "\n\n", " ", "a", "$", "$$", "|", "|-|\n", "|a|\n", "~~", "*", "> ", "- ", "[ ] ",
      "[!a]", "[^1]",
      "[^1]: ", "[[a]]", "    ", "#", "<!--SECRET-->", "<hbsite:0>",
    ]
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<1500 {
      let markdown = (0..<14).compactMap { _ in pieces.randomElement(using: &generator) }.joined()
      let result = html(markdown)
      var open: [Substring] = []
      var isBalanced = true
      for tag in result.split(separator: "<").map({ $0.prefix { $0 != " " && $0 != ">" } })
      where !["input", "hr", "br"].contains(tag) {
        if tag.hasPrefix("/") {
          isBalanced = isBalanced && open.popLast() == tag.dropFirst()
        } else {
          open.append(tag)
        }
      }
      #expect(isBalanced && open.isEmpty, "\(markdown.debugDescription)")
      #expect(
        result.contains("<pre>") || !result.contains("SECRET"), "\(markdown.debugDescription)")
    }
  }
}
