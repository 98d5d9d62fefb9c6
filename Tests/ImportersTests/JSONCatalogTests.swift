import Bytes
import Catalog
import Diagnostics
import Platform
import TestSupport
import Testing

@testable import Importers

struct JSONCatalogTests {
  @Test(arguments: [
    #"[{"title": "A"}, {"title": "B"}]"#,
    "\u{FEFF}// mine\r\n[{\"Title\": \" A \",}, /* second */ {\"TITLE\": \"B\"}, null, {},]",
    #"{"title": "My library", "count": 2, "books": [{"title": "A"}, {"title": "B"}]}"#,
    #"{"result": {"name": "Mine", "rows": [{"title": "A"}, {"title": "B"}]}}"#,
    #"{"fiction": [{"title": "A"}], "science": [{"title": "B"}]}"#,
    #"{"7": {"title": "A"}, "9": {"title": "B"}}"#,
    "{\"title\": \"A\"}\n\n{\"title\": \"B\"}\n",
    #"[{"title": "A"}] [{"title": "B"}]"#,
  ])
  func booksAreFoundInAnyWrapping(catalog: String) throws {
    let site = try TestSite()
    #expect(try site.records(catalog).map(\.title) == ["A", "B"])
    #expect(site.warnings == [])
  }

  @Test func oneObjectIsOneBookWhateverItHolds() throws {
    let records = try TestSite().records(
      #"{"title": "A", "authors": [{"name": "Ann Lee"}], "series": {"name": "S"}}"#)
    #expect(records.map { [$0.title, $0.series] + $0.authors } == [["A", "S", "Ann Lee"]])
  }

  @Test(arguments: ["[]", #"{"books": []}"#, "title,year\n,\n\n"])
  func aLibraryMayBeEmpty(catalog: String) throws {
    #expect(try TestSite().records(catalog).isEmpty)
  }

  @Test(arguments: [
    ("[\n {\"title\": \"Añadiré más tarde\" \"year\": 1}]", "2:32: the JSON has \"\"year\""),
    ("[{\"title\": \"A\"}\r\n{\"title\": \"B\"}]", "2:1: the JSON has \"{"),
    ("[{\"title\": \"A},\n{\"title\": \"B\"}]", "1:12: this text has no closing quote"),
    ("[{\"title\": \"A\",\n{\"title\": \"B\"}]", "2:1: the JSON has \"{"),
    ("[{\"title\": \"A\"},", "1:17: the JSON ends"),
    ("[{'title': 'A'}]", "1:3: the JSON has \"'title'"),
    (#"[{"title": "C:\Books"}]"#, "1:12: this text has a backslash"),
    ("[{\"title\": \"A\"}]]", "1:17: the JSON has \"]\""),
    (String(repeating: "[", count: 100_000), "1:67: lists and objects nest more than 64 deep"),
    (#"[{"heading": "A"}]"#, "0:0: no column holds titles: found \"heading\""),
    ("title,year\n,1999", "0:0: no book here has a title"),
    ("[1, 2]", "0:0: this is not a catalog"),
    (" \n", "0:0: this catalog is empty"),
    ("<!DOCTYPE html><p>Sign in", "0:0: this is a web page"),
    ("PK\u{3}\u{4}abcdefghijklmnopqrstuvwxyzmimetypeapplication/epub+zip", "0:0: this is a book"),
    ("```json\n[]\n```\n", "0:0: this is a Markdown code block"),
    ("%PDF-1.4", "0:0: this is a book"),
  ])
  func anErrorNamesItsPlaceAndCause(catalog: String, start: String) throws {
    let failure = try TestSite().failure(catalog)
    #expect(failure.hasPrefix(start), "\(failure)")
  }

  @Test func badRecordsAreWarningsAndTheRestAreKept() throws {
    let site = try TestSite()
    let records = try site.records("[{\"title\": \"A\"},\n{\"year\": 1},\n7,\n{\"title\": 1984}]")
    #expect(records.map(\.title) == ["A", "1984"])
    #expect(records.map(\.location.line) == [1, 4])
    #expect(site.warnings.map { $0.prefix(4) } == ["2:1:", "3:1:"])
  }

  @Test(arguments: [1, 4])
  func manyBatchesKeepTheirOrderAndTheirWarningsAreGrouped(threads: Int) throws {
    var site = try TestSite()
    site.workers = Workers(count: threads)
    let lines = (0..<1000).map { $0 % 7 == 3 ? #"{"year": 1}"# : #"{"title": "\#($0)"}"# }
    let records = try site.records("[\(lines.joined(separator: ",\n"))]")
    #expect(records.map(\.title) == (0..<1000).filter { $0 % 7 != 3 }.map(String.init))
    #expect(
      site.warnings == [
        "4:1: this book has no title, and is left out (and 142 more like it); give it one"
      ])
  }
}
