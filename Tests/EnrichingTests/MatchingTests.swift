import Catalog
import Diagnostics
import Platform
import TestSupport
import Testing

@testable import Enriching

struct MatchingTests {
  private func identity(_ title: String, by author: String) -> BookQuestion {
    var record = BookRecord(title: title, location: SourceLocation(file: ""))
    record.authors = [author]
    return BookQuestion(of: record)
  }

  private func candidate(_ title: String, by author: String) throws -> Candidate {
    try #require(
      Candidate([.title: title], authors: [author], source: Enrichment.Source(name: "", url: "")))
  }

  @Test(arguments: [
    ("The Hobbit", "Hobbit, The", true), ("Dune (Dune, #1)", "DUNE", true),
    ("Les Misérables", "Les miserables", true), ("War & Peace", "War and Peace", true),
    ("孙子兵法", "孙子兵法", true), ("孙子兵法", "道德经", false), ("Dune", "Dune Messiah", false),
    ("Dune: Messiah", "Dune", false), ("Saga, Volume 1", "Saga, Volume 2", false),
    ("Learning C", "Learning C++", false), ("C# in Depth", "C in Depth", false),
    ("???", "!!!", false),
  ])
  func aSearchNeedsTheSameTitle(own: String, found: String, isTaken: Bool) throws {
    let choice = identity(own, by: "Ann Lee").choice(among: [try candidate(found, by: "Ann Lee")])
    #expect((choice != nil) == isTaken)
  }

  @Test(arguments: [
    ("Sapiens: A Brief History", "Sapiens", true), ("Emma (Penguin Classics)", "Emma", true),
    ("Frankenstein", "Frankenstein; or, The Modern Prometheus", true), ("Emma", "Dune", false),
    ("Saga: Volume 1", "Saga: Volume 2", false), ("Dune", "Dune Messiah", false),
  ])
  func anISBNAllowsAnotherSubtitle(own: String, found: String, isTaken: Bool) throws {
    #expect(identity(own, by: "Ann Lee").admits(try candidate(found, by: "Ann Lee")) == isTaken)
  }

  @Test(arguments: [
    ("Tolkien, J. R. R.", "John Ronald Reuel Tolkien", true),
    ("JRR Tolkien", "J.R.R. Tolkien", true), ("Ursula K. Le Guin", "Ursula LeGuin", true),
    ("Gabriel García Márquez", "Gabriel Garcia Marquez", true), ("Homer", "Homer", true),
    ("Frank Herbert", "Brian Herbert", false), ("Ann Lee", "Ann Leigh", false),
  ])
  func namesAreComparedBothWays(one: String, other: String, isSame: Bool) {
    #expect(AuthorName(one).mayBe(AuthorName(other)) == isSame)
    #expect(AuthorName(other).mayBe(AuthorName(one)) == isSame)
  }

  @Test(arguments: [
    ("1706.03762v7", "1706.03762"), ("0704.0001", "0704.0001"), ("2010.2011", nil),
    ("1713.03762", nil), ("1706.03762 notes", nil), ("v7", nil),
  ])
  func aFileNameMayBeAnArXivNumber(stem: String, number: String?) {
    var record = BookRecord(title: stem, location: SourceLocation(file: ""))
    record.pdf = .local(Path("/papers/\(stem).pdf"))
    #expect(ArXiv.doi(of: record) == number.map { "10.48550/arXiv." + $0 })
  }

  @Test(arguments: [
    ("https://arxiv.org/pdf/1706.03762v7.pdf", "1706.03762"),
    ("http://export.arxiv.org/abs/hep-th/9901001v2", "hep-th/9901001"),
    ("https://notarxiv.org/abs/1706.03762", nil), ("https://arxiv.org/", nil),
  ])
  func soMayALink(url: String, number: String?) {
    var record = BookRecord(title: "A", location: SourceLocation(file: ""))
    record.homeURL = url
    #expect(ArXiv.doi(of: record) == number.map { "10.48550/arXiv." + $0 })
  }

  @Test func aBookMatchesItselfInAnyCaseAndNeverOneWithAnotherWord() throws {
    var random = SeededGenerator(seed: 15)
    let pieces = ["The ", "salt ", "Émile", "孙子", ": ", " - ", "(", ")", "#2", ", or ", "&", "3 "]
    for _ in 0..<300 {
      let title = "Tide " + random.text(from: pieces, count: 0...6)
      let author = random.text(from: ["Ann ", "de ", "J. ", "Ólafur "], count: 0...3) + "Lee"
      let own = identity(title, by: author)
      let same = try candidate(title.uppercased(), by: author)
      #expect(own.admits(same) && own.choice(among: [same]) != nil, "\(title) by \(author)")
      let others = [try candidate("Neap " + title, by: author), try candidate(title, by: "Bo Roy")]
      #expect(own.choice(among: others) == nil, "\(title) by \(author)")
    }
  }
}
