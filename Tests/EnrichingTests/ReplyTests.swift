import Bytes
import Catalog
import Diagnostics
import Networking
import TestSupport
import Testing
import Workspace

@testable import Enriching

struct ReplyTests {
  private func work(_ members: String) throws -> Candidate? {
    try OpenLibraryReply.works(in: Array(#"{"docs": [{"title": "A", \#(members)}]}"#.utf8)).first?
      .candidate(isbn: nil)
  }

  @Test(arguments: [
    (#""Plain *words*.""#, "Plain words."),
    (#"{"type": "/type/text", "value": "One.\r\n\r\nTwo."}"#, "One.\n\nTwo."),
    (#""<p>Salt &amp; sand</p>""#, "Salt & sand"),
    (#""Salt. ([source][1])\n\n----------\nContains: more\n\n  [1]: https://a.example/""#, "Salt."),
  ])
  func aDescriptionBecomesPlainText(written: String, text: String) throws {
    #expect(try work(#""key": "OL1W", "description": \#(written)"#)?.facts.description == text)
  }

  @Test(arguments: [
    ("/works/OL2W", true), ("/works/OL2W/../../account", false), ("//a.example/OL2W", false),
  ])
  func onlyARecordsKeyIsLinkedTo(key: String, isTaken: Bool) throws {
    let url = try work(#""key": "\#(key)""#)?.source.url
    #expect(url == (isTaken ? "https://openlibrary.org" + key : nil))
  }

  @Test(arguments: [("2001", 2001), ("March 4, 1999", 1999), ("c1987", 1987), ("n.d.", nil)])
  func anEditionsDateGivesItsYear(date: String, year: Int?) throws {
    let reply = #"{"ISBN:0140439080": {"title": "A", "publish_date": "\#(date)"}}"#
    let edition = try #require(OpenLibraryReply.editions(in: Array(reply.utf8))["0140439080"])
    #expect(edition.facts.year == year)
  }

  @Test func theLatestGoodCaptureIsTaken() throws {
    let reply = Array(
      """
      [["timestamp", "mimetype", "statuscode"], ["20010101000000", "application/pdf", "200"],
       ["20020101000000", "text/html", "200"], ["20030101000000", "application/pdf", "404"], []]
      """.utf8)
    #expect(try WaybackMachine.latestCapture(in: reply, isFile: true) == "20010101000000")
    #expect(try WaybackMachine.latestCapture(in: reply, isFile: false) == "20020101000000")
  }

  /// Whatever a service says, it must not leave a file that fails the next build.
  @Test func whatIsReadFromAnyReplyCanBeStoredAndReadAgain() throws {
    var random = SeededGenerator(seed: 15)
    var file = EnrichedFile()
    for number in 0..<400 {
      func object(_ keys: String, and rest: String) -> String {
        let members = keys.split(separator: " ").map { #""\#($0)": \#(Self.value(&random))"# }
        return "{" + (members + [rest]).joined(separator: ",") + "}"
      }
      let edition = object(
        "title subtitle authors publishers publish_date number_of_pages identifiers cover",
        and: #""key": "/books/OL1M""#)
      let work = object(
        "title subtitle author_name first_publish_year cover_i isbn description editions author_alternative_name",
        and: #""key": "OL1W""#)
      let item = object(
        "title subtitle author issued publisher language abstract", and: #""DOI": "10.1000/1""#)
      let candidates = [
        try OpenLibraryReply.editions(in: Array(#"{"ISBN:1": \#(edition)}"#.utf8))["1"],
        try OpenLibraryReply.works(in: Array(#"{"docs": [\#(work)]}"#.utf8)).first?.candidate(
          isbn: nil),
        try DOIResolver.work(in: Array(item.utf8), doi: "10.1000/1"),
      ]
      for case (let kind, let candidate?) in candidates.enumerated() {
        var entry = EnrichedEntry()
        entry.lookup = EnrichedEntry.Lookup(.found, asked: [candidate.facts.title])
        entry.lookup?.source = candidate.source
        entry.lookup?.facts = candidate.facts
        entry.lookup?.coverID = candidate.coverID
        file.entries["\(number)-\(kind)"] = entry
      }
    }
    let log = DiagnosticLog()
    let again = try EnrichedFile(file.json, file: "enriched.json", log: log)
    #expect(file.entries.count > 400 && log.all.isEmpty, "\(log.all)")
    for (id, entry) in file.entries {
      for field in BookRecord.enrichableFields {
        #expect(again.entries[id]?.lookup?.facts?[field] == entry.lookup?.facts?[field], "\(id)")
      }
    }
  }

  private static func value(_ random: inout SeededGenerator) -> String {
    let pieces = ["Salt", " ", "é", #"\n"#, #"\u0000"#, #"\""#, ", ", "<i>", "&amp;", "1999", "孙"]
    let text = "\"" + random.text(from: pieces, count: 0...5) + "\""
    return random.pick([
      text, text, text, "[\(text)]", #"[{"name": \#(text)}]"#, #"{"date-parts": [[\#(text)]]}"#,
      "null", "true", "-1", "1e99", "310", "[]", "{}", "[[]]",
    ])
  }
}
