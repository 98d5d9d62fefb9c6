import Bytes
import Diagnostics
import Foundation
import Platform
import TestSupport
import Testing

@testable import Editing
@testable import Importers

struct FavouritesFileTests {
  /// Removes `Old` and adds `Né & <w>`, and gives the file's new bytes.
  private func edited(_ bytes: [UInt8]?, name: String = "favourites") throws -> [UInt8] {
    let site = try TestSite()
    if let bytes { try site.write(name, bytes: bytes) }
    let before = try FavouritesFile(reading: site.path / name)
    try before.rewrite(adding: ["Né & <w>"]) { $0 == "Old" }.commit()
    let after = try FavouritesFile(reading: site.path / name).entries.map(\.text)
    #expect(after == before.entries.map(\.text).filter { $0 != "Old" } + ["Né & <w>"])
    return try (site.path / name).read()
  }

  @Test func linesAreEntriesUnlessTheyAreComments() throws {
    let site = try TestSite(["f": "[Draft] A\r\n# note\r\n#\r\n\r\n #Girlboss \r\nC# in Depth"])
    let entries = try FavouritesFile(reading: site.path / "f").entries
    #expect(entries.map(\.text) == ["[Draft] A", "#Girlboss", "C# in Depth"])
    #expect(entries.map(\.location.line) == [1, 5, 6])
  }

  @Test(arguments: [
    ("\u{FEFF}# mine\r\nOld\r\n\r\nKept", "\u{FEFF}# mine\r\n\r\nKept\r\nNé & <w>\r\n"),
    (#"["Old", "Kept", "Old"]"#, #"["Kept", "Né & \u003cw>"]"#),
    ("[\n\t\"Kept\", // why\n\t\"Old\"\n]\n", "[\n\t\"Kept\", // why\n\t\"Né & \\u003cw>\"\n]\n"),
    ("[\"Old\"]", "[\n  \"Né & \\u003cw>\"\n]"),
    (
      "<plist><array>\n  <!-- <string> -->\n  <string>Old</string>\n  <string>K</string>\n</array></plist>",
      "<plist><array>\n  <!-- <string> -->\n  <string>K</string>\n  <string>Né &amp; &lt;w&gt;</string>\n</array></plist>"
    ),
  ])
  func anEditKeepsTheRestOfTheFile(before: String, after: String) throws {
    #expect(String(utf8: try edited(Array(before.utf8))) == after)
  }

  @Test func anEditKeepsTheEncoding() throws {
    #expect(try edited([0xF1, 0x0A]).starts(with: [0xF1, 0x0A, 0x4E, 0xE9]))
    #expect(
      try edited([0xFF, 0xFE, 0x41, 0]).starts(with: [0xFF, 0xFE, 0x41, 0, 0x0A, 0, 0x4E, 0]))
  }

  @Test(arguments: [("f.txt", "N"), ("new/f.json", "["), ("f.plist", "<?xml")])
  func aMissingFileIsMadeInTheFormatOfItsName(name: String, start: String) throws {
    #expect(try edited(nil, name: name).starts(with: start.utf8))
  }

  @Test func binaryPropertyListsAgreeWithFoundations() throws {
    let titles = ["Old", "A title of more than fifteen letters", "孙子兵法"]
    let data = try PropertyListSerialization.data(
      fromPropertyList: titles, format: .binary, options: 0)
    let result = try PropertyListDecoder().decode([String].self, from: Data(edited(Array(data))))
    #expect(result == titles.dropFirst() + ["Né & <w>"])
  }

  @Test func noDamagedByteCrashesTheReaderOfBinaryPropertyLists() {
    let whole = BinaryPropertyList.encode(["A", "A long title with ñ", "孙子"])
    for index in whole.indices {
      for byte: UInt8 in [0, 0x13, 0x28, 0x6F, 0x80, 0xAF, 0xFF] {
        var damaged = whole
        damaged[index] = byte
        #expect(BinaryPropertyList.strings(in: damaged)?.count ?? 0 <= 4)
      }
    }
  }

  @Test(arguments: [
    #"[{"a": 1}]"#, #"["A""#, "<plist><dict/></plist>", "<plist><array>", "bplist00",
  ])
  func whatIsNoListIsRefused(text: String) throws {
    let site = try TestSite(["f": text])
    #expect(throws: Diagnostic.self) { try FavouritesFile(reading: site.path / "f") }
  }
}
