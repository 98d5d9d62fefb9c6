import Catalog
import Diagnostics
import Platform
import TestSupport
import Testing

@Test func anUpdatedLibraryEqualsANewOne() {
  var random = SeededGenerator(seed: 23)
  func some(_ words: [String]) -> [String] {
    Array(words.shuffled(using: &random).prefix(.random(in: 0...2, using: &random)))
  }
  func record(id: Int) -> BookRecord {
    var record = BookRecord(title: "Book", location: SourceLocation(file: "catalog.json"))
    record.id = "b\(id)"
    record.title = (some(["The", "apple", "Émile", "Vol 2", "Vol 10"]) + ["x"]).joined(
      separator: " ")
    record.tags = some(["git", "art", "art/baroque", "sea", "Sea", "rare \(id % 50)"])
    record.authors = some(["Ann Lee", "Bo Chan", "Jules Verne", "Verne, Jules"])
    record.series = some(["Saga", "Tales"]).first
    return record
  }
  func library(_ books: [Book], updating earlier: Library? = nil) -> Library {
    Library(
      books: books, language: "en", tagRules: TagRules(aliases: [:], separator: "/"),
      workers: Workers(), updating: earlier)
  }
  func outline(_ library: Library) -> [String] {
    library.books.map(\.id.text)
      + [library.tags, library.authors, library.series].flatMap { grouping in
        grouping.groups.map { "\($0)" }
          + library.books.indices.map { "\(grouping.groups(ofBook: $0))" }
      }
  }
  var books = (0..<60).map { Book(record(id: $0)) }
  var current = library(books)
  for step in 60..<400 {
    let (index, other) = (Int.random(in: books.indices, using: &random), record(id: step))
    switch step % 5 {
    case 0: books.insert(Book(other), at: index)
    case 1: books.remove(at: index)
    case 2: books[index] = books[index].with { $0.title = other.title }
    case 3: books[index] = books[index].with { ($0.tags, $0.authors) = (other.tags, other.authors) }
    default: books[index] = books[index].with { $0.rating = 3 }
    }
    current = library(books, updating: current)
    #expect(outline(current) == outline(library(books)), "after step \(step)")
  }
}
