import Bytes
import Catalog
import Diagnostics
import Platform
import Testing

@Test func identicalRecordsMergeWithoutAWarning() {
  let log = DiagnosticLog()
  #expect(merged([record("A"), record("A")], log: log).map(\.id.text) == ["a"])
  #expect(log.all.count == 0)
}

@Test func differentBooksWithOneIDAreToldApartInAnyOrder() {
  let log = DiagnosticLog()
  let editions = [2001, 2014].map { year in record("Git") { $0.year = year } }
  #expect(merged(editions, log: log).map(\.id.text) == ["git-2001", "git-2014"])
  #expect(merged(editions.reversed()).map(\.id.text) == ["git-2014", "git-2001"])
  #expect(log.all.count == 1)
}

@Test func aSuffixNeverTakesAnotherBooksID() {
  let records =
    [2001, 2014].map { year in record("Git") { $0.year = year } } + [record("Git 2001")]
  #expect(merged(records).map(\.id.text) == ["git-2001-2", "git-2014", "git-2001"])
}

@Test func idsThatDifferOnlyInCaseDoNotShareAFile() {
  let books = merged([record("A") { $0.id = "X" }, record("B") { $0.id = "x" }])
  #expect(Set(books.map { $0.id.slug.lowercased() }).count == 2)
}

@Test func earlierSourcesWinFieldByField() {
  let first = record("C") {
    $0.isbn = "0131103628"
    $0.year = 1988
  }
  let second = record("The C Book") {
    $0.isbn = "9780131103627"
    $0.year = 1978
    $0.publisher = "Prentice Hall"
  }
  let books = merged([first], [second, record("Other")])
  #expect(books.map(\.id.text) == ["c", "other"])
  #expect(books[0].record.year == 1988)
  #expect(books[0].record.publisher == "Prentice Hall")
}

@Test func aCatalogEntryWinsOverTheFileThatItNames() {
  let file = Resource.local(Path("/books/a.pdf"))
  let found = record("Draft 3") {
    $0.pdf = file
    $0.pageCount = 9
    $0.isInferredFromFiles = true
  }
  let sources = [
    RecordSource(records: [found]),
    RecordSource(records: [record("Final") { $0.files = [file] }]),
  ]
  let books = Merger.books(from: sources, workers: Workers(), log: DiagnosticLog())
  #expect(books.map(\.record.title) == ["Final"])
  #expect(books[0].record.pageCount == 9)
  #expect(books[0].record.allFiles == [file])
}

/// A property that no field declares would be neither merged nor seen by a rebuild.
@Test func everyPropertyOfARecordIsADeclaredField() {
  let seenByRebuilds = ["formattedDescription", "extra", "quotations", "enrichment"]
  let neverPublished = [
    "location", "formerTitles", "printed", "isInferredFromFiles", "lastingExtra", "sourceKeys",
    "history", "copies",
  ]
  let others = seenByRebuilds + neverPublished
  // `visibility` holds both `audience` and `hidden`.
  #expect(
    Mirror(reflecting: record("A")).children.count == BookField.allCases.count - 1 + others.count)
}

@Test(arguments: [["I", "II"], ["I"]])
func volumesThatShareTheirSetsISBNAreMatchedByTitle(earlier: [String]) {
  func volume(_ number: String, year: Int? = nil) -> BookRecord {
    record("Tales " + number) { ($0.isbn, $0.year) = ("9780140439083", year) }
  }
  let books = merged(earlier.map { volume($0) }, [volume("III", year: 3), volume("II", year: 2)])
  #expect(
    Set(books.map { "\($0.id) \($0.record.year ?? 0)" }) == [
      "tales-i 0", "tales-ii 2", "tales-iii 3",
    ])
}
