import Bytes
import Formats
import Platform
import TestSupport
import Testing

@testable import Documents

struct EPUBPackageTests {
  private static let opf = SampleBook.opf(metadata: "<dc:title>Fog</dc:title>")

  @Test(arguments: [
    #"<rootfile full-path="a.pdf" media-type="application/pdf"/><rootfile full-path="O/b c.opf"/>"#,
    #"<rootfile full-path="other.xml"/><rootfile full-path="/O/b%20c.opf"/>"#,
    #"<rootfile full-path="O\b c.opf"/>"#, #"<rootfile full-path="gone.opf"/>"#, "", nil,
  ])
  func thePackageIsFound(rootFiles: String?) throws {
    var parts = ["O/b c.opf": Self.opf, "a.pdf": "%PDF", "other.xml": "<a/>", "O/100%.png": "x"]
    parts["META-INF/container.xml"] = rootFiles.map { "<container>\($0)</container>" }
    let book = try withFile(SampleBook.zip(parts)) { try EPUB($0) }
    let found = [book.path, book.document.all("title").first?.text, book.entry("100%.png")]
    #expect(found == ["O/b c.opf", "Fog", "O/100%.png"])
  }

  @Test(arguments: [
    ("Salt & Roads &amp; AT&T;", "Salt & Roads & AT&T;"), ("Caf&eacute;&#xE9;&apos;", "Caféé'"),
    ("1 < 2 &lt; 3", "1 < 2 < 3"), ("<![CDATA[a & &eacute;]]>", "a & &eacute;"),
    ("a\u{B}b&#1;&amp;", "a b &"),
  ])
  func flawsCostNoText(written: String, text: String) throws {
    let document = "\n<?xml version='1.0' encoding='UTF-16'?><a>\(written)</a>"
    #expect(try XMLElement(flawedXML: Array(document.utf8)).text == text)
  }

  @Test(arguments: [("UTF-8", "é&"), ("windows-1251", "й&")])
  func bytesThatAreNotUTF8AreRead(encoding: String, text: String) throws {
    let start = Array("<?xml version='1.0' encoding='\(encoding)'?><a>".utf8)
    #expect(try XMLElement(flawedXML: start + [0xE9] + "&</a>".utf8).text == text)
  }
}
