import Platform
import Site
import TestSupport
import Testing
import Workspace

private let pay = #"[{"title": "Pay", "files": ["books/a.mp3"], "audience": "staff"}]"#
private let privateNote = "---\naudience: staff\n---\n"

private func failure(of site: TestSite, names name: String) -> Bool {
  site.summary == nil && site.messages.contains { $0.hasPrefix(name) && $0.contains(": error: ") }
}

@Test(arguments: [
  "catalog (conflicted copy).json", "catalog.sync-conflict-20260101-120000-ABCDEFG.json",
  "catalog 2.json",
  "Copy of catalog.json", "catalog.json.bak", "library.json", "catalog.json.txt",
])
func aRenamedCatalogDoesNotUncoverItsFiles(name: String) throws {
  var site = try TestSite(catalog: pay, ["Content/books/a.mp3": "x"])
  try site.build(["Content/catalog.json": nil, "Content/" + name: pay])
  #expect(failure(of: site, names: "Content/" + name), "\(site.messages)")
}

@Test(arguments: [
  ("Content/catalog (conflicted copy).json", #"[{"title": "Pay", "audience": "staff"}]"#),
  ("Content/catalog-LAPTOP.json", #"[{"title": "Pay", "hidden": true}]"#),
  ("Content/notes/pay (conflicted copy).md", privateNote),
  ("Content/notes/pay.md (conflicted copy)", privateNote),
  ("Content/notes/pay.md.bak", privateNote),
  ("Content/notes (conflicted copy)/pay.md", privateNote),
  ("Content/pages/staff (conflicted copy).md", "From before it was private."),
  ("hbsite (conflicted copy).yaml", "columns: {Who: audience}"),
  ("Content/notes/pay.md", "\0\0\0\0\0\0\0\0"),
  ("Content/notes/pay.md", "---\naudi"),
])
func whatMayHaveHiddenSomethingIsAnError(name: String, text: String) throws {
  let site = try TestSite(catalog: #"[{"title": "Pay"}]"#, [name: text])
  #expect(
    failure(of: site, names: name.replacing("/pay.md", with: "")) || failure(of: site, names: name),
    "\(site.messages)")
}

@Test func backupsAndHarmlessCopiesPassStrict() throws {
  let site = try TestSite(
    catalog: #"[{"title": "Pay"}]"#,
    [
      "Content/catalog.json.bak": pay, "Content/catalog-old.json": "[]",
      "Content/notes/pay.md": "x",
      "Content/notes/pay.md~": privateNote, "Content/pages/conflict-of-interest.md": "x",
    ]
  ) { $0.isStrict = true }
  #expect(site.summary?.books == 1)
}

@Test(arguments: [
  "Content/Notes/pay.md", "Content/Pages/a.md", "Content/FAVOURITES.txt", "HBSITE.yaml",
])
func aNameInAnotherCaseIsReported(name: String) throws {
  let site = try TestSite(catalog: #"[{"title": "Pay"}]"#, [name: "title: Pay"])
  let diskIgnoresCase = (site.folder.path / "content").isFolder
  #expect(
    diskIgnoresCase
      || site.messages.contains { $0.contains("warning: this is not read under this name") })
}

@Test(arguments: [
  "Content/notes", "Content/notes/pay.md", "Content/notes/work", "Content/pages",
  "Content/pages/a.md",
  "Content/books", "Content/favourites.txt", "Content/favorites.plist", "hbsite.yaml", "hbsite.yml",
  "Templates", "Templates/book.html",
])
func aLinkToNothingIsAnError(name: String) throws {
  var site = try TestSite(catalog: #"[{"title": "Pay"}]"#)
  try (site.folder.path / name).parent.makeFolder()
  symlink("unmounted", (site.folder.path / name).string)
  try site.build()
  #expect(failure(of: site, names: name), "\(site.messages)")
}

@Test func aNoteThatICloudHasEvictedIsAnError() throws {
  let site = try TestSite(catalog: #"[{"title": "Pay"}]"#, ["Content/notes/.pay.md.icloud": "x"])
  #expect(failure(of: site, names: "Content/notes/pay.md"))
}
