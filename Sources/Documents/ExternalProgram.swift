import Bytes
import Platform

/// A package whose programs read book files. Each runs as a subprocess with a deadline, so that a
/// bad file cannot crash a build, and no GPL reaches the binary.
package enum ExternalProgram: String, Sendable {
  case poppler, mobitool, tesseract
  case djvuLibre = "DjVuLibre"
  case libreOffice = "LibreOffice"

  private static let outputLimit = 256 << 20

  /// - Returns: What it printed.
  @discardableResult
  func run(_ command: [String], environment: [String: String?] = [:], seconds: Int)
    throws(DocumentError) -> [UInt8]
  {
    switch Subprocess.run(
      command, environment: environment, timeLimit: .seconds(seconds), outputLimit: Self.outputLimit
    ) {
    case .finished(0, let output, _): return output
    case .finished: throw .damaged
    case .notInstalled: throw .notInstalled(self)
    case .timedOut: throw .tooSlow
    case .outputTooLarge:
      throw .unreadable("holds more than \(Self.outputLimit.asSizeLimit) of text")
    case .interrupted: throw .interrupted(self)
    }
  }

  /// What follows from its absence, as the rest of a sentence.
  var loss: String {
    switch self {
    case .poppler: "the details, covers and text of PDFs cannot be read"
    case .mobitool: "Kindle books can be downloaded but not read in the site"
    case .tesseract: "scanned pages cannot be read"
    case .djvuLibre: "the details, covers and text of DjVu files cannot be read"
    case .libreOffice: "office documents are shown as plain text, with no cover"
    }
  }

  var packages: String {
    switch self {
    case .poppler:
      "the packages poppler-utils and poppler-data "
        + "(the first is poppler-tools on SUSE, and poppler on Arch and in Homebrew)"
    case .mobitool: "the package libmobi-tools (libmobi in Homebrew)"
    case .tesseract: "the package tesseract-ocr (tesseract in Homebrew)"
    case .djvuLibre: "the package djvulibre-bin (djvulibre in Homebrew)"
    case .libreOffice:
      "the packages libreoffice-writer and libreoffice-impress (libreoffice in Homebrew)"
    }
  }
}
