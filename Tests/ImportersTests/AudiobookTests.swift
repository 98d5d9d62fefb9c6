import Catalog
import Platform
import Testing

@testable import Importers

struct AudiobookTests {
  private func books(_ names: [String]) throws -> [BookRecord] {
    try TestSite(Dictionary(uniqueKeysWithValues: names.map { ("b/\($0)", "") })).records(at: "b")
  }

  @Test(arguments: [
    ["Chapter 1.mp3", "Chapter 2.mp3", "Chapter 10.mp3"],
    ["01 Fog.mp3", "02 Sea.mp3", "03 Ash.mp3"],
    ["emma_01_austen_64kb.ogg", "emma_02_austen_64kb.ogg"], ["Emma Part 1.m4b", "Emma Part 2.m4b"],
    ["CD 1/b.mp3", "CD 2/01.mp3", "CD 2/02.mp3", "CD 10/01.mp3"],
    [
      "Pt 00/E - Pt 00 - 01 of 02.mp3", "Pt 00/E - Pt 00 - 02 of 02.mp3",
      "Pt 01/E - Pt 01 - 01.mp3",
    ],
    ["Part One/1.mp3", "Part Two/1.mp3", "Part Three/1.mp3"], ["Tape 1/a.mp3", "Tape 2/a.mp3"],
    ["E - 01 - Opening Credits.m4b", "E - 02 - Chapter 1.m4b", "E - 03 - The Ball.m4b"],
    ["E 1 - Prologue.mp3", "E 2 - Fog.mp3"], ["01.m4b", "02.m4b"],
    ["E 1 of 2.m4b", "E 2 of 2.m4b"],
    ["Chapter 1/a.mp3", "Chapter 2/a.mp3"], ["1 - Chapter One.m4b", "2 - Chapter Two.m4b"],
    ["E - 001.m4b", "E - 002.m4b"],
    ["1-01 A.mp3", "1-02 B.mp3", "2-01 C.mp3"],
    ["Prologue.mp3", "1.mp3", "2.mp3", "Epilogue.mp3"],
  ])
  func aFolderOfTracksIsOneBookInOrder(tracks: [String]) throws {
    let books = try books((tracks + ["cover.jpg"]).map { "Novels/Dr. Emma/\($0)" })
    #expect(books.map { [$0.title] + $0.tags } == [["Dr. Emma", "Novels"]])
    #expect(
      books[0].files.map { $0.path?.string.split(separator: "Dr. Emma/").last.map(String.init) }
        == tracks)
    #expect(books[0].cover != nil)
  }

  @Test(arguments: [
    ["Emma.mp3", "Heidi.mp3"], ["1984.mp3", "2001.mp3", "2666.mp3"],
    ["12 Rules.mp3", "13 Reasons.mp3"],
    ["01 Dune.m4b", "02 Dune Messiah.m4b"], ["Oz Book 1.mp3", "Oz Book 2.mp3"],
    ["Oz - 01 - Wizard.m4b", "Oz - 02 - The Last Chapter.m4b"], ["1984.m4b", "1985.m4b"],
    ["5 Heretics of Dune.m4b", "6 Chapter House Dune.m4b"], ["Dune 01.m4b", "Dune 02.m4b"],
    ["Oz 1 - Wizard.mp3", "Oz 2 - Land.mp3"], ["Catch-22.mp3", "Fahrenheit 451.mp3"],
  ])
  func unrelatedAudioStaysSeveralBooks(names: [String]) throws {
    #expect(try books(names.map { "Audio/\($0)" }).count == names.count)
  }

  @Test func booksThatShareAFolderAreNamedByTheirTracks() throws {
    let names = [
      "Emma - Part 1", "Emma - Part 2", "Heidi 01", "Heidi 02", "Kim", "Oz CD1/1", "Oz CD2/1",
    ]
    #expect(
      try books(names.map { "Audio/\($0).mp3" }).map {
        "\($0.title) \($0.files.count) \($0.tags[0])"
      }
        == ["Emma 2 Audio", "Heidi 2 Audio", "Kim 1 Audio", "Oz 2 Audio"])
  }

  @Test func tracksJoinTheirTextAndKeepTheirAddresses() throws {
    let books = try books([
      "Emma.mobi", "Emma/1.mp3", "Emma/2.mp3", "Kim/Kim.mobi", "Kim/2.mp3", "Kim/3.mp3",
    ])
    #expect(
      books.map { [$0.title, "\($0.files.count)"] + $0.aliases } == [
        ["Emma", "3", "1"], ["Kim", "3", "3"],
      ])
  }
}
