import Caching
import Diagnostics
import Platform
import TestSupport
import Testing
import Workspace

struct PDFViewerTests {
  private static let catalog = #"[{"id": "a", "title": "A", "files": ["a.pdf"]}]"#
  private static let files = [
    "Content/a.pdf": String(decoding: SampleBook.pdf(), as: UTF8.self),
    "hbsite.yaml": "pdf_js: own",
    "own/build/pdf.js": "main", "own/build/pdf.worker.js": "worker", "own/build/pdf.js.map": "map",
    "own/LICENSE": "terms", "own/cmaps/H.bcmap": "packed", "own/web/viewer.js": "theirs",
  ]

  private func library(of site: TestSite) throws -> String {
    let link = try site["read/a/index.html"].firstMatch(of: /data-library="\.\.\/\.\.\/([^"]*)"/)
    return String(try #require(link).1)
  }

  @Test func copiesOnlyWhatTheViewerLoadsFromTheNamedFolder() throws {
    let site = try TestSite(catalog: Self.catalog, Self.files)
    let folder = try library(of: site)
    #expect(site.messages.isEmpty)
    #expect(try site[folder + "pdf.js"] == "main")
    #expect(try site[folder + "LICENSE"] == "terms")
    #expect(try site[folder + "files.json"].contains(#""cmaps/H.bcmap""#))
    #expect(["pdf.js.map", "viewer.js", "cmaps/H.cmap"].allSatisfy { !site.has(folder + $0) })
    #expect(try site.library()[0]["read_url"] as? String == "read/a/index.html")
  }

  @Test func anotherVersionGetsAnotherFolder() throws {
    var site = try TestSite(catalog: Self.catalog, Self.files)
    let before = try library(of: site)
    try site.build(["own/build/pdf.worker.js": "a newer worker"])
    #expect(try site[library(of: site) + "pdf.worker.js"] == "a newer worker")
    #expect(!site.has(before))
  }

  @Test(arguments: [
    ["hbsite.yaml": "pdf_js: own\nreader: false"],
    ["Content/catalog.json": #"[{"id": "a", "title": "A"}]"#],
  ])
  func leavesWithTheReaderOrTheLastPDF(change: [String: String]) throws {
    var site = try TestSite(catalog: Self.catalog, Self.files)
    let folder = try library(of: site)
    try site.build(change)
    #expect(!site.has(folder) && !site.has("read"))
    #expect(try !site["books/a.html"].contains("data-viewer"))
  }

  @Test func aWrongFolderIsAWarningAndTheSystemsCopyServes() throws {
    var site = try TestSite(catalog: Self.catalog, Self.files)
    try site.build(["hbsite.yaml": "pdf_js: own/build"])
    #expect(
      site.messages.first?.hasPrefix("hbsite.yaml:1:9: warning: pdf_js names no folder") == true)
    #expect(try site[library(of: site) + "pdf.js"].contains("Mozilla"))
  }

  @Test func itsAbsenceIsANotice() throws {
    let (folder, log) = (try TemporaryFolder([:]), DiagnosticLog())
    let cache = try Cache(folder: folder.path / "cache")
    #expect(ScriptLibrary.pdfJS.find(in: [folder.path], cache: cache, log: log) == nil)
    #expect(log.all.map(\.severity) == [.notice])
  }
}
