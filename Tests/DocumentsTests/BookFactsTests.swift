import Platform
import TestSupport
import Testing

@testable import Documents

struct BookFactsTests {
  @Test(arguments: [
    (
      ##"<dc:creator id="a">A</dc:creator><meta refines="#a" property="role">ill</meta><meta refines="#a" property="role">aut</meta><dc:creator>B</dc:creator>"##,
      "authors", ["A", "B"]
    ),
    (
      ##"<meta property="belongs-to-collection" id="a">Best</meta><meta refines="#a" property="collection-type">set</meta><meta property="belongs-to-collection">Oz</meta>"##,
      "series", ["Oz"]
    ),
    (
      #"<dc:date opf:event="creation">2019</dc:date><dc:date opf:event="original-publication">1815</dc:date>"#,
      "year", ["1815"]
    ),
    (
      ##"<dc:creator opf:file-as="Conan Doyle, A.">A. Conan Doyle</dc:creator><dc:creator id="b">Lu Xun</dc:creator><meta refines="#b" property="file-as">Lu, Xun</meta><dc:creator opf:role="ill" opf:file-as="Paget, S.">S. Paget</dc:creator>"##,
      "author_sort", ["Conan Doyle, A.", "Lu, Xun"]
    ),
    ("<dc-metadata><dc:Title>Salt & Sea</dc:Title></dc-metadata>", "title", ["Salt & Sea"]),
  ])
  func anEPUBsFactsAreThoseOfTheBook(metadata: String, field: String, values: [String]) throws {
    #expect(
      try withFile(SampleBook.epub(metadata: metadata)) { try EPUB($0).facts() }[field] == values)
  }

  @Test(arguments: [
    (#"<guide><reference type="cover" href="p.xhtml#top"/></guide>"#, #"<img src="1.png"/>"#, true),
    (#"<spine><itemref idref="p"/></spine>"#, #"<svg><image xlink:href="1.png"/></svg>"#, true),
    (
      #"<spine><itemref idref="p"/></spine>"#,
      #"<img src="1.png"/>"# + String(repeating: "word ", count: 99), false
    ),
    (#"<item id="cover" href="1.png" media-type="text/plain"/>"#, "", true), ("", "", false),
  ])
  func theFrontCoverIsFound(pointer: String, body: String, isFound: Bool) throws {
    let manifest =
      #"<item id="b" href="back-cover.png" media-type="image/png"/><item id="p" href="p.xhtml"/>"#
    let files = [
      "deep/down/p.xhtml": "<html><body>\(body)</body></html>", "deep/down/1.png": "front",
      "deep/down/back-cover.png": "back",
    ]
    let book = SampleBook.epub(metadata: "", manifest: manifest + pointer, files: files)
    #expect(
      try withFile(book) { try EPUB($0).cover() }
        == (isFound ? Array("front".utf8) : nil))
  }

  @Test(arguments: [
    ("(Größe)", "Größe"), ("(Así ß)", "Así ß"), (#"(As\303\255)"#, "Así"), ("<D09FD0AD>", "ПЭ"),
    ("(孙子兵法)", "孙子兵法"),
    (#"(Caf\351)"#, "Café"), ("<FEFF00C900E0>", "Éà"), ("<FFFEC900>", "É"), ("<FEFFD83DDE00>", "😀"),
  ])
  func aPDFsTitleMayBeUTF8(written: String, title: String) throws {
    let facts = try withFile(SampleBook.pdf(info: "/Title \(written)")) { try PDF($0).facts() }
    #expect(facts["title"] == [title])
  }

  @Test func aSchemasDescriptionIsNotTheBooks() throws {
    let xmp = """
      <x:xmpmeta><rdf:RDF><rdf:Description><pdfaExtension:schemas><rdf:Bag><rdf:li>
      <pdfaProperty:description>UUID based identifier</pdfaProperty:description>
      </rdf:li></rdf:Bag></pdfaExtension:schemas></rdf:Description>
      <rdf:Description><dc:title>Fog</dc:title></rdf:Description></rdf:RDF></x:xmpmeta>
      """
    let facts = try withFile(SampleBook.pdf(xmp: xmp)) { try PDF($0).facts() }
    #expect(facts["title"] + facts["description"] == ["Fog"])
  }
}
