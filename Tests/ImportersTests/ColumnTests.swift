import Bytes
import Catalog
import Diagnostics
import TestSupport
import Testing
import Text

@testable import Importers

struct ColumnTests {
  @Test(arguments: [
    "Titre;Auteur;Éditeur;Année;Langue", "Titel;Verfasser;Verlag;Erscheinungsjahr;Sprache",
    "Titolo;Autore;Casa editrice;Anno;Lingua", "Título;Autor;Editora;Ano;Idioma",
    "Titel;Schrijver;Uitgeverij;Jaar;Taal",
    "Title (required);author_text;Published by;Year (YYYY);Lang",
  ])
  func headersAreReadInSevenLanguages(header: String) throws {
    let book = try TestSite().records(header + "\nNana;Émile Zola;P;1880;fr")[0]
    #expect(
      [book.title, book.publisher, book.language] + book.authors == [
        "Nana", "P", "fr", "Émile Zola",
      ])
    #expect(book.year == 1880)
  }

  @Test(arguments: [
    ("Author Last,Author First", "Lee,Ann", ["Ann Lee"]),
    ("Prénom de l'auteur,Nom de l'auteur", ",Homer", ["Homer"]),
    ("Author,Author Last", "Ann Lee,Lee", ["Ann Lee"]),
    ("Author,Author 2", "Ann Lee,Bo Chan", ["Ann Lee", "Bo Chan"]),
    (
      "Author 1 First,Author 1 Last,Author 2 First,Author 2 Last", "Ann,Lee,Bo,Chan",
      ["Ann Lee", "Bo Chan"]
    ),
  ])
  func authorsMayTakeSeveralColumns(header: String, row: String, authors: [String]) throws {
    #expect(try TestSite().records("Title,\(header)\nA,\(row)")[0].authors == authors)
  }

  @Test func hintsAndNumberSignsAreUnderstood() throws {
    let books = try TestSite().records(
      "Book #,Name,Book,Series #,Series,Rating (1-10),Year (bought),ISBN #\n7,Ann,Emma,2,Oz,7,2020,0140439080\n8,Bo"
    )
    #expect(books.map { [$0.title, $0.series, $0.isbn] } == [["Emma", "Oz", "0140439080"]])
    #expect([books[0].seriesIndex, books[0].rating] == [2, 3.5] && books[0].year == nil)
  }

  @Test func anInferredColumnGivesNoProseAndNoWarning() throws {
    let site = try TestSite()
    let book = try site.records("Title,Verlag,Jahr,Résumé,Notizen,Notes (private)\nA,P,bald,x,y,z")[
      0]
    #expect(book.publisher == "P" && book.description == nil && book.notes == nil)
    #expect(book.extra.map(\.name) == ["Résumé", "Notizen", "Notes (private)"])
    let lasting = Set(book.lastingExtra?.map(\.name) ?? [])
    #expect(lasting.isSuperset(of: ["Verlag", "Jahr", "Résumé"]))
    #expect(site.warnings == [])
    #expect(
      site.notices.contains { $0.contains(#"columns: {"Résumé": description, "Notizen": notes}"#) })
  }

  @Test func oneNoticeNamesWhatTheOwnerHasNotSettled() throws {
    var site = try TestSite()
    site.columns = ["Room": "extra", "Price": "ignore", "Wer": "author"]
    let book = try site.records("Title,Room,Price,Wer,Box,Row\nA,1,2,Ann Lee,3,4")[0]
    #expect(book.authors == ["Ann Lee"] && book.extra.map(\.name) == ["Room", "Box", "Row"])
    #expect(site.notices.count == 1)
    #expect(site.notices[0].hasPrefix(#"0:0: passed over the columns "Box", "Row";"#))
  }

  @Test func aSourceIsExplained() throws {
    let site = try TestSite()
    let path = try site.write("a", bytes: Array("Title\tBox\nCaf".utf8) + [0xE9])
    let source = try site.reader.explain(.path(path))
    #expect(
      [source.format, source.encoding?.name, source.firstBook?.title] == [
        "TSV", "Windows-1252", "Café",
      ])
    #expect(source.columns.map(\.field) == ["title", "extra"])
    #expect(source.notices.first?.problem.hasSuffix("read as Windows-1252") == true)
  }

  @Test func aWrappedListingIsPointedOut() throws {
    let site = try TestSite()
    _ = try site.records("id|title    |authors\n1 |The Long |Ann\n  |Road     |Lee\n")
    #expect(site.warnings.count == 1 && site.warnings[0].contains("wrap"))
  }

  @Test func aWorkbooksNumbersEscapesAndLinksAreRead() throws {
    let workbook = sampleWorkbook(
      [
        "S":
          "Title,URL\n<c><v>1984.0</v></c>,Site\nA_x000A_B_x005F_x0041_,<c t='str'><f>HYPERLINK(\"https://b.example\";1)</f><v>1</v></c>"
      ],
      after: "<hyperlinks><h ref='B2' id='l'/></hyperlinks>", link: "https://a.example")
    #expect(
      try TestSite().records(workbook).map { [$0.title, $0.homeURL] } == [
        ["1984", "https://a.example"], ["A B_x0041_", "https://b.example"],
      ])
  }

  @Test(arguments: [
    ("00714cam a2200205 a 4500001\u{1E}", "MARC"), ("<books><title>A</title></books>", "XML"),
    ("{\\rtf1 A}", "RTF"),
  ])
  func aTextFormatThatIsNotReadIsNamed(text: String, name: String) throws {
    #expect(try TestSite().failure(text).contains(name))
  }

  @Test(arguments: [
    ("mimetype", "(ods)"), ("word/document.xml", "(docx)"), ("Index/Document.iwa", "Numbers"),
    ("a.csv", "zip archive"),
  ])
  func anArchiveThatIsNotReadIsNamed(part: String, name: String) {
    let bytes = SampleBook.zip([part: "application/vnd.oasis.opendocument.spreadsheet"])
    #expect(
      #expect(throws: Diagnostic.self) { try TestSite().records(bytes) }?.problem.contains(name)
        == true)
  }
}
