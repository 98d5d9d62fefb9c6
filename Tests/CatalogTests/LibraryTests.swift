import Catalog
import Diagnostics
import Platform
import Testing

private func titles(_ names: [String], in language: String = "en") -> [String] {
  library(names.map { record($0) }, language: language).books.map(\.record.title)
}

private func tagged(_ tags: [[String]], aliases: [String: String] = [:]) -> Library {
  library(
    tags.enumerated().map { index, tags in record("B\(index)") { $0.tags = tags } },
    aliases: aliases)
}

@Test func ordersByCollationWithNumbersByValueAndWithoutArticles() {
  #expect(
    titles(["Zoo", "apple", "Émile", "The Road", "Vol 10", "Vol 2"])
      == ["apple", "Émile", "The Road", "Vol 2", "Vol 10", "Zoo"])
  #expect(
    titles(["Ñu", "El oso", "¿Nunca?", "Zorro"], in: "es") == ["¿Nunca?", "Ñu", "El oso", "Zorro"])
}

@Test func lettersAreFewInAnyScript() {
  let names = ["1984", "2001", "Eel", "Émile", "Ærø", "Ñu", "Nube", "Мир", "孙子", "论语", "道德经"]
  let books = library(names.map { record($0) }, language: "es")
  let letters = books.ordering.letters(count: names.count) { books.books[$0].record.title[...] }
  #expect(letters.map(\.letter).prefix(6) == ["#", "A", "E", "N", "Ñ", "М"])
  #expect(letters.count == 7)
}

@Test func spellingsOfOneTagShareItUnderTheCommonest() {
  let tags = tagged([
    ["Git", "git"], ["git", "Science-Fiction"], ["Science Fiction"], ["Science Fiction"],
  ]).tags
  #expect(tags.groups.map(\.name) == ["git", "Science Fiction"])
  #expect(tags.groups.map(\.books) == [[0, 1], [1, 2, 3]])
}

@Test func aliasesMergeTagsEvenInChainsAndCircles() {
  let aliases = ["JS": "ecmascript", "ecmascript": "javascript", "a": "b", "b": "a"]
  let tags = tagged([["js", "JavaScript"], ["js"], ["a"], ["b"]], aliases: aliases).tags
  #expect(tags.groups.map(\.name) == ["a", "JavaScript"])
  #expect(tags.groups.map(\.books) == [[2, 3], [0, 1]])
}

@Test func aFavouriteTagMarksAFavouriteAndIsNoTag() {
  let books = tagged([["x"], ["x", "Favoritos"], ["favorite"]])
  #expect(books.tags.groups.map(\.name) == ["x"])
  #expect(books.favourites == [1, 2])
  #expect(books.favouritesFirst(books.tags.groups[0]) == [1, 0])
  #expect(books.untagged == [2])
}

@Test func relatedBooksComeFromTheRarestTagFirstAndNeverIncludeTheBook() {
  let books = tagged([["all", "rare"]] + Array(repeating: ["all"], count: 8) + [["all", "rare"]])
  #expect(books.related(to: 0, limit: 4) == [9, 1, 2, 3])
  #expect(tagged([["alone"]]).related(to: 0, limit: 4) == [])
}

@Test func findsBooksByIDFormerIDOrTitleAndSuggestsTheClosest() {
  let books = merged([record("Pro Git") { $0.aliases = ["old"] }, record("C#"), record("C")])
  let finder = BookFinder(books: books, workers: Workers())
  #expect(
    ["PRO GIT", "pro-git", "OLD", "c#", "C", "Go"].map(finder.indices) == [
      [0], [0], [0], [1], [2], [],
    ])
  #expect(finder.suggestion(for: "Pro Gti") == #"did you mean "Pro Git"?"#)
}

@Test func pointsOutLookalikes() {
  let log = DiagnosticLog()
  library([
    record("The Road") { ($0.authors, $0.tags) = (["Jane Doe"], ["programming", "html4"]) },
    record("Road") { ($0.authors, $0.tags) = (["Doe, Jane"], ["programming", "html5"]) },
    record("Other") { $0.tags = ["programing"] },
  ]).reportLookalikes(to: log)
  #expect(
    log.all.map(\.problem) == [
      #""The Road" has the same title and author as "Road" at catalog.json:1:1"#,
      #"the tag "programing" is nearly the same as "programming""#,
    ])
}

@Test func anAliasOfAFavouriteTagMarksAFavourite() {
  let books = tagged([["x"], ["Star"]], aliases: ["star": "favourite"])
  #expect(books.favourites == [1] && books.tags.groups.map(\.name) == ["x"])
}

@Test(arguments: ["Moby Dick", "Go", "Dime", "The", "dune-messiah"])
func onlyANearMissIsSuggested(text: String) {
  let finder = BookFinder(
    books: merged([record("Dune"), record("C"), record("The Road")]), workers: Workers())
  #expect(finder.suggestion(for: text)?.contains("did you mean") != true)
}

@Test func aBooksTraitsFollowItsRecord() {
  let books = merged([
    record("Emma") { $0.year = 1815 }, record("Kim"), record("Kim") { $0.rating = 4 },
  ])
  #expect(books.map(\.traits) == [.year, .otherIDs, [.otherIDs, .rating]])
  let edited = books[0].with {
    ($0.year, $0.notes) = (nil, Notes("[Kim](kim.md)", format: .remoteMarkdown))
  }
  #expect(edited.traits == .dependentNotes)
  #expect(books.indices(with: .otherIDs, workers: Workers()) == [1, 2])
}

@Test func aBookIsFoundByTheSlugOfItsIDWhetherDerivedOrStated() {
  let titles = [
    "Émile", "C++ in 21 days!", "论语", "con", String(repeating: "very long ", count: 60),
  ]
  let books = merged(titles.map { record($0) } + [record("Stated") { $0.id = "a/b: C" }])
  for (index, book) in books.enumerated() {
    let slug = BookID(stated: book.id.text).slug
    #expect(books.indices(withSlugs: [slug.uppercased(), "none"], workers: Workers()) == [index])
  }
}
