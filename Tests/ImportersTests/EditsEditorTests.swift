import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import TestSupport
import Testing

@testable import Editing
@testable import Importers

struct EditsEditorTests {
  private let rules = CatalogRules(file: "edits.yaml", origin: .local(folder: Path("/"), roots: []))

  private func assignment(_ word: String) throws -> Assignment {
    var reader = EditReader(rules)
    let parts = try #require(Assignment.parts(of: word))
    return try Assignment(
      EditKey(parts.key, facets: [], at: nil), typed: parts.value, reader: &reader,
      folder: Path("/"), today: nil)
  }

  private func edited(_ text: String, _ id: String, _ words: [String]) throws -> String {
    let result = try EditsEditor.applying(
      [(id, words.map(assignment))], to: EditableText(Array(text.utf8)), file: "", facets: [])
    return String(utf8: result.bytes)
  }

  private func book(_ id: String, under text: String) throws -> BookRecord {
    let log = DiagnosticLog()
    let file = try EditsFile(
      Array(text.utf8), rules: rules, facets: [], workers: Workers(count: 1), log: log)
    #expect(log.all == [])
    var record = BookRecord(title: "Old", location: SourceLocation(file: ""))
    (record.tags, record.year) = (["Red", "blue"], 1900)
    for edit in file.entries.filter({ $0.id == id }).flatMap(\.edits) {
      edit.apply(to: &record, tagRules: TagRules())
    }
    return record
  }

  @Test(arguments: [
    ("a:\n  rating: 1 # low\n", "rating=2", "a:\n  rating: 2 # low\n"),
    ("a:\r\n    year: 1999\r\n", "rating=2", "a:\r\n    year: 1999\r\n    rating: 2\r\n"),
    ("a:\n  year: 1999\n\n# B\nb:", "year=", "a:\n  year: null\n\n# B\nb:"),
    ("a:\n  tags+: x, z\n", "tags+=w", "a:\n  tags+: [x, z, w]\n"),
    ("a:\n  tags+: [x]\nb:\n", "tags-=X", "a:\n  tags-: [X]\nb:\n"),
    ("a:\n  tags+: [x] # why\n", "tags=z", "a:\n  # why\n  tags: [z]\n"),
    ("a:\n  tags:\n  - x # one\n  - z\n", "tag=w", "a:\n  # one\n  tags: [w]\n"),
    ("a:\n  notes: | # é\n    # text\n\nb:\n", "notes=x", "a:\n  # é\n  notes: x\n\nb:\n"),
    ("a: {year: 1999} # c\n", "rating=2", "a:\n  year: 1999\n  rating: 2 # c\n"),
    ("b: &x\n  year: 1999\na: *x\n", "year=", "b: &x\n  year: 1999\na:\n  year: null\n"),
    ("---\nb:\n...\n", "title=No", "---\nb:\na:\n  title: \"No\"\n...\n"),
    ("{}\n", "hidden=yes", "a:\n  hidden: true\n"),
    (
      "a:\n  finished+:\n  - 2020-01-01 # ill\n  - 2021-01-01 # well\nb:\n", "finished+=2022-01-01",
      "a:\n  finished+:\n  - 2020-01-01 # ill\n  - 2021-01-01 # well\n  - \"2022-01-01\"\nb:\n"
    ),
    (
      "a:\n  tags+: [\n    1984, # x\n    z # z\n  ]\n", "tags+=w",
      "a:\n  tags+: [\n    1984, # x\n    z, # z\n    w,\n  ]\n"
    ),
    (
      "a:\n  tags+:\n    - x\n    - z # z\n", "tags-=x",
      "a:\n  tags+:\n    - z # z\n  tags-: [x]\n"
    ),
    ("b:\n  notes: |\n    x", "rating=2", "b:\n  notes: |\n    x\na:\n  rating: 2\n"),
    ("a:\n  notes: >+\n    x\n\n", "rating=2", "a:\n  notes: >+\n    x\n  rating: 2\n\n"),
    ("# only", "rating=9/10", "# only\na:\n  rating: 4.5\n"),
  ])
  func onlyTheEditedLinesChange(before: String, word: String, after: String) throws {
    #expect(try edited(before, "a", [word]) == after)
  }

  @Test func anEditThatWouldReachAnotherBookThroughAnAnchorIsRefused() {
    #expect(throws: Diagnostic.self) { try edited("a: &x\n  year: 1999\nb: *x\n", "a", ["year="]) }
  }

  @Test(arguments: [
    "id=x", "hiden=yes", "hidden=", "hidden=?", "title=", "rating=6", "rating+=1", "tags+=",
    "finished=01/02/2024", "isbn=123", "cover=missing.jpg", "audience=,",
  ])
  func aWrongAssignmentIsRefused(word: String) {
    #expect(throws: Diagnostic.self) { try assignment(word) }
  }

  @Test(arguments: 0..<30)
  func theFileSaysWhatTheAssignmentsDidAndKeepsItsComments(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let pieces = [
      "a", "É", "孙", " ", "#", " #", ": ", "\"", "'", "\\", "- ", "[", "}", ",", "*", "&", "|", "%",
      "null", "1e3", "no", "\n", "\u{85}", "\u{2028}", "\u{7F}", "😀", "...", "=",
    ]
    let ids = ["emma", "1984", "a: b", "null", "孙子 #1"]
    var text = random.pick([
      "# c0\n# c1\n", "# c0\r\nemma: # c1\r\n    tags+:\r\n    - red\r\n",
      "{emma: {tags-: [blue]}, # c0\n 1984: null} # c1",
      "---\n 1984:\n   # c0\n   description: >\n     ü\n   tag+: x # c1\n...\n",
    ])
    var expected = try ids.map { try book($0, under: text) }
    for _ in 0..<12 {
      let odd = (0..<4).map { _ in random.pick(pieces) }.joined() + random.pick(["x", "1"])
      let colour = random.pick(["red", "Blue", "green", "red, green"])
      let choices = [
        "title=\(odd)", "description=\(odd)", "description=", "extra.room=\(odd)", "year=",
        "year=1984", "tags=\(colour)", "tags+=\(colour)", "tags-=\(colour)", "tags=", "hidden=no",
        "finished+=2024-01-31", "finished-=2024-01-31",
      ]
      let (index, words) = (
        random.pick(Array(ids.indices)), (0..<2).map { _ in random.pick(choices) }
      )
      text = try edited(text, ids[index], words)
      for word in words {
        try assignment(word).edit.apply(to: &expected[index], tagRules: TagRules())
      }
    }
    for (id, wanted) in zip(ids, expected) {
      let found = try book(id, under: text)
      for field in BookField.allCases where field != .tags {
        #expect(found[field] == wanted[field])
      }
      #expect(Set(found.tags.map(Slug.unique)) == Set(wanted.tags.map(Slug.unique)), "\(text)")
      #expect(found.extra == wanted.extra)
    }
    #expect(text.contains("# c0") && text.contains("# c1"))
  }
}
