import Output
import Site
import Testing
import Workspace

private func editions(_ second: String = "") -> String {
  """
  [{"title": "Emma", "authors": "Austen", "year": 1815},
   {"title": "Emma", "authors": "Austen", "year": 2003\(second)}]
  """
}

@Test func aSharedIDOffersEveryEdition() throws {
  let page = try TestSite(catalog: editions())["books/emma-austen.html"]
  #expect(page.contains("emma-austen-1815.html") && page.contains("emma-austen-2003.html"))
}

@Test func anIDStaysWithItsBookWhenAnotherEditionArrives() throws {
  var site = try TestSite(catalog: #"[{"title": "Emma", "authors": "Austen", "year": 1815}]"#)
  try site.build(["Content/catalog.json": editions()])
  let page = try site["books/emma-austen.html"]
  #expect(page.contains("emma-austen-1815.html") && !page.contains("emma-austen-2003.html"))
  #expect(site.summary?.turnover?.added == 1 && site.summary?.turnover?.removed == 0)
}

@Test(arguments: [#", "audience": "staff""#, #", "hidden": true"#])
func aPrivateEditionIsNotOffered(fields: String) throws {
  var site = try TestSite(catalog: editions())
  try site.build(["Content/catalog.json": editions(fields)])
  let page = try site["books/emma-austen.html"]
  #expect(page.contains("url=../books/emma-austen-1815.html") && !page.contains("2003"))
}

@Test func anAliasKeepsTheSharedIDForOneEdition() throws {
  let site = try TestSite(catalog: editions(#", "aliases": "emma-austen""#))
  #expect(try site["books/emma-austen.html"].contains("url=../books/emma-austen-2003.html"))
}

@Test(arguments: [
  (editions(), "emma-austen", #""emma-austen-1815" or "emma-austen-2003""#),
  (
    #"[{"title": "Roughing It", "authors": "Mark Twain"}]"#, "roughing-it-twain-mark-1835-1910",
    "roughing-it-mark-twain"
  ),
  (#"[{"title": "Persuasion", "authors": "Austen"}]"#, "persausion-austen", "persuasion-austen"),
])
func aNoteOrFavouriteWithAnOldIDIsToldTheNewOne(catalog: String, old: String, new: String) throws {
  let site = try TestSite(
    catalog: catalog, ["Content/notes/\(old).md": "x", "Content/favourites.txt": old])
  #expect(site.messages.count { $0.contains("matches no book") && $0.contains(new) } == 2)
}

@Test func hundredsOfRepeatedIDsAreOneWarning() throws {
  let site = try TestSite(catalog: catalog(of: 400) { #""id": "\#($0 / 2)", "title": "T\#($0)""# })
  #expect(site.summary?.books == 400 && site.messages.count == 1)
  #expect(site.messages.first?.contains("and 199 more") == true)
}
