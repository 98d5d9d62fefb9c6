import Bytes
import Formats
import Platform

/// Lays out office documents as PDFs.
enum LibreOffice {
  private static let seconds = 300

  /// - Parameter document: In a folder that LibreOffice may fill.
  static func pdf(of document: Path) throws -> [UInt8] {
    // With a profile of its own, it does not hand the job to a copy that is running.
    let profile = document.parent / "profile"
    try (profile / "user").makeFolder()
    try (profile / "user/registrymodifications.xcu").create(with: settings)
    let command = [
      "soffice", "--headless", "-env:UserInstallation=file://" + profile.string.percentEncoded,
      "--convert-to", "pdf", "--outdir", document.parent.string, document.string,
    ]
    do {
      try ExternalProgram.libreOffice.run(command, seconds: seconds)
    } catch {
      throw error == .damaged ? DocumentError.unconverted : error
    }
    let pdf = document.parent / (document.stem + ".pdf")
    guard pdf.isFile else { throw DocumentError.unconverted }
    return withoutTimeAndIDs(try pdf.read())
  }

  /// A document may link to a picture or a section on the web or on this disk, which would be
  /// fetched and published.
  private static let settings = XMLWriter.document { xml in
    xml.element("oor:items", ["xmlns:oor": "http://openoffice.org/2001/registry"]) { xml in
      xml.element("item", ["oor:path": "/org.openoffice.Office.Common/Security/Scripting"]) { xml in
        for name in ["BlockUntrustedRefererLinks", "DisableMacrosExecution"] {
          xml.element("prop", ["oor:name": name]) { $0.element("value", text: "true") }
        }
      }
    }
  }

  /// Overwrites what differs from run to run. No length changes, so every offset holds.
  private static func withoutTimeAndIDs(_ pdf: [UInt8]) -> [UInt8] {
    var pdf = pdf
    for (mark, end) in [("/CreationDate(", ")"), ("/ID [", "]"), ("/DocChecksum /", "\n")] {
      let places = sequence(first: pdf.index(of: mark)) { [pdf] in
        $0.map { pdf.index(of: mark, from: $0 + 1) }
      }
      guard let start = Array(places.compactMap(\.self)).last.map({ $0 + mark.utf8.count }),
        let stop = pdf.index(of: end, from: start), stop - start < 100
      else { continue }
      for index in start..<stop {
        if end == ")" {
          pdf[index] = 0x20
        } else if pdf[index].hexValue != nil {
          pdf[index] = UInt8(ascii: "0")
        }
      }
    }
    return pdf
  }
}
