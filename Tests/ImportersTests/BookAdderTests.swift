import Bytes
import Catalog
import Diagnostics
import Platform
import TestSupport
import Testing

@testable import Editing
@testable import Importers

struct BookAdderTests {
  private let site: TestSite
  private let outside: Path

  init() throws {
    site = try TestSite()
    let pdf = SampleBook.pdf(info: "/Title (Fog) /Author (Doe, John)")
    outside = try site.machine.write("downloads/fog.pdf", bytes: pdf)
  }

  @discardableResult
  private func add(_ source: String, title: String? = nil, to catalog: String) throws -> String {
    let log = DiagnosticLog()
    let copier = FileCopier(site: site.path, cache: site.cache)
    let adder = BookAdder(
      siteFolder: site.path, otherCatalogs: [], reader: site.reader,
      downloader: site.reader.downloader, cache: site.cache, copier: copier, log: log)
    let details = BookDetails(title: title, authors: [], tags: ["a"], audiences: [], added: nil)
    let outcome = try adder.adding([.source(source)], details: details, to: site.path / catalog)
    try outcome.rewrite?.commit()
    if let error = log.all.first { throw error }
    return try #require(outcome.changes.first?.book)
  }

  @Test(arguments: [
    (
      "[\n\t{\n\t\t\"Title\": \"A\", \"x\": 1\n\t} // first\n]\n",
      "[\n\t{\n\t\t\"Title\": \"A\", \"x\": 1\n\t}, // first\n\t{\n\t\t\"Title\": \"N\",\n\t\t\"tags\": [\"a\"],\n\t\t\"files\": [\"n.mp3\"]\n\t}\n]\n"
    ),
    (
      #"{"books": [{"title": "A"}], "x": 1}"#,
      #"{"books": [{"title": "A"}, {"title": "N", "tags": ["a"], "files": ["n.mp3"]}], "x": 1}"#
    ),
    (
      #"{"title": "A"}"#,
      "{\"title\": \"A\"}\n{\"title\": \"N\", \"tags\": [\"a\"], \"files\": [\"n.mp3\"]}\n"
    ),
    (
      "books:\n  - title: A # first\nx: 1\n",
      "books:\n  - title: A # first\n  - title: \"N\"\n    tags: [\"a\"]\n    files: [\"n.mp3\"]\nx: 1\n"
    ),
    ("Mine\r\nTítulo;x;tags\r\nA;1;", "Mine\r\nTítulo;x;tags;files\r\nA;1;;\r\nN;;a;n.mp3\r\n"),
  ])
  func theEntryIsWrittenInTheCatalogsOwnManner(before: String, after: String) throws {
    try site.write("catalog", before)
    try add(try site.write("n.mp3", "").string, title: "N", to: "catalog")
    #expect(try site.text(of: "catalog") == after)
  }

  @Test(arguments: ["json", "yaml", "csv", "tsv"])
  func aFileFromOutsideIsCopiedWithoutOverwriting(format: String) throws {
    try site.write("Content/books/fog.pdf", "another book")
    #expect(try add(outside.string, to: "Content/catalog.\(format)") == "Fog")
    let book = try #require(try site.records(at: "Content/catalog.\(format)").first)
    #expect(book.authors == ["Doe, John"] && book.tags == ["a"] && site.warnings == [])
    #expect(book.pdf == .local(site.path / "Content/books/fog 2.pdf"))
    #expect(try site.text(of: "Content/books/fog.pdf") == "another book")
    let error = #expect(throws: Diagnostic.self) {
      try add(outside.string, to: "Content/catalog.\(format)")
    }
    #expect(error?.problem.hasSuffix("already, as \"Fog\"") == true)
  }

  @Test(arguments: ["=1+1", "@SUM(A1)", "+cmd", "-2+3", "=\"x\"", "'=quoted"])
  func aFormulaStaysTextInATable(text: String) throws {
    try add(outside.string, title: text, to: "catalog.csv")
    #expect(
      try site.text(of: "catalog.csv").split(separator: "\n")[1].trimmingPrefix("\"").hasPrefix("'")
    )
    #expect(try site.records(at: "catalog.csv").map(\.title) == [text])
  }

  @Test func aURLIsReadButStaysALink() throws {
    let server = try LoopbackServer(files: ["/get": try outside.read()])
    #expect(try add(server.url("/get"), to: "catalog.json") == "Fog")
    #expect(
      try site.records(at: "catalog.json").first?.pdf
        == .remote(RemoteFile(url: server.url("/get"))))
    #expect(throws: Diagnostic.self) { try add(server.url("/get"), to: "catalog.json") }
    #expect(try site.path.names() == ["catalog.json"])
  }
}
