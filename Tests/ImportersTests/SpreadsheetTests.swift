import Bytes
import Catalog
import Diagnostics
import Mustache
import Platform
import TestSupport
import Testing

@testable import Importers

struct SpreadsheetTests {
  private static let clean = "title,authors,year\n\"Año, \"\"uno\"\"\",Ann Lee,2008\nB,,\n"

  @Test(arguments: ["Nº de páginas", "N° de páginas", "Núm. de páginas"])
  func anAbbreviatedSpanishHeaderIsUnderstood(header: String) throws {
    #expect(try TestSite().records("Título;\(header)\nNiebla;250").map(\.pageCount) == [250])
  }

  @Test(arguments: [
    "\u{FEFF}TITLE,Authors,Year\r\n\"Año, \"\"uno\"\"\",Ann Lee,2008.0\r\nB",
    "Mi biblioteca;;\r;;\rTítulo;Autores;Año\rAño, \"uno\";Ann Lee;2008\r;;\rB;;\r\u{1A}",
    "sep=;\nyear;title;authors\n2008;Año, \"uno\";Ann Lee\nyear;title;authors\n;B;\n",
    "Shelf: study\n\ntitle\tauthors\tyear\n Año, \"uno\" \t Ann  Lee \t=\"2008\"\n# a comment\nB\t\t\n",
    "Books\ntitle, authors, year,\n \"Año, \\\"uno\\\"\" , \"Ann Lee\", 2008,\nB,,,\n",
    "| title | authors | year |\n|---|---|---|\n| Año, \"uno\" | Ann Lee | 2008 |\n| B | | |",
  ])
  func anUntidyTableReadsLikeACleanOne(table: String) throws {
    let site = try TestSite()
    #expect(try site.records(table).map(\.facts) == site.records(Self.clean).map(\.facts))
    #expect(try site.records(table).map(\.title) == ["Año, \"uno\"", "B"])
    #expect(site.warnings == [])
  }

  @Test(arguments: ["title,x\nAño – é,", #"[{"title": "Año – é"}]"#, "- title: Año – é"])
  func anyEncodingIsRead(catalog: String) throws {
    let little = catalog.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    let big = catalog.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
    let windows = catalog.utf16.map { $0 == 0x2013 ? 0x96 : UInt8($0) }
    for bytes in [[0xFF, 0xFE] + little, [0xFE, 0xFF] + big, windows] {
      #expect(try TestSite().records(bytes).map(\.title) == ["Año – é"])
    }
    let site = try TestSite()
    let stray = Array(catalog.utf8).replacing("é".utf8, with: [0xE9])
    #expect(try site.records(stray).map(\.title) == ["Año – \u{FFFD}"])
    #expect(site.notices.contains { $0.contains("bytes that are not UTF-8") })
    for bytes in [little, big] {
      let error = #expect(throws: Diagnostic.self) { try site.records(bytes) }
      #expect(error?.problem.contains("without a byte order mark") == true)
    }
  }

  @Test func aDescriptionPastTheLimitOfAttributesIsLeftOut() throws {
    let site = try TestSite()
    let tag = "<p " + (1...3000).map { "a\($0)" }.joined(separator: " ") + ">"
    let books = try site.records("title,description\nA,<spoiler>She dies</spoiler>\(tag)")
    #expect(books.map(\.description) == [nil] && books[0].formattedDescription == nil)
    #expect(site.warnings.count == 1 && site.warnings[0].contains("more than 1,000 attributes"))
  }

  @Test func oneColumnNeedsNoQuotes() throws {
    let records = try TestSite().records("Title\nEats, Shoots; Leaves\n\"Surely\" not\n")
    #expect(records.map(\.title) == ["Eats, Shoots; Leaves", "\"Surely\" not"])
  }

  @Test(arguments: ["Title;;\n#A;;\nB\0;;", "Book\ntitle,shelf mark\n#A\nB,7"])
  func aHeaderThatNamesOnlyTheTitleIsFound(table: String) throws {
    #expect(try TestSite().records(table).map(\.title) == ["#A", "B"])
  }

  @Test func theColumnsSettingMapsAndDropsColumns() throws {
    var site = try TestSite()
    let table = "Werk,Name,Notes\nNiebla,Unamuno,secret"
    #expect(site.failure("Werk,Verfasser\nNiebla,Unamuno").contains("columns: {\"Werk\": title}"))
    site.columns = ["werk": "title", "Name": "authors", "Notes": "ignore"]
    #expect(
      try site.records(table).map(\.facts)
        == site.records("title,authors\nNiebla,Unamuno").map(\.facts))
  }

  @Test func doubtfulRowsAreNeverSilent() throws {
    let site = try TestSite()
    let records = try site.records("title,pages\nEats, Shoots,9\n,7\nTotal,16\n")
    #expect(records.map(\.title) == ["Eats"])
    #expect(Set(site.warnings.map { $0.prefix(2) }) == ["2:", "3:", "4:"])
    #expect(site.failure("title,year\nA,1\n\"B,2\nC,3").hasPrefix("3:1: the quote"))
  }

  @Test func aRuinedISBNIsDroppedUnlessAnotherColumnHasIt() throws {
    let site = try TestSite()
    let records = try site.records("title,isbn,isbn13\nA,140439080,9.78014E+12\nB,,9.78014E+12")
    #expect(records.map(\.isbn) == ["0140439080", nil])
    #expect(site.warnings.count == 1 && site.warnings[0].hasPrefix("3:4:"))
  }

  @Test func aWorkbookIsReadFromItsVisibleSheets() throws {
    let site = try TestSite()
    let records = try site.records(Self.workbook)
    let expected = try site.records("title,year,added,favourite\nNiebla,,2021-03-14,yes\n1984,1949")
    #expect(records.map(\.facts) == expected.map(\.facts))
    #expect(records.map(\.location.line) == [4, 5])
    #expect(site.warnings == [])
  }

  static let workbook = SampleBook.zip([
    "xl/workbook.xml": """
    <workbook xmlns:r="r"><workbookPr date1904="1"/><sheets>
    <sheet name="Old" state="hidden" r:id="a"/><sheet name="Books" r:id="a"/></sheets></workbook>
    """,
    "xl/_rels/workbook.xml.rels": """
    <Relationships><Relationship Id="a" Target="/xl/s.xml"/>
    <Relationship Type="x/sharedStrings" Target="t.xml"/><Relationship Type="x/styles" Target="f.xml"/>
    </Relationships>
    """,
    "xl/t.xml": """
    <sst><si><t>Title</t></si><si><t>Year</t></si><si><t>Added</t></si><si><t>Favourite</t></si>
    <si><r><t>Nie</t></r><r><t>bla</t></r><rPh><t>sound</t></rPh></si></sst>
    """,
    "xl/f.xml":
      #"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#,
    "xl/s.xml": """
    <worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>My books</t></is></c></row>
    <row r="3"><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c><c t="s"><v>3</v></c></row>
    <row r="4"><c r="A4" t="s"><v>4</v></c><c r="C4" s="1"><v>42807</v></c><c r="D4" t="b"><v>1</v></c></row>
    <row r="5"><c r="A5"><v>1984</v></c><c r="B5"><f>1900+49</f><v>1949</v></c></row>
    </sheetData></worksheet>
    """,
  ])
}
