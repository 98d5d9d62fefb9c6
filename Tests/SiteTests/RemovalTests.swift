import Output
import Platform
import Site
import TestSupport
import Testing
import Workspace

private func books(_ numbers: Range<Int>) -> String {
  catalog(of: numbers.count) { #""title": "B\#(numbers.lowerBound + $0)""# }
}

@Test(arguments: [nil, "Public", ".hbsite"])
func removalsAreCountedAndLimitedWhateverIsLeftOfTheLastBuild(lost: String?) throws {
  var site = try TestSite(catalog: books(0..<10), ["hbsite.yaml": "max_removed: 50%"])
  #expect(site.summary != nil && site.summary?.turnover == nil)
  try lost.map { try (site.folder.path / $0).removeTree() }
  for _ in 1...2 {
    try site.build(["Content/catalog.json": books(6..<12)])
    #expect(
      site.summary == nil
        && site.messages.last?.contains("remove 6 of the 10 published books") == true)
  }
  try site.build(["Content/catalog.json": books(5..<12)])
  #expect(site.summary?.turnover?.added == 2 && site.summary?.turnover?.removed == 5)
  try site.build(["Content/catalog.json": "[]"]) { $0.allowsRemovals = true }
  #expect(site.summary?.turnover?.removed == 7)
}

@Test func aBuildThatLostMostOfItsBooksPrunesNothing() throws {
  var site = try TestSite(catalog: books(0..<10), [".hbsite/v1/blobs/unused": "x"])
  try site.build(["Content/catalog.json": books(0..<4)]) { $0.prunesCache = true }
  #expect(site.summary?.pruned?.files == 0 && site.messages.count == 1)
  try site.build { $0.prunesCache = true }
  #expect(site.summary?.pruned?.files == 1)
}

@Test func pruningForOneOutputDoesNotForgetAnother() throws {
  var site = try TestSite(catalog: books(0..<4))
  try site.build {
    $0.output = $0.site / "Staff"
    $0.prunesCache = true
  }
  try (site.folder.path / "Public").removeTree()
  try site.build(["Content/catalog.json": books(0..<1)])
  #expect(site.summary?.turnover?.removed == 3)
}

@Test(arguments: ["50", "0.5", "150%", "half"])
func maxRemovedMustBeAShare(value: String) throws {
  let site = try TestSite(catalog: "[]", ["hbsite.yaml": "max_removed: " + value])
  #expect(site.messages.last?.contains("such as 50%") == true)
}

/// - Parameter lostLines: Parts of the lines that the record loses.
@Test(
  arguments: [["books/b1"], ["books/b1", ".checksum"], [".checksum"], [".html"]], [true, false])
func aPageThatTurnedPrivateCannotStayBehindADamagedRecord(lostLines: [String], keepsCache: Bool)
  throws
{
  var site = try TestSite(catalog: books(0..<3), ["Public/CNAME": "mine"])
  let record = try site[".hbsite-record"].split(separator: "\n").filter {
    !lostLines.contains(where: $0.contains)
  }
  if !keepsCache { try (site.folder.path / ".hbsite").removeTree() }
  let files = ["Content/notes/b1.md": "---\naudience: staff\n---\n", "Public/CNAME": "mine"]
  try site.folder.write("Public/.hbsite-record", record.map { $0 + "\n" }.joined())
  try site.build(files)
  guard keepsCache || lostLines != [".html"] else {
    #expect(
      site.summary == nil && site.messages.last?.contains("record of the output is damaged") == true
    )
    return
  }
  let clean = try TestSite(catalog: books(0..<3), files)
  #expect(try site.output() == clean.output() && site[".hbsite-record"] == clean[".hbsite-record"])
}
