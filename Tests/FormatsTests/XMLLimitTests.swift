import Formats
import TestSupport
import Testing

struct XMLLimitTests {
  private func problem(_ xml: String, isUTF16: Bool = false) -> String? {
    let bytes = isUTF16 ? xml.utf16.flatMap { [UInt8($0), 0] } : Array(xml.utf8)
    return #expect(throws: MarkupError.self) {
      try XMLElement(xml: bytes)
    }?.problem
  }

  private func streamed(_ xml: String) throws -> [XMLElement] {
    var children: [XMLElement] = []
    try XMLElement.stream(Array(xml.utf8), childrenOf: ["rows"]) { child, _ in
      children.append(child)
      return true
    }
    return children
  }

  @Test(arguments: ["<b/>", "<b/>c", "<b c=''/>"])
  func tooManyNodesAreRefused(node: String) {
    #expect(
      problem("<a>\(String(repeating: node, count: 500_000))</a>")
        == "has more than 500,000 elements, attributes and texts")
  }

  @Test(arguments: [false, true])
  func tooManyAttributesAreRefused(isUTF16: Bool) throws {
    let element = { (count: Int) in "<a \((0..<count).map { "a\($0)='>\"' " }.joined())/>" }
    #expect(try XMLElement(xml: Array(element(1000).utf8))["a999"] == ">\"")
    #expect(problem(element(1001), isUTF16: isUTF16)?.contains("1,000 attributes") == true)
  }

  @Test func quotesInTextAreNoAttributes() throws {
    let text = String(repeating: "a=\"b\" it's ", count: 2000)
    #expect(try XMLElement(xml: Array("<a><!-- \(text) -->\(text)</a>".utf8)).text == text)
  }

  @Test func defaultAttributesAreRefused() {
    #expect(
      problem(#"<!DOCTYPE a [<!ATTLIST a b CDATA "c">]><a/>"#) == "declares attributes in a DTD")
  }

  @Test func aStreamGivesWhatATreeHolds() throws {
    let long = String(repeating: "é", count: 5000)
    let xml = """
      <x:a xmlns:x="x"><r/><x:rows> <r x:n="a&amp;&#233;"><c> 1 &lt; <![CDATA[<2>]]></c><!-- no --><c/></r>
      <r>\(long)</r></x:rows><r/></x:a>
      """
    let tree = try #require(try XMLElement(xml: Array(xml.utf8)).first("rows")).elements
    let stream = try streamed(xml)
    #expect(stream.map(\.text) == [" 1 < <2>", long] && stream.map(\.text) == tree.map(\.text))
    #expect(stream.map { $0["n"] } == ["a&é", nil] && stream[0].elements.count == 2)
  }

  @Test(arguments: [
    ("", "is not well-formed XML"), ("<rows><r/><r>", "is not well-formed XML"),
    (#"<!DOCTYPE rows [<!ENTITY e "x">]><rows><r>&e;</r></rows>"#, "is not well-formed XML"),
    ("<rows>" + String(repeating: "<r>", count: 2000), "is not well-formed XML"),
  ])
  func aStreamRefuses(xml: String, problem: String) {
    #expect(#expect(throws: MarkupError.self) { try streamed(xml) }?.problem == problem)
  }

  @Test func aStreamLimitsEachChildAndNotTheWhole() throws {
    let cells = String(
      repeating: "<c a='' b='' c='' d='' e='' f='' g='' h='' i=''/>", count: 26_000)
    #expect(try streamed("<rows><r>\(cells)</r><r>\(cells)</r></rows>").count == 2)
    #expect(throws: MarkupError.self) {
      try streamed("<rows><r>\(cells)\(cells)</r></rows>")
    }
  }

  @Test func aZipEntryCannotBeUnpackedWithoutEnd() throws {
    let folder = try TemporaryFolder()
    let zip = SampleBook.zip(["Part": String(repeating: "a", count: 1 << 16)])
    let archive = try ZipArchive(folder.write("a.zip", bytes: zip))
    var (reads, problem) = (0, "")
    while problem.isEmpty, reads < 10_000 {
      do { reads += try archive.read("pART", limit: 1 << 20).count >> 16 } catch {
        problem = error.problem
      }
    }
    #expect(reads == 8202 && problem == "unpacks to more than 512 MB plus 10 times its size")
  }
}
