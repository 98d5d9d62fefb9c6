import Catalog
import Testing

@testable import Importers

struct ReadingDateTests {
  private func dates(in catalog: String) throws -> [String] {
    let site = try TestSite()
    let records = try site.records(catalog)
    #expect(site.warnings == [])
    return records.map { "\($0.started?.description ?? "") \($0.finished)" }
  }

  @Test(arguments: [
    ("2024-03-09", " [2024-03-09]"),
    ("2024-03-09T23:30:00-07:00", " [2024-03-09]"),
    ("2019", " [2019]"),
    ("2019.0", " [2019]"),
    ("March 2019", " [2019-03]"),
    ("03/2019", " [2019-03]"),
    ("1 March 2019", " [2019-03-01]"),
    ("20190301", " [2019-03-01]"),
    ("2021, 2019", " [2019, 2021]"),
    ("2024-03-09; 2019-01-02; 2024-03-09", " [2019-01-02, 2024-03-09]"),
    ("March 1, 2024, April 2, 2025", " [2024-03-01, 2025-04-02]"),
    ("March 1, 2024 → March 9, 2024", "2024-03-01 [2024-03-09]"),
    ("2024-03-01 to 2024-03-09", "2024-03-01 [2024-03-09]"),
    ("1.3.2024-9.3.2024", "2024-03-01 [2024-03-09]"),
    ("01/02/2024; 31/01/2023", " [2023-01-31, 2024-02-01]"),
    ("2024/03/01-", "2024-03-01 []"),
    ("Mar 1 - Mar 19, 2024", " []"),
    ("yes", " []"),
    ("n/a", " []"),
    ("2024-03-09; banana", " []"),
  ])
  func aCell(text: String, expected: String) throws {
    #expect(try dates(in: "title,finished\nA,\"\(text)\"") == [expected])
  }

  @Test(arguments: [
    "title,Date Started,Date Read", "Título,Fecha de inicio,Fecha de lectura",
    "Titre,Commencé le,Lu le", "Titel,Begonnen am,Gelesen am", "Titolo,Iniziato il,Letto il",
    "Título,Data de início,Lido em", "Titel,Begonnen op,Gelezen op",
  ])
  func aPlainCatalogsDatesAreNotLeftInExtra(header: String) throws {
    let catalog = header + "\nA,2024-03-01,2024-03-09"
    #expect(try dates(in: catalog) == ["2024-03-01 [2024-03-09]"])
    #expect(try TestSite().records(catalog)[0].extra.isEmpty)
  }

  @Test(arguments: [
    "Book Id\tTitle\tPrimary Author\tDate Started\tDate Read\n1\tA\tB\t[2024-03-01]\t[2024-03-09]",
    "title,author_text,remote_id,start_date,finish_date\nA,B,,2024-03-01 00:00:00+00:00,2024-03-09",
    "item_type,title,creators,ean_isbn13,began,completed\nbook,A,B,,2024-03-01,2024-03-09",
    "title,olid,deleted,readings\nA,,false,2024-03-01T00:00:00.000|2024-03-09T00:00:00.000|900;||",
    "title,authors,#started,#date_read\nA,B,2024-03-01T00:00:00+01:00,2024-03-08T23:00:00+00:00",
    #"[{"title": "A", "started": ["2020-01-01", "2024-03-01"], "finished": ["2024-03-09"]}]"#,
  ])
  func anExport(catalog: String) throws {
    #expect(try dates(in: catalog) == ["2024-03-01 [2024-03-09]"])
  }

  @Test func goodreadsGivesTemplatesNothingNew() throws {
    let book = try TestSite().records("Title,Exclusive Shelf,Date Read\nA,read,2024/03/09")[0]
    #expect(book.finished.map(\.description) == ["2024-03-09"] && book.extra == [])
  }

  @Test func storyGraph() throws {
    let export = """
      Title,ISBN/UID,Read Status,Last Date Read,Dates Read
      A,,read,2026/02/12,"2026/02/01-2026/02/12, 2019/03/01-2019/03/10"
      B,,did-not-finish,2026/04/18,2026/04/01-2026/04/18
      """
    #expect(try dates(in: export) == ["2026-02-01 [2019-03-10, 2026-02-12]", "2026-04-01 []"])
  }
}
