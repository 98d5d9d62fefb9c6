import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import TestSupport
import Testing

@testable import Importers

struct CatalogPrivacyTests {
  @Test(arguments: [
    "title,Where,audience\nPay,Content/books/pay.pdf,staff\n",
    "title,audience\nPay,staff,Content/books/pay.pdf\n",
    "title,Exclusive Shelf,Private Notes,audience\nPay,read,Content/books/pay.pdf,staff\n",
    #"[{"title": "Pay", "audience": "staff", "copies": [{"at": "Content\\books\\pay.pdf"}]}]"#,
    "- audience: staff\n  books:\n  - {title: Pay, where: Content/books/pay.pdf}",
  ])
  func aPrivateRowClaimsAFileInAnyCell(catalog: String) throws {
    let site = try TestSite(["Content/books/pay.pdf": ""])
    let book = try site.records(catalog)[0]
    #expect(book.allFiles.map(\.path?.name) == ["pay.pdf"] && book.audiences == ["staff"])
    #expect(!site.log.hasErrors)
  }

  @Test(arguments: [
    ("pay.PDF", true), ("see [it](old/pay.epub) too", true), ("C:\\Books\\pay.pdf", true),
    ("elsewhere.pdf", true), ("a copy of own.pdf", false), ("https://a.example/pay.pdf", false),
    ("pdf", false),
  ])
  func aFileThatCannotBeTiedFailsTheBuild(cell: String, fails: Bool) throws {
    let site = try TestSite(["own.pdf": "", "elsewhere.pdf": ""])
    _ = try site.records("title,pdf,Where,audience\nPay,own.pdf,\(cell),staff\nOpen,,gone.pdf,\n")
    #expect(site.log.hasErrors == fails)
  }

  @Test func aHiddenRowIsAsPrivateAsOneWithAnAudience() throws {
    let site = try TestSite()
    #expect(try site.records("- hidden: yes\n  books: [A]").map(\.isPrivate) == [true])
    #expect(site.failure("title,year,hidden\nA,1,no\nB,2").contains("cut short"))
    _ = try site.records("title,where,hidden\nPay,gone.pdf,yes\n")
    #expect(site.log.hasErrors)
  }

  @Test func aLinkInAPrivateRowIsOneOfItsCells() throws {
    let site = try TestSite()
    _ = try site.records(
      sampleWorkbook(
        ["S": "Title,Audience\nPay,staff"],
        after: "<hyperlinks><h ref='A2' id='l'/></hyperlinks>", link: "gone.pdf"))
    #expect(site.log.hasErrors)
  }

  @Test(arguments: ["C2:C3", "B2:C3"])
  func aMergedAudienceCoversEveryRow(area: String) throws {
    let first = area == "C2:C3" ? "A,,staff" : "A,staff"
    let workbook = sampleWorkbook(
      ["S": "Title,Room,Audience\n\(first)\nB\nC"],
      after: "<mergeCells><m ref='\(area)'/></mergeCells>")
    #expect(try TestSite().records(workbook).map(\.audiences) == [["staff"], ["staff"], []])
  }

  @Test(arguments: ["<c t='e'><v>#REF!</v></c>", "<c><f>Z1</f></c>"])
  func anAudienceFormulaWithNoResultFailsTheBuild(cell: String) throws {
    let site = try TestSite()
    _ = try site.records(sampleWorkbook(["S": "Title,Audience\nPay,\(cell)"]))
    #expect(site.log.hasErrors)
  }

  @Test(arguments: [
    ("Loans", "Title,Author,Notes"), ("Two", "Name,Phone"), ("Two", "Book,Borrower"),
    ("Two", "Name,Notes"),
  ])
  func sheetsAndListsOfPeopleAreNamedAndNotRead(name: String, header: String) throws {
    let item = header.split(separator: ",").map { "\"\($0)\": \"x\"" }.joined(separator: ", ")
    let json = #"{"\#(name)": [{\#(item)}], "books": [{"title": "Emma"}]}"#
    let workbook = sampleWorkbook([name: header + "\nx,x", "Books": "Title\nEmma"])
    for bytes in [workbook, Array(json.utf8), Array("---\n\(json)".utf8)] {
      let site = try TestSite()
      #expect(try site.records(bytes).map(\.title) == ["Emma"])
      #expect(site.notices.count == 1 && site.notices[0].contains(name.quoted))
    }
  }

  @Test func aListOfContactsIsNoCatalog() throws {
    #expect(
      try TestSite().failure("Name,Email\nAnn,a@a.example").contains("no column holds titles"))
  }

  @Test func aRowThatMayHaveLostItsAudienceFailsTheBuild() throws {
    let site = try TestSite()
    #expect(
      site.failure("title,year,audience\nA,1999,\nSecret,20").hasPrefix("3:1: this file is cut"))
    #expect(site.failure("title,audience\nA,\nB\0\0\0\0").contains("zero bytes"))
    for typed in ["A,1999,\nB,2001\n", "A\nB,1999,\nC", "A"] {
      _ = try site.records("title,year,audience\n" + typed)
    }
    #expect(!site.log.hasErrors)
    _ = try site.records("title,audience\nEats, Shoots,staff\n")
    #expect(!site.log.hasErrors)
    _ = try site.records("title,room,audience\nEats, Shoots,,staff\n")
    #expect(site.log.hasErrors)
  }

  @Test(arguments: [
    "Title,Exclusive Shelf,My Review\nA,read,Good. <spoiler>He <i>dies</i><spoiler>!</spoiler> dies</spoiler>",
    "Title,Exclusive Shelf,My Review,Spoiler\nA,read,He dies,true",
    "Title,Review\nA,<SPOILER>He dies",
  ])
  func aSpoilerIsClosedAndIsInNoPlainText(catalog: String) throws {
    let html = try #require(try TestSite().records(catalog)[0].notes).text
    #expect(html.contains("<details>") && html.contains("dies"))
    #expect(["", "Good."].contains(PlainText.of(html: Array(html.utf8))))
  }

  @Test func aSpoilerIsNoPartOfADescription() throws {
    let book = try TestSite().book(#""description": "A tale. <spoiler>He dies.</spoiler>""#)
    #expect(
      book.description == "A tale." && book.formattedDescription?.contains("<details>") == true)
  }

  @Test func anAudienceOfAgeGroupsIsPointedOut() throws {
    let site = try TestSite()
    _ = try site.records("Title,Audience\nEmma,\nHeidi,Children\n")
    #expect(site.notices.count == 1 && site.notices[0].contains(#"columns: {"Audience": tags}"#))
  }
}
