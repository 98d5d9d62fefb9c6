import Bytes
import Output
import Site
import TestSupport
import Testing
import Workspace

@testable import Platform

private let two =
  #"[{"title": "Alpha", "tags": "x", "notes": "Old"}, {"title": "Zebra", "tags": "stripes", "files": ["z.lit"]}]"#
private let one = #"[{"title": "Alpha", "tags": "x", "notes": "Old"}]"#

private func site() throws -> TestSite { try TestSite(catalog: two, ["Content/z.lit": "neigh"]) }

private func traces(of word: String, in site: TestSite) throws -> [String] {
  try site.output().filter { ($0.key + String(utf8: $0.value)).lowercased().contains(word) }.keys
    .sorted()
}

@Test func aRemovedBookLeavesNoTraceAndForeignFilesStay() throws {
  var site = try site()
  try site.build([
    "Content/catalog.json": one, "Public/CNAME": "c", "Public/.git/HEAD": "h",
    "Public/books/mine.html": "m",
  ])
  #expect(try traces(of: "zebra", in: site) + traces(of: "stripes", in: site) == [])
  #expect(!site.has("files"))
  #expect(try [site["CNAME"], site[".git/HEAD"], site["books/mine.html"]] == ["c", "h", "m"])
}

@Test func onlyFilesWhoseBytesChangeAreWritten() throws {
  var site = try site()
  func stamps() throws -> [String: UInt64?] {
    try site.output().keys.reduce(into: [:]) {
      $0[$1] = (site.folder.path / "Public/\($1)").status?.stamp
    }
  }
  let (bytes, before) = (try site.output(), try stamps())
  try (site.folder.path / ".hbsite").removeTree()
  try site.build()
  #expect(try stamps() == before && site.summary?.changes.written == 0)

  try site.build(["Content/notes/alpha.md": "New"])
  let written = try stamps().filter { before[$0.key] != $0.value }.keys
  #expect(try Set(written) == Set(site.output().filter { bytes[$0.key] != $0.value }.keys))
  #expect(written.contains("books/alpha.html") && !written.contains("books/zebra.html"))
}

@Test(arguments: [false, true])
func aDamagedOrDeletedFileIsRepaired(whileANoteChanges: Bool) throws {
  var site = try site()
  let sameLength = String(repeating: "x", count: try site["books/zebra.html"].utf8.count)
  try site.build([
    "Public/books/zebra.html": sameLength, "Public/tags/x.html": nil,
    "Public/files/zebra.lit": "NEIGH",
    "Content/notes/alpha.md": whileANoteChanges ? "New" : nil,
  ])
  let repaired = try site.output()
  try (site.folder.path / "Public").removeTree()
  try site.build()
  #expect(try site.output() == repaired)
}

@Test(arguments: [
  ".", "..", "Content", "Content/site", "Templates", ".hbsite", "Content/catalog.json",
])
func anOutputAmongTheInputsIsRefused(output: String) throws {
  let site = try TestSite(catalog: one) { $0.output = Path(output, relativeTo: $0.site) }
  #expect(site.summary == nil && site.messages.count == 1)
  #expect(
    try site.folder.path.names() == ["Content"]
      && (site.folder.path / "Content").names() == ["catalog.json"])
}

@Test(arguments: ["index.html", "books", "books/alpha.html", "index.html/inside"])
func aForeignFileInTheWayIsRefusedAndNothingIsTouched(name: String) throws {
  let site = try TestSite(catalog: one, ["Public/" + name: "mine"])
  #expect(site.summary == nil && site.messages.count == 1)
  #expect(
    try site.output() == [name: Array("mine".utf8)]
      && (site.folder.path / "Public").names().count == 1)
}

@Test func aTamperedRecordRemovesNothingOutsideTheSite() throws {
  var site = try site()
  try site.folder.write("elsewhere/file", "mine")
  symlink("../elsewhere", (site.folder.path / "Public/link").string)
  let record = try site[".hbsite-record"] + "../elsewhere/file\nlink/file\n.git/HEAD\n"
  try site.build(["Public/.hbsite-record": record, "Public/.git/HEAD": "h"])
  #expect(try site.folder.read("elsewhere/file") == "mine" && site[".git/HEAD"] == "h")
  #expect(try !site[".hbsite-record"].contains("elsewhere"))
}

@Test func aRecordFromALaterReleaseIsRefused() throws {
  var site = try site()
  try site.build(["Public/.hbsite-record": "hbsite output record, version 2\n"])
  #expect(
    site.messages == [
      "Public/.hbsite-record:1:1: error: a later release of hbsite wrote this record; upgrade hbsite"
    ])
}

@Test func aStrictBuildWithAWarningLeavesTheOldSite() throws {
  var site = try site()
  try site.build(["Content/catalog.json": one, "Content/favourites.txt": "Nothing"]) {
    $0.isStrict = true
  }
  #expect(site.summary == nil && site.has("books/zebra.html"))
}

@Test func aBookFileInsideTheOutputIsRefused() throws {
  let site = try TestSite(
    catalog: #"[{"title": "A", "files": ["../Public/files/a.mp3"]}]"#,
    ["Public/files/a.mp3": "mine"])
  #expect(site.messages.count == 1 && site.messages[0].contains("inside the output"))
  #expect(try site.output().keys.sorted() == ["files/a.mp3"])
}

/// - Parameter damage: The share of the record that stays, and whether zeros fill the rest.
@Test(arguments: [(0.0, false), (0.0, true), (0.5, false), (0.5, true)], [true, false])
func theBuildAfterAPowerCutRepairsTheOutput(damage: (Double, Bool), keepsCache: Bool) throws {
  var site = try site()
  try site.build(["Public/CNAME": "mine", "Public/books/empty.txt": ""])
  let (whole, record) = (try site.output(), try site[".hbsite-record"])
  let lost = ["index.html", "books/zebra.html", "files/zebra.lit", "tags/x.html"]
  for name in lost + [".hbsite-record"] {
    let path = site.folder.path / "Public/\(name)"
    let bytes = try path.read()
    // Half a record can be completed only from the cache.
    let share = keepsCache && name == ".hbsite-record" ? damage.0 : 0
    let kept = bytes.prefix(Int(Double(bytes.count) * share))
    let zeros = [UInt8](repeating: 0, count: damage.1 ? bytes.count - kept.count : 0)
    try path.replace(with: Array(kept) + zeros)
  }
  if !keepsCache { try (site.folder.path / ".hbsite").removeTree() }
  try site.build()
  #expect(site.warnings == [])
  #expect(try site.output() == whole && site[".hbsite-record"] == record)
}

@Test func aFileThatWasWrittenBeforeARestartIsCheckedAgainOnce() throws {
  let folder = try TemporaryFolder(["page.html": "text"])
  var facts = stat()
  try #require(stat((folder.path / "page.html").string, &facts) == 0)
  let stamps = [60, 120].map { FileStatus(facts, bootTime: time(nil) + $0).stamp }
  #expect(FileStatus(facts).stamp != stamps[0] && stamps[0] == stamps[1])
}
