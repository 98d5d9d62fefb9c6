import Bytes
import Catalog
import TestSupport
import Testing

@testable import Importers

struct BookGroupTests {
  /// Reads JSON both as JSON and as YAML, which must agree.
  private func books(_ json: String) throws -> [BookRecord] {
    let site = try TestSite()
    let books = try site.records(json)
    #expect(try site.records("---\n" + json).map(\.title) == books.map(\.title))
    #expect(site.warnings == [])
    return books
  }

  @Test(arguments: [
    #"[{"year": 2024, "books": [{"title": "A"}, {"title": "B", "year": 1815}]}, {"year": 2025, "books": []}]"#,
    #"{"2024": [{"title": "A", "year": ""}, {"title": "B", "year": 1815}]}"#,
    #"[{"2024": [{"title": "A"}, {"title": "B", "year": 1815}]}]"#,
    #"{"years": [{"name": "2024", "books": [{"title": "A"}, {"title": "B", "year": 1815}]}]}"#,
  ])
  func aGroupGivesItsYear(catalog: String) throws {
    #expect(try books(catalog).map(\.year) == [2024, 1815])
  }

  @Test(arguments: [
    #"[{"name": "Novels", "description": "Mine", "books": ["A"]}]"#,
    #"[{"title": "Novels", "livres": [{"title": "A"}]}]"#,
    #"[{"category": "Novels", "entries": [{"title": "A"}]}]"#,
    #"{"shelves": [{"name": "Novels", "items": [{"title": "A"}]}]}"#,
    #"{"shelves": [{"name": "Empty", "items": []}, {"name": "Novels", "items": [{"title": "A"}]}]}"#,
    #"{"shelves": [{"title": "Novels", "items": [{"title": "A", "author": "Ann Lee"}]}]}"#,
    #"{"data": {"shelves": [{"name": "Novels", "works": [{"title": "A"}]}]}}"#,
    #"{"Novels": [{"title": "A"}], "Plays": [{"title": "B"}]}"#,
  ])
  func aGroupGivesItsNameAsATag(catalog: String) throws {
    let book = try books(catalog)[0]
    #expect(book.title == "A" && book.tags == ["Novels"] && book.description == nil)
  }

  @Test(arguments: [
    #"[{"audience": "staff", "books": [{"name": "Old", "books": [{"title": "A", "audience": null}]}]}]"#,
    #"[{"book": {"title": "A"}, "audience": "staff"}]"#,
  ])
  func aGroupsAudienceIsNeverLost(catalog: String) throws {
    #expect(try books(catalog).map { [$0.title] + $0.audiences } == [["A", "staff"]])
  }

  @Test func loansUnderANestedKeyAreNoBooks() throws {
    let catalog =
      #"{"books": [{"title": "A"}], "members": [{"name": "Ann", "items": [{"title": "B"}]}]}"#
    #expect(try books(catalog).map(\.title) == ["A"])
  }

  @Test func anOmnibusIsOneBook() throws {
    let omnibus = #"[{"title": "All", "author": "Ann Lee", "books": [{"title": "A"}]}]"#
    #expect(try books(omnibus).map(\.title) == ["All"])
  }
}
